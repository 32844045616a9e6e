import { SettingsError } from "@kumiki/core/toolset";
import type { Engine, Session } from "./engine.js";

/** Grants can change under an open connection, so a pass lasts only this long. */
const PASS_MS = 1000;

/** Returns the check that refuses an account which a read-only transaction cannot contain. */
export function createAccountGate({ readerSql }: Engine) {
  const passedAt = new WeakMap<Session, number>();

  return async (session: Session, deadline: number): Promise<void> => {
    if (performance.now() - (passedAt.get(session) ?? -Infinity) < PASS_MS) return;
    const powers = await session.powers(deadline);
    if (powers.length > 0) {
      throw new SettingsError(
        `The account in INTERNAL_DB_URL is refused, because it ${powers.join(", and ")}. ` +
          "A read-only transaction cannot contain such an account.",
        {
          advice:
            `Have an administrator create a reader, and put that in INTERNAL_DB_URL:\n${readerSql}\n` +
            "For local development only, INTERNAL_DB_ALLOW_PRIVILEGED=true accepts this account.",
        },
      );
    }
    passedAt.set(session, performance.now());
  };
}
