import { randomBytes } from "node:crypto";
import type { Column } from "@kumiki/core/toolset";
import type { ResultColumn, Session } from "./session.js";

/** A row as DuckDB writes it in text, which loses no digit, decimal place or zone. */
export type TextRow = (string | null)[];

/** DuckDB names an expression after its own spelling of it, such as `count_star()` or `sum("金額")`. */
const asHeading = (name: string) =>
  name.replaceAll("count_star()", "count").replace(/(?<=^\w+\((?:DISTINCT )?)"([^"]+)"(?=\)$)/, "$1");

/** The columns of the caller's statement as a person should see them, without running it. A repeated name gets a number. */
export const columnsOf = async ({ sql, select }: Session): Promise<ResultColumn[]> =>
  (await select(`SELECT * FROM (${sql}) LIMIT 0`)).columns.map((column) => ({
    ...column,
    name: asHeading(column.name),
  }));

/** SQL for the text of a column, which it finds by position. */
export const textOf = ({ type }: Column, index: number): string =>
  type === "json" ? `to_json(#${index + 1})::VARCHAR` : `#${index + 1}::VARCHAR`;

/** Fetching a text from DuckDB costs far more than splitting one, so each row comes as one. */
export async function* selectText({ sql, select }: Session, columns: Column[]): AsyncGenerator<TextRow[]> {
  // These are random, so no value can contain them.
  const [separator = "", nothing = ""] = ["\u001f", "\u001e"].map(
    (mark) => mark + randomBytes(8).toString("base64url"),
  );
  const texts = columns.map((column, index) => `coalesce(${textOf(column, index)}, '${nothing}')`);
  const { batches } = await select(`SELECT concat_ws('${separator}', ${texts.join()}) FROM (${sql})`);
  for await (const rows of batches)
    yield rows.map(([row]) =>
      String(row)
        .split(separator)
        .map((text) => (text === nothing ? null : text)),
    );
}
