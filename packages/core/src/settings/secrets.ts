import { unescape } from "node:querystring";
import type { Setting, SettingDeclarations } from "../define/settings.js";
import { basicCredential } from "../http-client/target.js";
import type { Secret } from "../secrets/redactor.js";

const PASSWORD_NAME = /pass(w(or)?d|phrase)?$|pwd$/i;
const KEY_NAME = /^(code|sig|auth)$|(key|token|secret|signature|authorization|cookie)$/i;
/** What may stand before a key, as in `Token KEY`, `Zoho-oauthtoken KEY` and `Token token=KEY`. */
const SCHEME = /^[a-z][\w-]* +(?:[a-z_]+=)?(?=\S{12,}$)/i;
/** People choose passwords, and a short one such as `admin` is likely to occur in honest data. */
const SHORTEST_PASSWORD_IN_DATA = 12;

const key = (value: string): Secret => ({ value });
const password = (value: string): Secret => ({ value, errorsOnly: value.length < SHORTEST_PASSWORD_IN_DATA });
/** A database's password is often the name of its schema or a table, and rows never echo it. */
const databasePassword = (value: string): Secret => ({ value, errorsOnly: true });

export function secretsInUrl(text: string): Secret[] {
  if (!URL.canParse(text)) return [];
  const url = new URL(text);
  const isHttp = /^https?:$/.test(url.protocol);
  const asPassword = isHttp ? password : databasePassword;
  const found = [...url.searchParams].flatMap(([name, value]) => {
    if (PASSWORD_NAME.test(name)) return [asPassword(value)];
    return KEY_NAME.test(name) ? [key(value)] : [];
  });
  // Many HTTP services take their key as a user name with no password.
  if (isHttp && url.username && !url.password) found.push(key(unescape(url.username)));
  if (isHttp && (url.username || url.password)) found.push(key(basicCredential(url)));
  if (!url.password) return found;
  const secret = asPassword(unescape(url.password));
  // Between its user's name and an @, it is surely the password.
  const inUrl = secret.errorsOnly ? [key(`${unescape(url.username)}:${secret.value}@`)] : [];
  return [...found, secret, ...inUrl];
}

/** A secret setting may be a set of headers, where only some values are keys and others are like `ja` or `1`. */
function secretsInValue(name: string, value: unknown, isField = false): Secret[] {
  if (typeof value === "string") {
    const isKey = isField ? KEY_NAME.test(name) : !PASSWORD_NAME.test(name);
    // A service may quote a credential without its scheme.
    const bare = [isField ? /^\w+ +/ : /^bearer +/i, SCHEME].map((scheme) => value.replace(scheme, ""));
    return [value, ...bare].map(isKey ? key : password);
  }
  if (Array.isArray(value)) return value.flatMap((item) => secretsInValue(name, item, isField));
  return Object.entries(value ?? {}).flatMap(([field, item]) => secretsInValue(field, item, true));
}

const chosenFields = (value: unknown, isSecret: Setting["secretFields"]) =>
  isSecret
    ? Object.fromEntries(Object.entries(value ?? {}).filter(([name, text]) => isSecret(name, String(text))))
    : value;

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** Every value among parsed settings that must never be shown. */
export const secretsIn = (declarations: SettingDeclarations, settings: Record<string, unknown>): Secret[] =>
  Object.entries(declarations).flatMap(([name, { secret, secretFields }]) => [
    ...(secret ? secretsInValue(name, chosenFields(settings[name], secretFields)) : []),
    ...textsIn(settings[name]).flatMap(secretsInUrl),
  ]);
