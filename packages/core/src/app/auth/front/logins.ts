import { setTimeout as sleep } from "node:timers/promises";
import { ToolError, UpstreamError } from "../../../errors.js";
import { getOrInsert } from "../../../maps.js";
import type { Principal } from "../../../pipeline/principal.js";
import type { Services } from "../../../runtime/services.js";
import { createAllowList } from "../allow-list.js";
import { personOf } from "../claims.js";
import type { Refusal } from "../types.js";
import { sealedRecords, storeKey } from "./sealed.js";
import { claimsOf, describeFailure, type Login, type Upstream } from "./upstream.js";

const HOUR_MS = 60 * 60_000;
export const LONGEST_LOGIN_MS = 30 * 24 * HOUR_MS;
/** Without a refresh token we soon cannot ask whether the person is still there, so they sign in each working day. */
const UNCHECKED_LOGIN_MS = 8 * HOUR_MS;
/** A token that is handed out must last until it has been used. */
const EXPIRY_MARGIN_MS = 30_000;
/** Longer than the requests of one renewal can take. */
const LOCK_MS = 30_000;
const LOCK_POLL_MS = 50;

type KeptLogin = Login & { endsAt: number };

const ENDED = "the sign-in has ended or was revoked";

/** For each grant, the person behind it and the provider's tokens for them. */
export function createLogins(
  { state: { store }, settings }: Services,
  space: string,
  upstream: Upstream,
  onEnded: () => void,
) {
  const records = sealedRecords<KeptLogin>(store, `${space} Login`);
  const refuseOutsider = createAllowList(settings);
  const personIn = (login: Login) => personOf(claimsOf(login), settings, login.scopes);
  const save = (grantId: string, login: KeptLogin) => records.set(grantId, login, login.endsAt - Date.now());

  const end = (grantId: string) => records.delete(grantId).then(onEnded);

  function judge(login: Login): Principal | Refusal {
    const person = personIn(login);
    return refuseOutsider(person.caller) ?? person;
  }

  /** A provider may end a login whose refresh token is used twice, so one replica at a time renews it. */
  async function withLock<Result>(grantId: string, work: () => Promise<Result>): Promise<Result> {
    const key = storeKey(`${space} Lock`, grantId);
    while (!(await store.add(key, "", LOCK_MS))) await sleep(LOCK_POLL_MS);
    return work().finally(() => store.delete(key));
  }

  async function askAgain(grantId: string, login: KeptLogin): Promise<Login | undefined> {
    if (!login.refreshToken)
      return Date.now() < login.accessExpiry - EXPIRY_MARGIN_MS ? upstream.reread(login) : login;
    const renewed = await upstream.refresh(login, login.refreshToken);
    // The old refresh token may be spent now, so the new one is kept before anything else can fail.
    if (renewed) await save(grantId, { ...renewed, endsAt: login.endsAt });
    return renewed && upstream.reread(renewed);
  }

  /** Asks the provider about the person again, and ends the login if they have left. It throws if it gets no answer. */
  async function renew(grantId: string, seen: KeptLogin): Promise<Login | Refusal> {
    return withLock(grantId, async () => {
      const login = await records.get(grantId);
      if (!login) return { reason: ENDED, caller: personIn(seen).caller };
      // Another request did it while this one waited.
      if (login.accessToken !== seen.accessToken) return login;
      const renewed = await askAgain(grantId, login).catch((error: unknown) => {
        throw new UpstreamError(`The sign-in could not be renewed: ${describeFailure(error)}.`);
      });
      const verdict = renewed
        ? judge(renewed)
        : { reason: "the provider has ended their sign-in", caller: personIn(login).caller };
      if (renewed && !("reason" in verdict)) await save(grantId, { ...renewed, endsAt: login.endsAt });
      else await end(grantId);
      return "reason" in verdict ? verdict : (renewed ?? login);
    });
  }

  /** Calls that need the same login renewed wait for one request, rather than for the lock. */
  const renewals = new Map<string, Promise<Login | Refusal>>();
  function renewOnce(grantId: string, seen: KeptLogin): Promise<Login | Refusal> {
    return getOrInsert(renewals, grantId, () => renew(grantId, seen).finally(() => renewals.delete(grantId)));
  }

  async function providerToken(grantId: string): Promise<string> {
    const login = await records.get(grantId);
    if (login && Date.now() < login.accessExpiry - EXPIRY_MARGIN_MS) return login.accessToken;
    const renewed = login?.refreshToken ? await renewOnce(grantId, login) : login;
    if (renewed && !("reason" in renewed) && Date.now() < renewed.accessExpiry) return renewed.accessToken;
    // With the login gone, the client gets a 401 and asks the person to sign in.
    await end(grantId);
    throw new ToolError("The sign-in at the identity provider has ended, so nothing was sent.", {
      advice: "The person must sign in again.",
    });
  }

  return {
    judge,
    keep: (grantId: string, login: Login) =>
      save(grantId, {
        ...login,
        endsAt: Date.now() + (login.refreshToken ? LONGEST_LOGIN_MS : UNCHECKED_LOGIN_MS),
      }),
    end,

    /** Who stands behind a grant, by what the provider last said. */
    async personFor(grantId: string): Promise<Principal | Refusal> {
      const login = await records.get(grantId);
      const verdict = login ? judge(login) : { reason: ENDED };
      return "reason" in verdict ? verdict : { ...verdict, signInToken: () => providerToken(grantId) };
    },

    /** Asks the provider again, and gives the refusal if the person may no longer be here. */
    async recheck(grantId: string): Promise<Refusal | undefined> {
      const login = await records.get(grantId);
      const renewed = login ? await renewOnce(grantId, login) : { reason: ENDED };
      return "reason" in renewed ? renewed : undefined;
    },
  };
}

export type Logins = ReturnType<typeof createLogins>;
