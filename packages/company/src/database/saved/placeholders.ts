import { ToolError } from "@kumiki/core/toolset";
import type { Statement } from "../read.js";
import { codeOf, type Syntax, type Token, tokenize, withoutEnding } from "../statement/tokens.js";
import type { Parameter } from "./parameter.js";

export interface Placeholder {
  name: string;
  start: number;
  end: number;
  /** It is all that is in `IN (…)`. */
  isInList: boolean;
  /** It is only asked whether it is NULL. */
  isTested: boolean;
}

const touches = (first: Token, second: Token) => first.start + first.text.length === second.start;

/** Each `:name`. A cast (`a::date`), a slice (`a[1:n]`), and what is in a string or a comment are none. */
export function namedPlaceholders(tokens: Token[]): Placeholder[] {
  const code = codeOf(tokens);
  const textAt = (at: number) => code[at]?.upper;
  let brackets = 0;
  return code.flatMap((colon, at) => {
    const [before, word] = [code[at - 1], code[at + 1]];
    if (colon.kind === "other") brackets += Number(colon.text === "[") - Number(colon.text === "]");
    if (colon.text !== ":" || word?.kind !== "word" || !touches(colon, word)) return [];
    const followsValue = before && touches(before, colon) && /[\w\u0080-\uffff)\]"']$/.test(before.text);
    const isCast = before?.text === ":" && touches(before, colon);
    // PostgreSQL's JSON_OBJECT('key':value) has a colon after a string.
    if (isCast || (followsValue && (brackets > 0 || before.kind === "string"))) return [];
    return {
      name: word.text,
      start: colon.start,
      end: word.start + word.text.length,
      isInList: textAt(at - 2) === "IN" && textAt(at - 1) === "(" && textAt(at + 2) === ")",
      isTested: textAt(at + 2) === "IS" && [textAt(at + 3), textAt(at + 4)].includes("NULL"),
    };
  });
}

/** PostgreSQL would guess a type from the value's place, and take the 7 in `current_date - :days` for a date. */
function castOf({ type }: Parameter, value: unknown): string | undefined {
  if (type === "integer")
    return [value].flat().some((item) => Math.abs(Number(item)) >= 2 ** 31) ? "bigint" : type;
  // Text stays without a type, so that it can be compared with a uuid or an enum.
  return type === "number" ? "numeric" : type === "text" ? undefined : type;
}

/** The statement with the engine's own placeholders. Values are only ever bound. */
export function bind(
  sql: string,
  syntax: Syntax,
  given: Map<string, { parameter: Parameter; value: unknown }>,
): Statement {
  const tokens = tokenize(sql, syntax);
  const params: unknown[] = [];
  /** PostgreSQL only sees that an expression is the one in GROUP BY if both have the same placeholder. */
  const numbers = new Map<string, number>();

  function mark(key: string, value: unknown, cast: string | undefined): string {
    const number = (syntax.hasDollarPlaceholders && numbers.get(key)) || params.push(value);
    numbers.set(key, number);
    if (!syntax.hasDollarPlaceholders) return "?";
    return cast ? `($${number}::${cast})` : `$${number}`;
  }

  function marksFor({ name, isInList, isTested }: Placeholder): string {
    const argument = given.get(name);
    if (!argument)
      throw new ToolError(
        `The server's sql_mode reads this query's quotes differently, and finds :${name} in it.`,
      );
    const { parameter, value } = argument;
    // IS NULL gives PostgreSQL no type to infer, so the test has a placeholder of its own.
    if (isTested) return mark(`${name} tested`, value, "text");
    const cast = castOf(parameter, value);
    if (!isInList) return mark(name, value, cast && parameter.isList ? `${cast}[]` : cast);
    return [value]
      .flat()
      .map((item, at) => mark(`${name} ${at}`, item, cast))
      .join(", ");
  }

  const whole = withoutEnding(sql, tokens);
  let [text, from] = ["", 0];
  for (const placeholder of namedPlaceholders(tokens)) {
    // A space keeps `LIMIT:n` from becoming one word.
    text += `${whole.slice(from, placeholder.start).replace(/\w$/, "$& ")}${marksFor(placeholder)}`;
    from = placeholder.end;
  }
  return { sql: text + whole.slice(from), params };
}
