import type { Finding, ToolsetParts } from "../define/toolset.js";
import { describeError } from "../pipeline/present.js";
import { runBounded } from "../pipeline/run.js";
import type { Services } from "./services.js";

/** Runs a check under the deadline. Its findings are redacted, and what it throws is one of them. */
export async function examine(
  check: ToolsetParts["check"],
  { redactor, timeoutMs }: Services,
): Promise<Finding[]> {
  try {
    const findings = check ? await runBounded(check, { timeoutMs, redactor, changes: false }, {}) : [];
    return findings.map(({ level, message }) => ({ level, message: redactor.message(message) }));
  } catch (error) {
    return [{ level: "fail", message: describeError(error, redactor) }];
  }
}
