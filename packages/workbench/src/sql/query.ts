import type { TableEntry } from "../storage/entries.js";

/** A caller's statement with all that a child process needs to run it. */
export interface Query {
  sql: string;
  params: unknown[];
  /** All of the caller's tables. Those that the statement may mean have the path of their rows. */
  tables: (TableEntry & { path?: string | undefined })[];
  root: string;
  /** An empty folder for this job, which is deleted afterwards. */
  scratch: string;
}

export type QueryTable = Query["tables"][number];
