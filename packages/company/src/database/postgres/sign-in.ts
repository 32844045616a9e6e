import type { Client } from "pg";
import { allowsClearPassword, CLEAR_PASSWORD, type TlsOptions } from "../server/connect.js";
import type { ServerLocation } from "../location.js";

const NOT_BOUND = "channel_binding=require, but the server did not sign in with SCRAM bound to TLS.";

/** Connects, and hangs up before the password is used in a way that the URL does not allow. */
export async function signIn(
  client: Client,
  location: ServerLocation,
  tls: TlsOptions | undefined,
): Promise<void> {
  const { connection } = client;
  const mustBind = location.parameters.get("channelbinding") === "require";
  const hangUp = (reason: string) => connection.stream.destroy(new Error(reason));
  let bound = false;

  // These listeners run before the driver's own, which it adds when it connects.
  connection.on("authenticationCleartextPassword", () => {
    if (mustBind || !allowsClearPassword(location, tls)) hangUp(mustBind ? NOT_BOUND : CLEAR_PASSWORD);
  });
  if (mustBind) {
    connection.on("authenticationMD5Password", () => hangUp(NOT_BOUND));
    connection.on("authenticationSASL", ({ mechanisms }: { mechanisms: string[] }) => {
      if (!tls || !mechanisms.includes("SCRAM-SHA-256-PLUS")) hangUp(NOT_BOUND);
    });
    connection.on("authenticationSASLFinal", () => (bound = true));
  }
  await client.connect();
  if (mustBind && !bound) throw new Error(NOT_BOUND);
}
