import type { Arguments } from "../../lib/sample-calls.js";
import type { Client } from "../clients.js";

/** The workbench's calls as attempts for trials, by the holder of `token` if there is one. */
export function callsOf({ call }: Client, token?: string) {
  const calling = (tool: string, args: Arguments) => () => call(tool, args, token);
  return {
    calling,
    query: (sql: string, saveAs?: string) => calling("query-tables", { sql, saveAs }),
    discard: (...discard: string[]) => calling("query-tables", { discard }),
    load: (list: string, n?: number, saveAs: string | null = "loaded") =>
      calling("call-api", { operation: "GET /{list}", path: { list }, query: { n }, saveAs }),
    exporting: (sql: string, filename = "a.xlsx") => calling("export-table", { sql, filename }),
    chart: (type: string, sql: string) => calling("draw-chart", { type, sql }),
  };
}
