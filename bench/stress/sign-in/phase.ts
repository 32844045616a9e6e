import { readFileSync } from "node:fs";
import { join } from "node:path";
import { freePort } from "@kumiki/sandbox";
import { type Client, connect } from "../clients.js";
import type { Phase } from "../phase.js";
import { count, inspect } from "../tally.js";
import { createTrials, MINUTE, type Trial } from "../trials.js";
import { directTrials } from "./direct.js";
import { frontTrials } from "./front.js";
import { CLIENT, startProvider } from "./provider.js";

const CAP_MB = 500;
/** For strangers, for known people, and the one that counts the rest. */
const AUDIT_LINES_A_MINUTE = 60 + 200 + 1;

export const signIn: Phase = async (stage) => {
  const { world, folder } = stage;
  const provider = await startProvider();
  const trials = createTrials(stage, CAP_MB);

  async function serve(
    name: string,
    more: object,
    trialsFor: (app: string, client: Client) => Trial[] | Promise<Trial[]>,
  ) {
    const [port, auditLog, startedAt] = [await freePort(), join(folder, `${name}.log`), Date.now()];
    const app = `http://127.0.0.1:${port}`;
    const env = {
      ...world.services.company.env,
      KUMIKI_CACHE_DIR: join(folder, name),
      KUMIKI_DATA_DIR: join(folder, name),
      KUMIKI_AUDIT_LOG: auditLog,
      KUMIKI_HTTP_URL: `${app}/mcp`,
      KUMIKI_OIDC_ISSUER: provider.url,
      KUMIKI_OIDC_ALLOW: "corp.invalid",
      ...more,
    };
    const client = await connect("HTTP", env, { port });
    await trials.run(client, await trialsFor(app, client));
    await client.stop();

    const audit = readFileSync(auditLog, "utf8");
    inspect(audit, () => "the audit log");
    const lines = audit.split('"tool":"sign-in"').length - 1;
    if (lines === 0 || lines > AUDIT_LINES_A_MINUTE * Math.ceil((Date.now() - startedAt) / MINUTE))
      count("broken audit lines", `${lines} lines for failed sign-ins`);
  }

  await serve("direct", {}, (app) => directTrials(app, provider, stage));
  await serve("front", CLIENT, (app, { subject }) => frontTrials(app, provider, subject, stage));
  await provider.close();
  return trials.summary();
};
