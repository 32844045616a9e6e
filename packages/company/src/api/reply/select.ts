import {
  compile,
  type JSONValue,
  registerFunction,
  TreeInterpreter,
  TYPE_ANY,
} from "@jmespath-community/jmespath";
import { isRecord } from "@kumiki/core/internal";
import { messageOf, parseJson, ToolError } from "@kumiki/core/subprocess";

const TOKEN =
  /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`(?:[^`\\]|\\.)*`|[=<>]\s*(?:-?\d+(?:\.\d+)?|true|false|null)(?![\p{L}\w])|[\p{L}\p{N}\p{M}_]+/gu;
const NUMERIC = /^-?\d+(\.\d+)?$/;

/** Writes as JMESPath wants them a key such as 氏名, the operand of `==true` or `>5`, and a 64-bit id. */
function spellOut(token: string): string {
  if (/^[=<>]/.test(token)) return token.charAt(0) + spellOut(`\`${token.slice(1).trim()}\``);
  if (!token.startsWith("`")) return /^["']|^\w+$/.test(token) ? token : `"${token}"`;
  const literal = token.slice(1, -1);
  return NUMERIC.test(literal) ? `\`${JSON.stringify(parseJson(literal))}\`` : token;
}

/** A number that JSON would round is a string by now, and must still be ordered as a number. */
function orderOf(left: unknown, right: unknown): number | null {
  const isNumeric = (value: unknown) =>
    typeof value === "number" || (typeof value === "string" && NUMERIC.test(value));
  const exact = (value: unknown) =>
    typeof value === "string" && !value.includes(".") ? BigInt(value) : Number(value);
  const order = <Value>(a: Value, b: Value) => Number(a > b) - Number(a < b);
  if (isNumeric(left) && isNumeric(right)) return order(exact(left), exact(right));
  return typeof left === "string" && typeof right === "string" ? order(left, right) : null;
}

registerFunction(
  "order_of",
  ([left, right]) => orderOf(left, right),
  [{ types: [TYPE_ANY] }, { types: [TYPE_ANY] }],
  { override: true, warn: false },
);

/** JMESPath's own `<` and `>` know only numbers, so a filter by date would match nothing and look like an answer. */
function widenComparisons(node: unknown): void {
  if (typeof node !== "object" || node === null || (isRecord(node) && node.type === "Literal")) return;
  Object.values(node).forEach(widenComparisons);
  if (!isRecord(node) || node.type !== "Comparator" || node.name === "EQ" || node.name === "NE") return;
  node.left = { type: "Function", name: "order_of", children: [node.left, node.right] };
  node.right = { type: "Literal", value: 0 };
}

const parse = (expression: string) => compile(expression.replace(TOKEN, spellOut));

/** The field from which an expression takes items unchanged, as `a.b[?x]` does from `a.b`. */
function sourceOf(node: ReturnType<typeof parse>): string | undefined {
  switch (node.type) {
    case "Field":
      return node.name;
    case "Subexpression": {
      const steps = [node.left, node.right].map(sourceOf);
      return steps.includes(undefined) ? undefined : steps.join(".");
    }
    case "Projection":
    case "FilterProjection":
      return node.right.type === "Identity" ? sourceOf(node.left) : undefined;
    default:
      return undefined;
  }
}

/** Whether it only chooses among the items of the list at `path`, and leaves each as it is. */
export const keepsItemsOf = (path: string, expression: string): boolean =>
  sourceOf(parse(expression)) === path;

/** Throws at once if the expression is not JMESPath. Run what it returns only in a child process. */
export function compileSelect(expression: string): (body: unknown) => unknown {
  try {
    const tree = parse(expression);
    widenComparisons(tree);
    return (body) => TreeInterpreter.search(tree, body as JSONValue);
  } catch (error) {
    throw new ToolError(`select is not valid JMESPath (${messageOf(error)}), so nothing was called.`, {
      advice:
        "Write it like items[?state=='open'].{id: id, name: name}, and quote a key such as \"first-name\".",
    });
  }
}
