// Every tool through stdio, HTTP and `call`, on a usual input and on one ten times its size.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { app, median, start, timed } from "../harness.js";
import { type Call, type Samples, startEverything } from "../lib/every-tool.js";
import { HTTP_ENV, startHttp } from "../lib/http-server.js";
import { printTable } from "../lib/report.js";
import { confirming } from "../lib/sample-calls.js";
import type { Running } from "../lib/stdio-server.js";

const SIZES = { usual: 10, "ten times": 100 };
const ROUNDS = 5;

const toolOf = (sample: string) => sample.replace(/ .*/, "");

const throughCommand =
  (env: Record<string, string>): Call =>
  async (tool, args) => {
    const command = app("kumiki", env, ["call", tool, JSON.stringify(args)]);
    const { stdout } = await promisify(execFile)(process.execPath, command.args, { env });
    return { structuredContent: stdout.startsWith("{") ? JSON.parse(stdout) : undefined };
  };

/** A tool that takes `saveAs` does quite other work with it, so it needs a sample for that too. */
async function assertAllSampled(server: Running, samples: Samples): Promise<void> {
  const { tools } = await server.request<{ tools: { name: string; inputSchema: { properties?: object } }[] }>(
    "tools/list",
  );
  const missing = tools
    .flatMap(({ name, inputSchema: { properties = {} } }) =>
      "saveAs" in properties ? [name, `${name} with saveAs`] : [name],
    )
    .filter((sample) => !(sample in samples));
  if (missing.length > 0) throw new Error(`bench/lib/every-tool.ts has no sample for ${missing.join(", ")}.`);
}

async function measure(size: number) {
  const { env, postWebhook, samplesFor, close } = await startEverything(size);
  const stdio = await start(app("kumiki", env));
  const http = await startHttp((port) => app("kumiki", { ...env, ...HTTP_ENV }, ["--http", port]));
  const overHttp: Call = (tool, args) => http.call(tool, args);
  const rows: { sample: string; figures: number[] }[] = [];
  try {
    const webhooks = [];
    for (let round = 0; round < ROUNDS; round++) webhooks.push(await timed(() => postWebhook(http.url)));
    rows.push({ sample: "LINE's webhook", figures: [Number.NaN, median(webhooks), Number.NaN, Number.NaN] });

    const [local, remote] = [await samplesFor(stdio.call), await samplesFor(overHttp)];
    await assertAllSampled(stdio, local);
    let turn = 0;
    for (const sample of Object.keys(local)) {
      const time = (call: Call, samples: Samples) => {
        const args = samples[sample]?.(++turn) ?? {};
        return timed(() => confirming(args, (each) => call(toolOf(sample), each)));
      };
      const runs = { stdio: [] as number[], http: [] as number[] };
      for (let round = 0; round <= ROUNDS; round++) {
        runs.stdio.push(await time(stdio.call, local));
        runs.http.push(await time(overHttp, remote));
      }
      const [first = 0, ...later] = runs.stdio;
      const byCommand = await time(throughCommand(env), local);
      rows.push({ sample, figures: [median(later), median(runs.http.slice(1)), first, byCommand] });
    }
  } finally {
    await Promise.all([stdio.stop(), http.stop()]);
    await close();
  }
  return rows;
}

export default async function tools(): Promise<void> {
  for (const [input, size] of Object.entries(SIZES)) {
    const rows = await measure(size);
    printTable(
      `Milliseconds for each tool, with its stand-in's time and any confirmation: ${input}`,
      ["Tool", "stdio", "HTTP", "First over stdio", "call"],
      rows
        .toSorted(({ figures: [, a = 0] }, { figures: [, b = 0] }) => b - a)
        .map(({ sample, figures }) => [
          sample,
          ...figures.map((ms) => (Number.isNaN(ms) ? "" : ms.toFixed(1))),
        ]),
    );
  }
}
