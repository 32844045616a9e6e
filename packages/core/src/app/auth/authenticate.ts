import type { NameProblem } from "../../define/caller-template.js";
import { SettingsError } from "../../errors.js";
import { groupBy } from "../../maps.js";
import { createPrincipal, type Principal } from "../../pipeline/principal.js";
import { groupsIn, scopesIn } from "../../runtime/access.js";
import type { Services } from "../../runtime/services.js";
import { sha256 } from "../../text/sha256.js";
import type { NamedToken } from "../config/schema.js";
import { authorizationServerOf } from "./authorization-server.js";
import { type Authenticate, UNKNOWN_TOKEN } from "./types.js";

const SHORTEST_SHARED_TOKEN = 16;

const WEAK_TOKEN = `KUMIKI_HTTP_TOKEN must have at least ${SHORTEST_SHARED_TOKEN} characters, or it could be guessed. This prints a good one:
  node -p "crypto.randomBytes(32).toString('base64url')"`;

interface Holder {
  principal: Principal;
  expiry: number;
}

function holderOf({ name, groups, email, claims, expires }: NamedToken): Holder {
  const scopes = scopesIn(groups);
  const withEmail = email ? { email } : {};
  const caller = { name, ...withEmail, groups: groupsIn(groups), claims: { ...withEmail, ...claims } };
  return {
    principal: createPrincipal(`token:${name}`, caller, scopes.length > 0 ? scopes : undefined),
    expiry: expires ? Date.parse(expires) : Infinity,
  };
}

const SHARED_NAME: NameProblem = {
  problem: "is also the name of a token in the config file, which may be another person's",
  advice:
    "The operator should rename that token or, if it is this person's, give it their email or their sub claim.",
};

/** Systems commonly ignore the case and width of an account's name. */
const comparable = (name: string) => name.normalize("NFKC").trim().toLowerCase();

/** A signed-in person keeps the use of a token's name only if the token is known to be their own. */
function apartFrom(namesakes: NamedToken[], person: Principal): Principal {
  const { email, claims } = person.caller;
  const isTheirs = (token: NamedToken) =>
    (email !== undefined && comparable(token.email ?? token.name) === comparable(email)) ||
    (claims.sub !== undefined && token.claims?.sub === claims.sub);
  if (namesakes.every(isTheirs)) return person;
  return { ...person, ...createPrincipal(person.id, person.caller, person.scopes, SHARED_NAME) };
}

/** Nothing, if no way of signing in is configured. */
export async function createAuthenticator(
  services: Services,
  named: NamedToken[],
): Promise<Authenticate | undefined> {
  const { httpToken } = services.settings;
  if (httpToken && httpToken.length < SHORTEST_SHARED_TOKEN) throw new SettingsError(WEAK_TOKEN);
  // Looking up a hash tells an observer nothing about the token, however long it takes.
  const holders = new Map(named.map((token) => [token.sha256, holderOf(token)]));
  if (httpToken) {
    const principal = createPrincipal("shared", { name: "shared-token", groups: [], claims: {} });
    holders.set(sha256(httpToken), { principal, expiry: Infinity });
  }
  const server = await authorizationServerOf(services);
  if (!server && holders.size === 0) return undefined;

  const byName = groupBy(named, ({ name }) => comparable(name));

  return async (token) => {
    const holder = holders.size > 0 ? holders.get(sha256(token)) : undefined;
    if (!holder) {
      const verdict = (await server?.verify(token)) ?? UNKNOWN_TOKEN;
      return "reason" in verdict
        ? verdict
        : apartFrom(byName.get(comparable(verdict.caller.name)) ?? [], verdict);
    }
    const { principal, expiry } = holder;
    if (Date.now() < expiry) return principal;
    return { reason: `the token expired at ${new Date(expiry).toISOString()}`, caller: principal.caller };
  };
}
