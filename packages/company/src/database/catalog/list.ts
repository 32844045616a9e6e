import { foldText } from "@kumiki/core/text";
import { nearest, RESULT_BUDGET, sizeOf, takeFitting, ToolError } from "@kumiki/core/toolset";
import type { Catalog, Column, Table } from "../engine.js";
import { columnsByTable, groupBy, labelOf } from "./names.js";

export interface Filter {
  search?: string | undefined;
  schema?: string | undefined;
  offset: number;
}

const SCHEMAS_BUDGET = 4000;
const FRAME_SIZE = 400;
const MOST_MATCHING_COLUMNS = 8;

/** A long text's start, marked as such. */
export const brief = (text: string, length: number) =>
  text.length > length ? `${text.slice(0, length).toWellFormed()}…[cut]` : text;

const commented = (comment: string | null) => (comment ? { comment: brief(comment, 200) } : {});

const entryOf = (table: Table) => ({ name: labelOf(table), kind: table.kind, ...commented(table.comment) });

/** One page of the tables and views that pass a filter, after the schemas that hold them. */
export async function listTables(catalog: Catalog, { search = "", schema, offset }: Filter) {
  const tables = inSchema(await catalog.tables(), schema);
  const words = foldText(search).split(/\s+/).filter(Boolean);
  const known = await catalog.schemas();
  const schemaText = new Map(known.map(({ name, comment }) => [name, foldText(`${name} ${comment ?? ""}`)]));
  const found: { table: Table; columns: string[] }[] =
    words.length > 0
      ? matching(words, tables, await catalog.columns(), schemaText)
      : tables.map((table) => ({ table, columns: [] }));

  const bySchema = groupBy(found, ({ table }) => table.schema);
  const allSchemas = known.flatMap(({ name, comment }) => {
    const count = bySchema.get(name)?.length;
    return count ? [{ name, tables: count, ...commented(comment) }] : [];
  });
  const schemas = takeFitting(allSchemas, SCHEMAS_BUDGET);
  const entries = found.slice(offset).map(({ table, columns }) => ({
    ...entryOf(table),
    ...(columns.length > 0 && { matchingColumns: columns.slice(0, MOST_MATCHING_COLUMNS) }),
  }));
  const page = takeFitting(entries, RESULT_BUDGET - FRAME_SIZE - sizeOf(schemas));
  const truncated = page.length < entries.length;
  const near = found.length === 0 && search ? nearest(search, tables.map(labelOf), 5) : [];

  return {
    schemas,
    ...(schemas.length < allSchemas.length && { totalSchemas: allSchemas.length }),
    tables: page,
    total: found.length,
    truncated,
    ...(truncated && {
      nextOffset: offset + page.length,
      note: "More tables exist. Narrow with search or schema, or pass nextOffset as offset.",
    }),
    ...(near.length > 0 && { nearest: near }),
  };
}

export function inSchema(tables: Table[], schema: string | undefined): Table[] {
  if (!schema) return tables;
  const inside = tables.filter((table) => foldText(table.schema) === foldText(schema).trim());
  if (inside.length > 0) return inside;
  const near = nearest(schema, new Set(tables.map((table) => table.schema)));
  throw new ToolError(`There is no schema "${schema}" with tables that this account can read.`, {
    advice: near.length > 0 ? `Nearest names: ${near.join(", ")}.` : "Leave schema out to list them all.",
  });
}

/** The tables that hold every word somewhere: first in their name, then in their comment, then elsewhere. */
function matching(words: string[], tables: Table[], all: Column[], schemaText: Map<string, string>) {
  const columnsOf = columnsByTable(all);
  const holdsAll = (text: string) => words.every((word) => text.includes(word));
  return tables
    .map((table) => {
      const name = foldText(labelOf(table));
      const own = `${name} ${foldText(table.comment ?? "")}`;
      const hits = columnsOf(table)
        .map((column) => ({ name: column.name, text: foldText(`${column.name} ${column.comment ?? ""}`) }))
        .filter(({ text }) => words.some((word) => text.includes(word)));
      const everything = [own, schemaText.get(table.schema), ...hits.map(({ text }) => text)].join(" ");
      const rank = [name === words.join(" "), ...[name, own, everything].map(holdsAll)].indexOf(true);
      return { table, columns: hits.map((hit) => hit.name), rank };
    })
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank);
}
