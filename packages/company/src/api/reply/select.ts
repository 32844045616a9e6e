import { compile, type JSONValue, TreeInterpreter } from "@jmespath-community/jmespath";
import { messageOf, ToolError } from "@kumiki/core/toolset";
import { withinTime } from "../time-limit.js";

const TIMEOUT_MS = 3000;
const LITERAL_OR_NAME = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`(?:[^`\\]|\\.)*`|[\p{L}\p{N}\p{M}_]+/gu;

/** JMESPath wants a key such as 氏名 in quotes, which nobody expects. */
const quoteNames = (expression: string) =>
  expression.replace(LITERAL_OR_NAME, (token) => (/^["'`]|^\w+$/.test(token) ? token : `"${token}"`));

/** Throws at once if the expression is not JMESPath, so that no request is made for it. */
export function compileSelect(expression: string): (body: unknown) => unknown {
  try {
    const tree = compile(quoteNames(expression));
    // A short expression can share one value exponentially often, which shows only when it is written out.
    return (body) =>
      JSON.parse(
        withinTime(
          TIMEOUT_MS,
          () => JSON.stringify(TreeInterpreter.search(tree, body as JSONValue)) ?? "null",
        ),
      ) as unknown;
  } catch (error) {
    throw new ToolError(`select is not valid JMESPath (${messageOf(error)}), so nothing was called.`, {
      advice:
        "Write it like items[?state=='open'].{id: id, name: name}, and quote a key such as \"first-name\".",
    });
  }
}
