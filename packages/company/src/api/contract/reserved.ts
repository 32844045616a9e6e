import { keysOfName, nameKey, templatesOf } from "../../service/names.js";
import type { ServiceSettings } from "../../service/settings.js";
import type { Location, Parameter } from "./types.js";
import type { Description } from "../description/load.js";
import { type Node, nodeOf, textOf } from "../description/nodes.js";

// Names that are beyond the model's reach, even where the description declares them.

const METHOD_OVERRIDE = "x-(http-)?method-override|x-http-method";

/** Headers that carry a credential, or say where a request goes, with which method, or how it is framed. */
const TRANSPORT_HEADERS = new RegExp(
  `^(${METHOD_OVERRIDE}|x-method|host|x-host|(x-)?forwarded(-.*)?|x-(original|rewrite)-(ur[il]|host|method)|authorization|proxy-.*|` +
    "cookie|accept-encoding|content-(type|length|encoding)|transfer-encoding|connection|keep-alive|upgrade|te|expect)$",
);
const METHOD_FIELDS = new RegExp(`^(${METHOD_OVERRIDE}|-method|[-$]httpmethod)$`);

/** Matches whole words of a name, with or without hyphens between them. */
const withWords = (...phrases: string[]) =>
  new RegExp(`(^|-)(${phrases.join("|").replaceAll(" ", "-?")})(-|$)`);

/** A name that ends in a date, a count or the like, or that asks yes or no, cannot be given a person. */
const NAMES_NOBODY =
  /-(date|time|timestamp|as-of|at|since|until|count|reason|flag|enabled|locale|lang(uage)?|time-?zone|(request|trace|correlation)-id)$|^(is|has|include|exclude|hide)-/;

/** Make a request run as someone else, wherever they stand. */
const IMPERSONATION = withWords(
  "sudo( user)?|(x)?impersonat\\w*|masquerad\\w*|(switch|become|effective|assumed?|acting|proxy) user( id| name)?",
  "(act|acting|do|log in|sign in|execute) as( user)?|api user name|narisumashi",
);
/** The same outside a body. In one they are usually data, such as a container's `runAsUser`. */
const DELEGATION = withWords(
  "(on )?behalf( of)?|obo|run as( user)?|(view|request) as|delegated? (user|account)|assumed? (role|identity)",
  "^(x)? as (user|account|member|login|admin|email)( id| name| email)?|^(su|as)$",
);
/** Tell a server who is asking, as a proxy that has signed the person in would. */
const IDENTITY_HEADERS = withWords(
  "(remote|auth|authenticated|auth request|web auth|current|login|sso|select|original|real) (user|admin|email|group)s?( name| id)?",
  "client principal|caller( object)?( id)?|mscrmcallerid|oidc|auth assertion|proxied entities|stripe account|hasura (role|user)",
  "as (user|account|member)( id| name| email)?",
  "(user|employee|staff|member|actor|operator|principal|consumer|login|emp)( id| name| email| mail| no| number| code| login| roles?| groups?)?$",
  "^(x-)?(roles?|groups?|email|uid|upn)$",
);
const SAYS_IMPERSONATION =
  /impersonat|\bsudo\b|on behalf of (an?other|this|that|the (given|specified)|a different)|\b(act|acting|run|runs|executed?|performed?|made?) (the (request|call|action|operation) )?as (an?other|this|that|the (given|specified)|a different) (user|person|account|employee)|user to (act|run) as|なりすま|成りすま|代理(ログイン|実行|操作)|(ユーザー?|社員|利用者)として(実行|操作)|대리 ?(로그인|실행)|사용자로 ?(실행|가장)/i;
/** A filter may mention impersonation, as in "Filter by who was impersonated", unless it says that it acts as someone. */
const SAYS_FILTER =
  /^(?!.*(\bas (if|th|an?\b|another)|impersonat(e|es|ing)\b|として|なりすまし[てた]))(\W*(filters?|(include|exclude)s?|only (return|show|list))\b|.*(絞り込|필터))/is;

/** Servers read `X_Api_Key`, `api.key`, `api_key[]` and `[api_key]` as they read the plain name. */
const canonical = (name: string) =>
  name
    .replace(/^[\s[\]]+/, "")
    .replace(/[[\]].*/s, "")
    .trim()
    .replace(/[_. ]/g, "-");

const keyOf = (location: string, name: string) => `${location} ${canonical(name).toLowerCase()}`;

/** The operator's own names are reserved in every part of a request, and however they are spelled. */
const fixedKey = (key: string, where = "anywhere") => `fixed ${where} ${key}`;
const isFixed = (reserved: Set<string>, name: string, location?: Location) =>
  keysOfName(name).some((key) => reserved.has(fixedKey(key)) || reserved.has(fixedKey(key, location)));

/** Both as it is written, and with `switchUser` as two words. */
function fits(pattern: RegExp, name: string): boolean {
  const plain = canonical(name.normalize("NFKC"));
  const words = plain.replace(/(?<=[a-z])(?=[A-Z])/g, "-").toLowerCase();
  return !NAMES_NOBODY.test(words) && (pattern.test(plain.toLowerCase()) || pattern.test(words));
}

const overridesMethod = (name: string) => METHOD_FIELDS.test(canonical(name).toLowerCase());

/** Why a body cannot have this field, if it cannot. Many servers read their parameters from the body too. */
export function faultOfField(name: string, value: unknown, reserved: Set<string>): string | undefined {
  if (isFixed(reserved, name)) return "cannot be set: the operator has fixed its value";
  if (overridesMethod(name)) return "cannot be set: it would override the method";
  // A flag names nobody, as in a new account's `sudo: true`.
  const namesSomeone = typeof value !== "boolean" && fits(IMPERSONATION, name);
  return namesSomeone ? "cannot be set: it would make the request run as someone else" : undefined;
}

const isTransport = (location: Location, name: string) =>
  location === "header"
    ? TRANSPORT_HEADERS.test(canonical(name).toLowerCase())
    : location === "query" && overridesMethod(name);

/** `reserved` holds the names that one API or operation reserves besides the usual ones. */
export function isReserved(reserved: Set<string>, location: Location, name: string): boolean {
  if (location === "path") return false;
  if (reserved.has(keyOf(location, name)) || isFixed(reserved, name, location) || isTransport(location, name))
    return true;
  return (
    fits(IMPERSONATION, name) ||
    fits(DELEGATION, name) ||
    (location !== "query" && fits(IDENTITY_HEADERS, name))
  );
}

/** Whether a parameter chooses whom the request acts as, and nothing gives it a value. */
export const needsFixing = ({ location, name }: Parameter, reserved: Set<string>, fixed: string[]): boolean =>
  isReserved(reserved, location, name) &&
  !isTransport(location, name) &&
  !fixed.includes(keyOf(location, name)) &&
  !isFixed(reserved, name, location);

/** The parameters whose own descriptions say that they impersonate, whatever they are called. */
export const describedAsImpersonating = (parameters: Parameter[]): string[] =>
  parameters
    .filter(({ location, description }) =>
      // Further on, the description of a filter may mention anything.
      location === "query"
        ? SAYS_IMPERSONATION.test(description.slice(0, 100)) && !SAYS_FILTER.test(description.slice(0, 100))
        : SAYS_IMPERSONATION.test(description),
    )
    .map(({ location, name }) => keyOf(location, name));

export const securitySchemesOf = ({ root, references }: Description): Node[] =>
  Object.values(nodeOf(root.securityDefinitions ?? nodeOf(root.components).securitySchemes)).map((written) =>
    references.tryToFollow(written),
  );

/** The names that carry a credential, or another value that the operator has fixed. */
export function fixedNames(settings: ServiceSettings, description: Description): string[] {
  const { apiKeyHeader, apiKeyQuery, url, headers = {} } = settings;
  const [, cookies = ""] = Object.entries(headers).find(([name]) => /^cookie$/i.test(name)) ?? [];
  return [
    ...templatesOf(settings).map(([name]) => fixedKey(nameKey(name))),
    ...Array.from(cookies.matchAll(/([^;=\s]+)=/g), ([, name = ""]) => keyOf("cookie", name)),
    ...(apiKeyHeader ? [keyOf("header", apiKeyHeader)] : []),
    ...[apiKeyQuery ?? [], url ? [...new URL(url).searchParams.keys()] : []]
      .flat()
      .map((name) => fixedKey(nameKey(name), "query")),
    ...securitySchemesOf(description).map((scheme) =>
      scheme.type === "apiKey"
        ? keyOf(textOf(scheme.in), textOf(scheme.name))
        : keyOf("query", "access_token"),
    ),
  ];
}
