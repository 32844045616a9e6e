import { foldText } from "@kumiki/core/text";
import { groupBy, nearest } from "@kumiki/core/internal";
import { RESULT_BUDGET, sizeOf, takeFitting, ToolError } from "@kumiki/core/toolset";
import type { Catalog, ColumnName, Table } from "../engine.js";
import { CatalogTooLargeError } from "../errors.js";
import { mapInTurns } from "../reader.js";
import { columnsByTable, labelOf } from "./names.js";

export interface Filter {
  search?: string | undefined;
  schema?: string | undefined;
  offset: number;
}

const SCHEMAS_BUDGET = 4000;
const FRAME_SIZE = 500;
/** No more tables than this can fit in a result. */
const MOST_ENTRIES = 1000;
const MOST_MATCHING_COLUMNS = 8;
/** With no more tables than this, a search that finds nothing names them all. */
const MOST_NAMED = 30;

/** A long text's start, marked as such. */
export const brief = (text: string, length: number) =>
  text.length > length ? `${text.slice(0, length).toWellFormed()}…[cut]` : text;

const commented = (comment: string | null) => (comment ? { comment: brief(comment, 200) } : {});

const entryOf = (table: Table) => ({
  name: labelOf(table),
  kind: table.kind,
  ...commented(table.comment),
  ...(table.rowSecurity && { rowSecurity: table.rowSecurity }),
});

/** The names of the columns, unless there are too many to hold. */
export const columnNamesIfFew = (catalog: Catalog, schema?: string) =>
  catalog.columnNames(schema).catch((error: unknown) => {
    if (error instanceof CatalogTooLargeError) return undefined;
    throw error;
  });

/** One page of the tables and views that pass a filter, after the schemas that hold them. */
export async function listTables(catalog: Catalog, { search = "", schema, offset }: Filter) {
  const tables = inSchema(await catalog.tables(), schema);
  const words = [
    ...new Set(
      foldText(search)
        .split(/[\s,、]+/)
        .filter(Boolean),
    ),
  ];
  const known = await catalog.schemas();
  const schemaText = new Map(known.map(({ name, comment }) => [name, foldText(`${name} ${comment ?? ""}`)]));
  const onlySchema = tables.every((table) => table.schema === tables[0]?.schema)
    ? tables[0]?.schema
    : undefined;
  const allColumns = words.length > 0 ? await columnNamesIfFew(catalog, onlySchema) : [];
  const { found, unknownWords } =
    words.length > 0
      ? await matching(words, tables, allColumns ?? [], schemaText)
      : { found: tables.map((table) => ({ table, columns: [] as string[] })), unknownWords: [] };

  const bySchema = groupBy(found, ({ table }) => table.schema);
  const allSchemas = known.flatMap(({ name, comment }) => {
    const count = bySchema.get(name)?.length;
    return count ? [{ name, tables: count, ...commented(comment) }] : [];
  });
  const schemas = takeFitting(allSchemas, SCHEMAS_BUDGET);
  const entries = found.slice(offset, offset + MOST_ENTRIES).map(({ table, columns }) => ({
    ...entryOf(table),
    ...(columns.length > 0 && { matchingColumns: columns.slice(0, MOST_MATCHING_COLUMNS) }),
  }));
  const page = takeFitting(entries, RESULT_BUDGET - FRAME_SIZE - sizeOf(schemas));
  const truncated = offset + page.length < found.length;
  const notes = [
    unknownWords.length > 0 &&
      `No name or comment has ${unknownWords.map((word) => `"${word}"`).join(", ")}.`,
    found.length === 0 && adviceForNone(tables),
    truncated && "More tables exist. Narrow with search or schema, or pass nextOffset as offset.",
    !allColumns && "There are too many columns to search, so only tables were searched. Narrow with schema.",
  ].filter(Boolean);
  const near = found.length === 0 && search ? nearest(search, tables.map(labelOf), 5) : [];

  return {
    schemas,
    ...(schemas.length < allSchemas.length && { totalSchemas: allSchemas.length }),
    tables: page,
    total: found.length,
    truncated,
    ...(truncated && { nextOffset: offset + page.length }),
    ...(notes.length > 0 && { note: notes.join(" ") }),
    ...(near.length > 0 && { nearest: near }),
  };
}

function adviceForNone(tables: Table[]): string {
  if (tables.length === 0) return "There is no table or view that this account can read.";
  const all =
    tables.length > MOST_NAMED
      ? `Leave search out to list all ${tables.length} tables.`
      : `The tables are: ${tables.map(labelOf).join(", ")}.`;
  return `Values are not searched. Names are often English, romanised or shortened, so try a translation or a part of the word. ${all}`;
}

export function inSchema(tables: Table[], schema: string | undefined): Table[] {
  if (!schema) return tables;
  const wanted = foldText(schema).trim();
  const inside = tables.filter((table) => foldText(table.schema) === wanted);
  if (inside.length > 0) return inside;
  const near = nearest(schema, new Set(tables.map((table) => table.schema)));
  throw new ToolError(`There is no schema "${schema}" with tables that this account can read.`, {
    advice: near.length > 0 ? `Nearest names: ${near.join(", ")}.` : "Leave schema out to list them all.",
  });
}

/**
 * The tables that hold any of the words, since a model often gives synonyms, or the subjects of several tables.
 * Those with more of the words come first, and a word counts most in a name, then in a comment.
 */
async function matching(
  words: string[],
  tables: Table[],
  all: ColumnName[],
  schemaText: Map<string, string>,
) {
  const columnsOf = columnsByTable(all);
  const unknown = new Set(words);
  const ranked = await mapInTurns(tables, (table) => {
    const name = foldText(labelOf(table));
    const own = `${name} ${foldText(table.comment ?? "")}`;
    const hits = columnsOf(table)
      .map((column) => ({ name: column.name, text: foldText(`${column.name} ${column.comment ?? ""}`) }))
      .filter(({ text }) => words.some((word) => text.includes(word)));
    const everything = [own, schemaText.get(table.schema), ...hits.map(({ text }) => text)].join(" ");
    const held = words.filter((word) => everything.includes(word));
    for (const word of held) unknown.delete(word);
    const weightOf = (word: string) =>
      name === word ? 5 : name.includes(word) ? 4 : own.includes(word) ? 3 : 2;
    const score = held.reduce((sum, word) => sum + weightOf(word), 0);
    return { table, columns: hits.map((hit) => hit.name), score };
  });
  return {
    found: ranked.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score),
    unknownWords: [...unknown],
  };
}
