// Each stated limit, from just below it and from beyond it, with the app's memory capped.
import { mkdirSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Fault } from "@kumiki/sandbox";
import { type Arguments, times, type World } from "../lib/sample-calls.js";
import { type Client, connect, TRANSPORTS } from "./clients.js";
import { office } from "./office.js";
import { expectRecovery, type Phase } from "./phase.js";
import { runCommand } from "./subject.js";
import { count, eventually } from "./tally.js";
import { MB, type Trial } from "./trials.js";

const PEAK_CAP_MB = 800;
const ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)";

const nested = (depth: number): unknown => (depth > 0 ? [nested(depth - 1)] : 1);
const employees = (megabytes: number) =>
  `[${'{"id":"EMP-1234","name":"Taro Yamada","floor":12},'.repeat((megabytes * MB) / 50)}{}]`;

function* filler(megabytes: number) {
  yield '{"jsonrpc":"2.0","id":"large","method":"ping","params":{"filler":"';
  for (const piece of Array<Buffer>(megabytes).fill(Buffer.alloc(MB, "a"))) yield piece;
  yield '"}}';
}

function messageTrials({ call, send }: Client): Trial[] {
  const withBody = (body: unknown) => () => call("call-api", { operation: "none", body });
  const raw = (pieces: Iterable<string | Buffer>) => async () => ({
    text: JSON.stringify(await send(() => "a limit", pieces, "large")),
  });
  const deep = `{"jsonrpc":"2.0","id":"large","method":"tools/call","params":{"name":"call-api","arguments":{"body":${"[".repeat(MB)}${"]".repeat(MB)}}}}`;
  return [
    ["arguments under 1 MB", withBody("a".repeat(MB - 100)), /no operation/i],
    ["arguments over 1 MB", withBody("a".repeat(MB)), /limit of 1 MB/],
    ["64 levels", withBody(nested(63)), /no operation/i],
    ["65 levels", withBody(nested(64)), /limit of 64 levels/],
    ["a million levels", raw([deep]), /limit of 64 levels|limited to 1 MB/],
    // Over HTTP, the refusal may close the connection before the client has read it.
    ["a message of 1 GB", raw(filler(1024)), /too large|connection closed/],
  ];
}

function toolTrials({ call }: Client, { services }: World): Trial[] {
  const replying = (fault: () => Fault, args?: Arguments) => () => {
    services.company.inject(fault());
    return call("call-api", { operation: "listRooms", ...args }).finally(services.company.heal);
  };
  const json = (body: string) => ({ headers: { "content-type": "application/json" }, body });
  const query = (sql: string) => () => call("query-database", { sql, limit: 1e9 });
  const recipients = (total: number) => () =>
    call("line_broadcast", {
      user_ids: times(total, (index) => `U${String(index).padStart(32, "0")}`),
      message: "a",
      dry_run: true,
    });
  return [
    ["a reply of 31 MB", replying(() => json(employees(31))), /Taro Yamada/],
    ["a selection from 31 MB", replying(() => json(employees(31)), { select: "[0].name" }), /Taro Yamada/],
    [
      "one value of 31 MB",
      replying(() => json(`"${'a\\"'.repeat((31 * MB) / 3)}1234567890123456"`)),
      /"body":"a\\"a/,
    ],
    [
      "a reply of a million levels",
      replying(() => json("[".repeat(MB) + "]".repeat(MB))),
      /limit of 256 levels/,
    ],
    ["a reply of 33 MB", replying(() => "oversized"), /limit of 32 MB/],
    ["a compressed reply of 33 MB", replying(() => "gzip-bomb"), /limit of 32 MB/],
    ["endless redirects", replying(() => ({ status: 307, headers: { location: "rooms" } })), /307/],
    ["endless rows", query(`${ENDLESS} SELECT i FROM n`), /"truncated":true/],
    ["a value of 31 MB", query(`SELECT printf('%.*c', ${31 * MB}, 'a')`), /\[cut\]/],
    ["a value of 34 MB", query(`SELECT zeroblob(${34 * MB})`), /32 MB/],
    ["20,000 recipients", recipients(20_000), /"valid"/],
    ["20,001 recipients", recipients(20_001), /Invalid arguments/],
    ["a message of 900 KB", () => call("line_send_message", { message: "あ。".repeat(150_000) }), /LINE|5/],
    ["a question of 900 KB", () => call("microsoft_docs_search", { query: "a".repeat(900_000) }), /./],
  ];
}

function fileTrials(folder: string, { env: { INTERNAL_API_URL = "" } }: World): Trial[] {
  const run =
    (env: Record<string, string>, ...args: string[]) =>
    async () => ({ text: await runCommand(env, args) });
  function file(name: string, content: string | Buffer, size?: number): string {
    writeFileSync(join(folder, name), content);
    if (size) truncateSync(join(folder, name), size);
    return join(folder, name);
  }
  mkdirSync(join(folder, "documents"));
  file("documents/large.txt", "", 101 * MB);
  // What is checked is the size that an archive states, which must be credible for its compressed size.
  const archive = office.docx(times(200_000, Math.sqrt).join());
  archive.writeUInt32LE(201 * MB, archive.indexOf("PK\x01\x02") + 24);
  file("documents/bomb.docx", archive);
  const aliases = times(30, (level) => `a${level + 1}: &a${level + 1} [*a${level}, *a${level}]`);
  const laughs = file("laughs.yaml", `openapi: 3.0.3\npaths: {}\na0: &a0 [a]\n${aliases.join("\n")}`);
  const search = (spec: string) =>
    run({ INTERNAL_API_URL, INTERNAL_API_SPEC: spec }, "call", "search-api", "{}");
  const docs = { DOCS_DIR: join(folder, "documents"), KUMIKI_CACHE_DIR: folder };
  return [
    [
      "a document of 101 MB, and one that expands to 201 MB",
      run(docs, "index"),
      /^(?=.*100 MB)(?=.*200 MB)/s,
    ],
    ["a description of 65 MB", search(file("large.json", "", 65 * MB)), /limit of 64 MB/],
    ["a description of a billion aliases", search(laughs), /alias|operation/i],
    ["a config file of a billion aliases", run({}, "tools", "--config", laughs), /alias/i],
  ];
}

export const limits: Phase = async ({ world, folder }) => {
  let tried = 0;
  let peakMb = 0;
  async function attempt(trials: Trial[]): Promise<void> {
    for (const [limit, run, expected] of trials) {
      const { text } = await run();
      if (!expected.test(text)) count("broken promises", `${limit}: ${text}`);
      tried++;
    }
  }

  for (const transport of TRANSPORTS) {
    const client = await connect(transport, { ...world.env, KUMIKI_TIMEOUT_MS: "50000" });
    await attempt([...messageTrials(client), ...(transport === "stdio" ? toolTrials(client, world) : [])]);
    await expectRecovery(client, world, ["call-api", "query-database"]);
    peakMb = Math.max(peakMb, (await client.subject.vitals()).peakMb);
    await client.stop();
  }
  if (peakMb > PEAK_CAP_MB) count("memory growth", `a peak of ${peakMb.toFixed(0)} MB at the limits`);
  await attempt(fileTrials(folder, world));

  const hurried = await connect("stdio", { ...world.env, KUMIKI_TIMEOUT_MS: "3000" });
  const endless = () => hurried.call("query-database", { sql: `${ENDLESS} SELECT count(*) FROM n` });
  await attempt([["an endless query", endless, /timed out|stopped/]]);
  // Even an app that is killed in the middle of a query must leave nothing behind.
  await expectRecovery(hurried, world, ["query-database"]);
  void endless();
  await hurried.request("ping");
  await eventually(() => hurried.subject.members().length > 1);
  await hurried.subject.stop("SIGKILL");
  return `${tried} trials, with a peak of ${peakMb.toFixed(0)} MB`;
};
