import { isNothing, type QueryResult, RowCollector, ROWS_BUDGET, toResult } from "@kumiki/core/internal";
import { noteOf } from "./caveats.js";
import type { Query } from "./query.js";
import { withSession } from "./session.js";
import { spellingNotes } from "./spelling-note.js";
import { evenDecimals } from "./values.js";

export interface Answer extends QueryResult {
  /** Present only when a table that was read lacks rows. */
  complete?: false;
}

export function answerQuery({ query, limit }: { query: Query; limit: number }) {
  return withSession(query, async ({ select, caveats }): Promise<{ answer: Answer; tables: string[] }> => {
    const { columns, batches } = await select();
    const { tables, incomplete } = caveats();
    const note = noteOf(caveats());
    const names = columns.map(({ name }) => name);
    const isDecimal = columns.map(({ type }) => type === "decimal");
    const collector = new RowCollector(names, { limit, budget: ROWS_BUDGET - JSON.stringify(note).length });
    for await (const batch of batches) {
      // Decimals are measured as strings, which they may yet become.
      for (const row of batch) {
        collector.add(
          row.map((value, index) => (isDecimal[index] && value !== null ? String(value) : value)),
        );
      }
      if (collector.full) break;
    }
    const rows = (collector.result.rows = evenDecimals(collector.result.rows, isDecimal));
    const ifNothing = isNothing(rows) ? spellingNotes(query) : [];
    return {
      answer: {
        ...toResult(collector.result, [note, ...ifNothing].join(" ").trim()),
        ...(incomplete && { complete: false }),
      },
      tables,
    };
  });
}
