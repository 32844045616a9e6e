import { type CallContext, defineTool, rich, z } from "@kumiki/core/toolset";
import type { Backend, OpenBackend } from "../backend.js";

async function locate(given: string, backend: Backend, context: CallContext) {
  const file = await (await import("../files/kept.js")).locateFile(given, backend, context);
  context.audit({ document: file.name });
  return file;
}

export const readFile = (open: OpenBackend) =>
  defineTool({
    name: "read-file",
    description: "Read a PDF, Office or Hangul document, sheet, mail or picture.",
    effect: "read",
    annotations: { openWorldHint: false },
    input: {
      file: z.string().min(1).describe("A result's file, or one of the person's that query-tables lists"),
      page: z.number().int().min(1).optional().describe("One page or slide"),
      offset: z.number().int().min(0).optional().describe("A result's nextOffset"),
      image: z.boolean().optional().describe("Show a PDF's page"),
      table: z.string().optional().describe("Sheet or heading, for saveAs"),
    },
    async run({ file, page, offset, image }, context) {
      const backend = await open(context);
      const reading = { file: await locate(file, backend, context), page, offset, image };
      const { data, jpeg } = await backend.readers.run("readText", reading, context.signal);
      if (!jpeg) return data;
      return rich(data, {
        images: [{ mimeType: "image/jpeg", base64: Buffer.from(jpeg).toString("base64") }],
      });
    },
    async *rows({ file, page, table }, context) {
      const backend = await open(context);
      const job = { file: await locate(file, backend, context), page, table, resume: context.resume };
      yield* backend.readers.stream("readTable", job, context.signal);
    },
  });
