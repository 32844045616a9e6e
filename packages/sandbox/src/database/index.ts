import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SAMPLE_SQL } from "./sample.js";

/** A temporary database of invented data. */
export interface SampleDatabase {
  /** The variables that point the database toolset at it. */
  env: Record<string, string>;
  /** Removes it. */
  close(): Promise<void>;
}

/** A real SQLite file of invented data in a temporary folder, which `close` removes. */
export async function createSampleDatabase(): Promise<SampleDatabase> {
  const { DatabaseSync } = await import("@photostructure/sqlite");
  const folder = await mkdtemp(join(tmpdir(), "kumiki-sample-"));
  const path = join(folder, "company.db");
  const file = new DatabaseSync(path);
  file.exec(`PRAGMA synchronous = OFF; BEGIN; ${SAMPLE_SQL} COMMIT;`);
  file.close();
  return {
    env: { INTERNAL_DB_URL: path },
    close: () => rm(folder, { recursive: true, force: true, maxRetries: 3 }),
  };
}
