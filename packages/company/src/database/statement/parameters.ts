import { ToolError } from "@kumiki/core/toolset";
import { codeOf, type Token } from "./tokens.js";

const isPlaceholder = ({ kind, text }: Token) => kind === "other" && /^(?:\?\d*|\$\d+)$/.test(text);

/** Each placeholder's place among `tokens`, and the number of the parameter that it takes, from 1. */
export function placeholdersIn(tokens: Token[]): { at: number; number: number }[] {
  let highest = 0;
  return tokens.flatMap((token, at) => {
    if (!isPlaceholder(token)) return [];
    const number = Number(token.text.slice(1)) || highest + 1;
    highest = Math.max(highest, number);
    return [{ at, number }];
  });
}

/** An array is bound as one value, so `IN (?)` would quietly match nothing. */
export function assertNoListParameter(tokens: Token[], params: unknown[]): void {
  if (!params.some(Array.isArray)) return;
  const code = codeOf(tokens);
  for (const { at, number } of placeholdersIn(code)) {
    const around = [at - 2, at - 1, at + 1].map((index) => code[index]?.upper).join("");
    if (around === "IN()" && Array.isArray(params[number - 1])) {
      throw new ToolError(`Parameter ${number} is an array, which IN (…) would take for a single value.`, {
        advice: "Give each item a placeholder of its own.",
      });
    }
  }
}
