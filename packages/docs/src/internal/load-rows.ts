import { type RowBatch, type RowsContext, ToolError } from "@kumiki/core/toolset";
import { isDocument } from "./library/catalog.js";
import { type FoundFile, type ReadRequest, whyNotRead } from "./library/read.js";
import type { ReadSettings } from "./reader/job.js";
import { type Reader, READER_LIMITS } from "./reader/subprocess.js";

/** A child that has read a large workbook holds much memory. */
const IDLE_MS = 3000;

/** Gives a table of a document as rows. The index holds only text, so the file is read again. */
export function createRowLoader(reader: Reader, { encoding, includeHidden }: ReadSettings) {
  const pool = reader.pool({ ...READER_LIMITS, idleMs: IDLE_MS });

  function load(
    { file, root }: FoundFile,
    { section, page }: ReadRequest,
    { signal, resume }: RowsContext,
  ): AsyncIterable<RowBatch> {
    // Only a file that the index serves is opened, so no path reaches what is excluded or withheld.
    if (!isDocument(file)) throw whyNotRead(file);
    if (!root) {
      throw new ToolError(
        "This server has the documents' index but not their files, so it cannot save a table.",
        {
          advice:
            "Leave saveAs out to read the text. The operator can set DOCS_DIR beside DOCS_OPENSEARCH_URL.",
        },
      );
    }
    const options = { table: section, page, resume, encoding, includeHidden };
    return pool.stream("loadRows", { root, path: file.path, options }, signal);
  }

  return { load, close: pool.close };
}
