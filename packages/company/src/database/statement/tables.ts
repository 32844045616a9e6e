import { codeOf, nameOf, type Token } from "./tokens.js";

const STARTS_QUERY = /^(?:SELECT|WITH|VALUES)$/;
const ENDS_FROM = /^(?:WHERE|GROUP|HAVING|WINDOW|ORDER|LIMIT|OFFSET|FETCH|FOR|UNION|INTERSECT|EXCEPT)$/;
const BEFORE_TABLE = /^(?:JOIN|STRAIGHT_JOIN|TABLE)$/;

/** What is known inside one pair of brackets. */
interface Level {
  /** FROM means something else in `extract(year FROM day)`. */
  isQuery: boolean;
  clause: "with" | "from" | "other";
  /** The CTE that is being defined. Until that ends, its name stands for the table that it will hide. */
  defining?: string | undefined;
  ctes: string[];
}

/** The tables and views that a statement names, for the audit log. Its own CTEs and functions are left out. */
export function tablesIn(tokens: Token[]): string[] {
  const code = codeOf(tokens);
  const tables = new Set<string>();
  const outer: Level[] = [];
  let level: Level = { isQuery: true, clause: "other", ctes: [] };
  let expectsName = false;
  const isRecursive = code.some(({ upper }) => upper === "RECURSIVE");
  let before = "";

  for (const [at, token] of code.entries()) {
    const word = before === "." ? "" : token.upper;
    if (level.defining && (word === "," || STARTS_QUERY.test(word) || isRecursive)) {
      [level.ctes, level.defining] = [[...level.ctes, level.defining], undefined];
    }
    if (word === "(" || word === "[") {
      outer.push(level);
      level = { isQuery: expectsName, clause: expectsName ? "from" : "other", ctes: level.ctes };
    } else if (word === ")" || word === "]") [level, expectsName] = [outer.pop() ?? level, false];
    else if (STARTS_QUERY.test(word) && (word !== "WITH" || level.clause !== "from" || before === "(")) {
      level = { isQuery: true, clause: word === "WITH" ? "with" : "other", ctes: level.ctes };
      expectsName = word === "WITH";
    } else if (BEFORE_TABLE.test(word) || (word === "FROM" && level.isQuery && before !== "DISTINCT")) {
      [level.clause, expectsName] = ["from", true];
    } else if (ENDS_FROM.test(word)) [level.clause, expectsName] = ["other", false];
    else if (word === ",") expectsName = level.clause !== "other";
    else if (expectsName && !/^(?:ONLY|LATERAL|RECURSIVE)$/.test(word)) {
      const { name, isCall } = nameAt(code, at);
      if (level.clause === "with") level.defining = name.toLowerCase();
      else if (name && !isCall && !level.ctes.includes(name.toLowerCase())) tables.add(name);
      expectsName = false;
    }
    before = word;
  }
  return [...tables];
}

function nameAt(code: Token[], start: number): { name: string; isCall: boolean } {
  const parts: string[] = [];
  for (let at = start; ; at += 2) {
    const [part, next] = [code[at], code[at + 1]?.text];
    parts.push((part && nameOf(part)) ?? "");
    if (next !== ".") return { name: parts.join("."), isCall: next === "(" };
  }
}
