import {
  type CallContext,
  defineToolset,
  lazy,
  namesCaller,
  setting,
  SettingsError,
  z,
} from "@kumiki/core/toolset";
import { callerSettings } from "./caller-settings.js";
import { describeDatabase } from "./describe-database.js";
import { locate } from "./location.js";
import { queryDatabase } from "./query-database.js";
import type { SavedQueries } from "./saved/tools.js";
// In a server that is bundled into one file, SQLite's child process must be recognised before the server starts.
import { sqliteProcess } from "./sqlite/process.js";

const USE =
  "Find tables and columns with describe-database before you write SQL for query-database, and let SQL do the counting. " +
  "To join a database result with other systems' data or to export it, keep it with saveAs.";
const USE_SAVED =
  "Saved queries hold the company's own definitions, so prefer one that fits to query-database.";
const AS_CALLER =
  "Database queries run as the person who calls, so rows and totals cover only what that person may see.";

/** The tools that describe a SQL database and run read-only queries on it. */
export const database = defineToolset({
  name: "database",
  description: "Read-only SQL on PostgreSQL, MySQL, MariaDB or SQLite",
  settings: {
    url: {
      env: "INTERNAL_DB_URL",
      path: true,
      schema: z.string(),
      description: "A postgres:// or mysql:// URL with a reader account, or the path of a SQLite file",
    },
    allowPrivileged: {
      env: "INTERNAL_DB_ALLOW_PRIVILEGED",
      schema: setting.flag().default(false),
      description: "Accepts a superuser or similar account. For local development only; writes stay refused",
    },
    trusted: {
      env: "INTERNAL_DB_TRUSTED",
      schema: setting.list().default([]),
      description: "Views and functions that queries may use although the guard would refuse what is in them",
    },
    ...callerSettings,
    queries: {
      env: "INTERNAL_DB_QUERIES",
      path: true,
      schema: setting.path().optional(),
      description: "A folder of .sql files, each of which is served as a tool",
    },
  },
  setup({ url, queries, ...options }, scope) {
    const location = locate(url);
    if (location.engine !== "SQLite" && location.password)
      scope.addSecret(location.password, { errorsOnly: true });
    if ((options.role || options.sessionSettings) && location.engine !== "PostgreSQL") {
      throw new SettingsError(
        `INTERNAL_DB_ROLE and INTERNAL_DB_SESSION_SETTINGS need PostgreSQL, and this is ${location.engine}.`,
        {
          advice:
            "Remove them. On any engine, a saved query in INTERNAL_DB_QUERIES can take the caller's identity.",
        },
      );
    }

    const { get: open, peek } = lazy(async () =>
      (await import("./database.js")).openDatabase(location, { ...options, sqliteProcess }),
    );
    const tools = [queryDatabase(open, location.engine), describeDatabase(open)];
    const partsWith = (saved?: SavedQueries) => ({
      // Saved queries are only known at run time, so they have no part in the toolset's type.
      tools: [...tools, ...((saved?.tools ?? []) as never[])],
      instructions: [
        USE,
        saved?.tools.length && USE_SAVED,
        namesCaller(JSON.stringify([options.role, options.sessionSettings])) && AS_CALLER,
      ]
        .filter(Boolean)
        .join(" "),
      check: async (context: CallContext) => (await open()).check(context, saved?.check),
      close: async () => peek()?.close(),
    });
    if (!queries) return partsWith();

    return import("./saved/tools.js").then(async ({ savedQueries }) => {
      const saved = await savedQueries(
        queries,
        location.engine,
        tools.map(({ name }) => name),
        open,
      );
      for (const problem of saved.problems) scope.log(problem);
      return partsWith(saved);
    });
  },
});
