import { randomBytes } from "node:crypto";
import { ToolError } from "../../errors.js";
import { sha256 } from "../../text/sha256.js";
import type { Invocation } from "../app.js";
import { namedToken } from "../config/schema.js";

const DAY_MS = 24 * 60 * 60_000;

/** Turns a lifetime such as `90d` into the time at which it ends. */
function expiryOf(typed: string): string {
  const days = /^(\d{1,5})d$/i.exec(typed.normalize("NFKC").trim())?.[1];
  return days ? new Date(Date.now() + Number(days) * DAY_MS).toISOString().replace(/\.\d+/, "") : typed;
}

function parseClaims(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new ToolError(`--claims must be a JSON object, such as '{"employee_id":"E042"}'.`);
  }
}

export async function makeToken({ app, operands: [name, ...groups], flags }: Invocation): Promise<void> {
  if (!name) throw new ToolError(`Name the person: ${app.name} token NAME [GROUP...]`);
  const token = `kumiki_${randomBytes(32).toString("base64url")}`;
  const { data: entry, error } = namedToken.safeParse({
    name,
    sha256: sha256(token),
    groups,
    email: flags.email,
    claims: typeof flags.claims === "string" ? parseClaims(flags.claims) : undefined,
    expires: typeof flags.expires === "string" ? expiryOf(flags.expires) : undefined,
  });
  if (error)
    throw new ToolError(
      error.issues.map(({ path, message }) => `--${String(path[0])} ${message}.`).join("\n"),
    );
  if (entry.expires && Date.parse(entry.expires) <= Date.now())
    throw new ToolError(`--expires ${entry.expires} has already passed.`);
  console.log(`Give this token to ${name}. It is not stored, and cannot be shown again:\n\n  ${token}\n`);
  console.log(`Add this under "tokens:" in the config file:\n\n  - ${JSON.stringify(entry)}`);
}
