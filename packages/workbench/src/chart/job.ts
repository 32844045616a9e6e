import { fitsIn } from "@kumiki/core/internal";
import { ToolError } from "@kumiki/core/subprocess";
import type { Query } from "../sql/query.js";
import { withSession } from "../sql/session.js";
import { columnsOf, selectText, type TextRow } from "../sql/text.js";
import type { Chart } from "./chart.js";

const MAX_ROWS = 20_000;
/** Rows up to this size come with the picture, so that the model can quote them without another query. */
const FIGURES_SIZE = 2000;

const WARNING = "INCOMPLETE DATA: only some of the rows were loaded, so these figures may be wrong.";

/** Draws a query's result as a PNG. */
export function drawQuery({ query, ...options }: { query: Query } & Omit<Chart, "columns" | "warning">) {
  return withSession(query, async (session) => {
    const described = await columnsOf(session);
    const rows: TextRow[] = [];
    for await (const batch of selectText(session, described)) {
      if (rows.push(...batch) > MAX_ROWS)
        throw new ToolError(`A chart takes at most ${MAX_ROWS} rows.`, { advice: "Group the rows first." });
    }
    const columns = described.map((column, at) => ({ ...column, texts: rows.map((row) => row[at] ?? null) }));
    const caveats = session.caveats();
    const { layOutChart } = await import("./chart.js");
    const { picture, notes } = await layOutChart({
      ...options,
      columns,
      warning: caveats.incomplete && WARNING,
    });
    return {
      png: picture.toPng(),
      rowCount: rows.length,
      figures: fitsIn(rows, FIGURES_SIZE) ? { columns: columns.map(({ name }) => name), rows } : undefined,
      caveats: { ...caveats, notes: [...notes, ...caveats.notes] },
    };
  });
}
