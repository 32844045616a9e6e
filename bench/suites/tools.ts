// Every tool through stdio, HTTP and `call`, on a small input and on one ten times the usual size.
import { execFile } from "node:child_process";
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { DatabaseSync } from "@photostructure/sqlite";
import { startHotPepper } from "@kumiki/sandbox/hotpepper";
import { webhookRequest } from "@kumiki/sandbox/line";
import { app, median, start, timed } from "../harness.js";
import { HTTP_ENV, startHttp } from "../lib/http-server.js";
import { printTable } from "../lib/report.js";
import { type Arguments, confirming, PROSE, startWorld, times, type World } from "../lib/sample-calls.js";

/** The usual size is 10: ten results, or a message of ten lines. */
const SIZES = { small: 1, large: 100 };
const ROUNDS = 7;

type Call = (tool: string, args: Arguments) => Promise<{ structuredContent?: unknown }>;

/** Many tools take next to no arguments, and their work depends on what there is to read. */
async function enlarge({ env, services }: World): Promise<() => Promise<void>> {
  const { DOCS_DIR = "", INTERNAL_DB_URL = "", INTERNAL_API_SPEC = "" } = env;
  times(2000, (index) =>
    writeFileSync(join(DOCS_DIR, `${index}.md`), `# 手順 ${index}\n\n${PROSE.repeat(20)}`),
  );
  appendFileSync(join(DOCS_DIR, "runbook/障害対応.md"), `\n## 付録\n\n${PROSE.repeat(20)}`.repeat(200));

  const database = new DatabaseSync(INTERNAL_DB_URL);
  database.exec(
    `BEGIN; ${times(500, (index) => `CREATE TABLE t${index} (id, owner REFERENCES employees);`).join("")} COMMIT`,
  );
  database.close();

  const description = (await (await fetch(INTERNAL_API_SPEC)).json()) as { paths: Arguments };
  const paths = JSON.stringify(description.paths);
  times(250, (copy) =>
    Object.assign(description.paths, JSON.parse(paths.replace(/(?<="operationId":"|"\/)/g, `v${copy}`))),
  );
  env.INTERNAL_API_SPEC = join(DOCS_DIR, "../openapi.json");
  writeFileSync(env.INTERNAL_API_SPEC, JSON.stringify(description));

  const staff = times(2000, (index) => ({ id: `EMP-${index}`, name: "山田 太郎", title: PROSE }));
  services.company.inject(({ path }) => (path.endsWith("/employees") ? { json: staff } : undefined));

  const hotPepper = await startHotPepper({ shops: times(1000, () => ({})) });
  Object.assign(env, hotPepper.env);
  return hotPepper.close;
}

/** Contacts come only from webhooks. */
async function addContacts(url: string, { services }: World, total: number): Promise<void> {
  const follow = (userId: string) => ({
    type: "follow",
    timestamp: Date.now(),
    source: { type: "user", userId },
  });
  const friends = [...services.line.account.friends.keys()].slice(0, total);
  await fetch(webhookRequest(`${url}/line/webhook`, friends.map(follow)));
}

const throughCommand =
  (env: Record<string, string>): Call =>
  async (tool, args) => {
    const command = app("kumiki", env, ["call", tool, JSON.stringify(args)]);
    const { stdout } = await promisify(execFile)(process.execPath, command.args, { env });
    return { structuredContent: stdout.startsWith("{") ? JSON.parse(stdout) : undefined };
  };

async function measure(input: string, size: number) {
  const world = await startWorld();
  const closeMore = size > 1 ? await enlarge(world) : undefined;
  const stdio = await start(app("kumiki", world.env));
  const http = await startHttp((port) => app("kumiki", { ...world.env, ...HTTP_ENV }, ["--http", port]));
  const rows = [];
  try {
    await addContacts(http.url, world, size * 20);
    let turn = 0;
    for (const [tool, sample] of Object.entries(world.calls)) {
      const time = (call: Call) => {
        const args = sample(size, ++turn);
        return timed(() => confirming(args, (each) => call(tool, each)));
      };
      const runs = { stdio: [] as number[], http: [] as number[] };
      for (let round = 0; round <= ROUNDS; round++) {
        runs.stdio.push(await time(stdio.call));
        runs.http.push(await time((...call) => http.call(...call)));
      }
      const [first = 0, ...later] = runs.stdio;
      const figures = [
        median(later),
        median(runs.http.slice(1)),
        first,
        await time(throughCommand(world.env)),
      ];
      rows.push({ tool, input, figures });
    }
  } finally {
    await Promise.all([stdio.stop(), http.stop()]);
    await Promise.all([world.close(), closeMore?.()]);
  }
  return rows;
}

export default async function () {
  const rows = [];
  for (const [input, size] of Object.entries(SIZES)) rows.push(...(await measure(input, size)));
  printTable(
    "Milliseconds for each tool, worst first, with its stand-in's time and any confirmation",
    ["Tool", "Input", "stdio", "HTTP", "First over stdio", "call"],
    rows
      .toSorted(({ figures: [a = 0] }, { figures: [b = 0] }) => b - a)
      .map(({ tool, input, figures }) => [tool, input, ...figures.map((ms) => ms.toFixed(1))]),
  );
}
