import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { DOCUMENTS } from "./documents.js";

/** A temporary folder of invented documents, with a cache beside it. `close` removes both. */
export async function createSampleDocuments(): Promise<{
  env: Record<string, string>;
  close: () => Promise<void>;
}> {
  const home = await mkdtemp(join(tmpdir(), "kumiki-sample-"));
  const folder = join(home, "documents");
  for (const [path, text] of Object.entries(DOCUMENTS)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
  return {
    env: { DOCS_DIR: folder, KUMIKI_CACHE_DIR: join(home, "cache") },
    close: () => rm(home, { recursive: true, force: true, maxRetries: 3 }),
  };
}
