import { createContext, Script } from "node:vm";

const callWork = new Script("work()");
const context: { work?: () => unknown } = createContext({});

/** Runs a pattern or an expression that we did not write. It throws if that takes longer than `timeoutMs`. */
export function withinTime<Result>(timeoutMs: number, work: () => Result): Result {
  context.work = work;
  try {
    return callWork.runInContext(context, { timeout: timeoutMs }) as Result;
  } finally {
    delete context.work;
  }
}
