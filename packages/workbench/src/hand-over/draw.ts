import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type CallContext, rich } from "@kumiki/core/toolset";
import type { Backend } from "../backend.js";
import { safeStem } from "./file-name.js";
import { handOver } from "./hand-over.js";
import type { Chart } from "../chart/chart.js";

const PNG = "image/png";

export function drawChart(
  args: { sql: string; params?: unknown[] | undefined } & Pick<Chart, "type" | "title" | "stacked">,
  backend: Backend,
  context: CallContext,
) {
  const { type, title, stacked } = args;
  return backend.withQuery(args, context, async (query) => {
    const { png, figures, ...drawn } = await backend.pool.run(
      "drawQuery",
      { query, type, title, stacked },
      context.signal,
    );
    const path = join(query.scratch, "chart");
    await writeFile(path, png);
    const name = `${safeStem(title ?? "", "chart")}.png`;
    const result = await handOver({ ...drawn, name, path, mediaType: PNG }, backend, context);
    return rich(
      { ...result, ...figures },
      { images: [{ mimeType: PNG, base64: Buffer.from(png).toString("base64") }] },
    );
  });
}
