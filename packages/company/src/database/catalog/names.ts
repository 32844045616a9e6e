import { foldText } from "@kumiki/core/text";
import { groupBy, nearest } from "@kumiki/core/internal";
import { ToolError } from "@kumiki/core/toolset";
import type { ColumnName, Table } from "../engine.js";

/** A table's name, with its schema where SQL needs that. */
export const labelOf = ({ schema, name, onPath }: Table) => (onPath ? name : `${schema}.${name}`);

/** Finds a table by its name as typed: bare or with its schema, quoted or not. */
export function findTable(typed: string, tables: Table[]): Table {
  const loose = foldText(typed)
    .replace(/["`[\]]/g, "")
    .trim();
  const tests: ((table: Table) => boolean)[] = [
    (table) => labelOf(table) === typed || `${table.schema}.${table.name}` === typed,
    (table) => foldText(labelOf(table)) === loose || foldText(`${table.schema}.${table.name}`) === loose,
    (table) => foldText(table.name) === loose,
  ];
  for (const test of tests) {
    const [match, ...others] = tables.filter(test);
    if (!match) continue;
    if (others.length === 0) return match;
    throw new ToolError(`More than one table is called "${typed}".`, {
      advice: `Choose from: ${[match, ...others].slice(0, 20).map(labelOf).join(", ")}.`,
    });
  }
  throw new ToolError(`There is no table or view "${typed}" that this account can read.`, {
    advice: tableAdvice(typed, tables),
  });
}

export function tableAdvice(typed: string, tables: Table[]): string {
  const names = nearest(lastPart(typed), new Set(tables.map(({ name }) => name)), 5);
  const labels = names.flatMap((name) => tables.filter((table) => table.name === name).map(labelOf));
  const list = "describe-database lists the tables.";
  return labels.length > 0 ? `Nearest names: ${labels.slice(0, 5).join(", ")}. ${list}` : list;
}

export const lastPart = (qualified: string) => qualified.slice(qualified.lastIndexOf(".") + 1);

/** Returns the look-up of a table's columns among those of the whole database. */
export function columnsByTable(columns: ColumnName[]): (table: Table) => ColumnName[] {
  const groups = groupBy(columns, ({ schema, table }) => `${schema}\0${table}`);
  return ({ schema, name }) => groups.get(`${schema}\0${name}`) ?? [];
}
