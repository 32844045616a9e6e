import { nearest, ToolError } from "@kumiki/core/toolset";
import type { Catalog } from "../engine.js";
import type { StatementError } from "../errors.js";
import { fullWidthAdvice } from "../statement/guard.js";
import { nameOf, type Token } from "../statement/tokens.js";
import { fold, lastPart, tableAdvice } from "./names.js";

const MOST_TABLES = 10;
const MOST_COLUMNS = 40;

/** Adds what would correct a failed statement, such as the names nearest to an unknown one. */
export async function withAdvice(
  error: StatementError,
  tokens: Token[],
  catalog: Catalog,
): Promise<ToolError> {
  const advice = [fullWidthAdvice(tokens), await nameAdvice(error, tokens, catalog), error.advice];
  return new ToolError(error.message, { advice: advice.filter(Boolean).join(" ") || undefined });
}

async function nameAdvice({ fault, subject }: StatementError, tokens: Token[], catalog: Catalog) {
  if (fault === "unknown table") return tableAdvice(subject, await catalog.tables());
  if (fault !== "unknown column") return undefined;

  const mentioned = new Set(tokens.map((token) => fold(nameOf(token) ?? "")));
  const tables = (await catalog.tables()).filter(({ name }) => mentioned.has(fold(name)));
  const columns = new Set<string>();
  for (const table of tables.slice(0, MOST_TABLES)) {
    for (const { name } of await catalog.columns(table)) columns.add(name);
  }
  const near = nearest(lastPart(subject), columns, 5);
  if (near.length > 0) return `Nearest columns: ${near.join(", ")}.`;
  return columns.size > 0 && columns.size <= MOST_COLUMNS
    ? `The readable columns are: ${[...columns].join(", ")}.`
    : "describe-database gives each table's columns.";
}
