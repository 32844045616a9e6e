import { codeOf, nameOf, type Syntax, tokenize } from "../statement/tokens.js";

interface TableDefinition {
  checks: string[];
  /** Each generated column's expression. */
  generated: Map<string, string>;
}

/** The CHECK conditions and generated columns in a CREATE TABLE statement. */
export function parseCreateTable(definition: string, syntax: Syntax): TableDefinition {
  const table: TableDefinition = { checks: [], generated: new Map() };
  const code = /^CREATE TABLE/i.test(definition) ? codeOf(tokenize(definition, syntax)) : [];
  let depth = 0;
  let column = "";
  let keyword = "";
  let from = 0;
  for (const [at, token] of code.entries()) {
    const before = code[at - 1]?.upper ?? "";
    if (depth === 1 && (before === "(" || before === ",")) column = nameOf(token) ?? token.text.slice(1, -1);
    if (token.text === "(" && ++depth === 2) [keyword, from] = [before, token.start + 1];
    if (token.text !== ")" || --depth !== 1) continue;

    const expression = definition.slice(from, token.start).trim();
    if (keyword === "AS") table.generated.set(column, expression);
    // MySQL writes NOT ENFORCED in a versioned comment.
    const isEnforced = !/^ \/\*!\d+ NOT ENFORCED/.test(definition.slice(token.start + 1, token.start + 30));
    if (keyword === "CHECK" && isEnforced) table.checks.push(expression);
  }
  return table;
}
