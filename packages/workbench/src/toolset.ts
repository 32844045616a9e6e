import { type CallContext, defineToolset, lazy, messageOf } from "@kumiki/core/toolset";
// In a server that is bundled into one file, a child process must be recognised before the server starts.
import { engine, reader } from "./child/subprocess.js";
import { provider } from "./provider.js";
import { LINKS_PATH, settings as declarations } from "./settings.js";
import { drawChart } from "./tools/draw-chart.js";
import { exportTable } from "./tools/export-table.js";
import { queryTables } from "./tools/query-tables.js";
import { readFile } from "./tools/read-file.js";

const FIRST_SWEEP_MS = 30_000;
const SWEEP_EVERY_MS = 600_000;

const INSTRUCTIONS =
  "To count, total, join or hand over many rows, do not page through them: add saveAs to the call that reads " +
  "them, which keeps every row on the server as a table. Then run SQL across those tables with query-tables. " +
  "With no sql, it lists the person's files. export-table gives the person a spreadsheet. " +
  "If a result says complete: false, tell the person.";

/** The tools that query, export and chart saved tables. Serving it adds `saveAs` to other toolsets' tools. */
export const workbench = defineToolset({
  name: "workbench",
  description: "Tables and files on the server: SQL across systems, spreadsheets, charts and attachments",
  settings: declarations,
  setup(settings, scope) {
    if (!settings.enabled) return {};
    let sweeps: NodeJS.Timeout | undefined;
    const report = (error: unknown) => scope.log(`Expired tables could not be deleted: ${messageOf(error)}`);

    const { get: start, peek } = lazy(async () => {
      const [{ Backend }, { openStore }] = await Promise.all([
        import("./backend.js"),
        import("./storage/store.js"),
      ]);
      const store = await openStore(settings.s3Url, scope);
      store.sweep().catch(report);
      return new Backend(settings, scope, store, { engine, reader });
    });

    async function open(context: CallContext) {
      const backend = await start();
      await backend.lateSaves.get(context.callerId);
      return backend;
    }

    /** Tables expire even if nobody uses the workbench again. Opening it sweeps once by itself. */
    function sweepIn(ms: number): void {
      sweeps = setTimeout(() => {
        (peek()?.store.sweep() ?? start()).catch(report);
        sweepIn(SWEEP_EVERY_MS);
      }, ms).unref();
    }

    return {
      tools: [queryTables(open), exportTable(open), drawChart(open), readFile(open)],
      instructions: INSTRUCTIONS,
      workbench: (context) => provider(open, context),
      auxiliary: !settings.filesDir && !settings.s3Url,
      discardFiles: async (origin) =>
        (await import("./files/origins.js")).discardFiles(origin, (await start()).store),
      downloads: [
        {
          path: LINKS_PATH,
          get: async (rest, request) =>
            (await import("./links/links.js")).answerLink(rest, request, await start()),
        },
      ],
      check: async (context) => (await import("./check.js")).check(await start(), context),
      warm: () => sweepIn(FIRST_SWEEP_MS),
      async close() {
        clearTimeout(sweeps);
        await peek()?.close();
      },
    };
  },
});
