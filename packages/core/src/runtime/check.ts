import type { Finding, ToolsetParts } from "../define/toolset.js";
import { ToolError } from "../errors.js";
import { ActiveCall, type Callee } from "../pipeline/call.js";
import { enforceDeadline } from "../pipeline/deadline.js";
import { describeError } from "../pipeline/errors.js";
import type { Services } from "./services.js";

const callOther = () => Promise.reject(new ToolError("A check cannot call tools."));

/** Runs one of `doctor`'s checks under the deadline. Its findings are redacted, and what it throws is one of them. */
export async function runCheck(
  check: ToolsetParts["check"],
  { redactor, timeoutMs }: Services,
  rename = (text: string) => text,
): Promise<Finding[]> {
  const callee: Callee = { kind: "tool", effect: "read", timeoutMs, redactor, rename, callOther };
  const handler = (call: ActiveCall) => check?.(call.contextFor({ mayWrite: false })) ?? [];
  try {
    const findings = await new ActiveCall("doctor", {}, callee, {}).run(
      [enforceDeadline(timeoutMs)],
      handler,
    );
    return (findings as Finding[]).map(({ level, message }) => ({
      level,
      message: rename(redactor.message(message)),
    }));
  } catch (error) {
    return [{ level: "fail", message: rename(describeError(error, redactor)) }];
  }
}
