import { type CallContext, rich, type RichResult, ToolError } from "@kumiki/core/toolset";
import { isDrawable } from "@kumiki/formats";
import { type Reader, READER_LIMITS } from "./reader/subprocess.js";
import type { FoundFile, ReadRequest } from "./library/read.js";

/** Draws pages for callers, who share a few child processes. */
export function createViewer(reader: Reader) {
  const pool = reader.pool({ ...READER_LIMITS, memoryMb: 1024 });

  /** Only a file that the index lists is opened, so no path reaches what is excluded. */
  async function show(
    { file: { path }, root }: FoundFile,
    { page = 1 }: ReadRequest,
    context: CallContext,
  ): Promise<RichResult> {
    if (!isDrawable(path))
      throw new ToolError("Only PDF and picture files can be shown.", {
        advice: "Leave image out to read the text.",
      });
    if (!root) {
      throw new ToolError(
        "This server has the documents' index but not their files, so it cannot show them.",
        {
          advice:
            "Leave image out to read the text. The operator can set DOCS_DIR beside DOCS_OPENSEARCH_URL.",
        },
      );
    }
    const { jpeg, pageCount, notes } = await pool.run("draw", { root, path, page }, context.signal);
    const image = { mimeType: "image/jpeg", base64: Buffer.from(jpeg).toString("base64") };
    return rich({ path, page, pages: pageCount, ...(notes.length > 0 && { notes }) }, { images: [image] });
  }

  return { show, close: pool.close };
}
