import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Reply } from "@kumiki/sandbox";
import { type Client, connect } from "../clients.js";
import type { Random } from "../mutate.js";
import type { Phase, Stage } from "../phase.js";
import { count } from "../tally.js";
import { createTrials } from "../trials.js";
import { callerTrials, TOKENS } from "./callers.js";
import { callsOf } from "./calls.js";
import { fileTrials } from "./files.js";
import {
  deadlineTrials,
  handOverTrials,
  loadTrials,
  queryTrials,
  quotaTrials,
  slowTrials,
} from "./limits.js";
import { SOUND_LISTS, startUpstream, type Upstream } from "./upstream.js";

/** The server, one child at its limit of 2 GB, and the idle ones beside it. */
const CAP_MB = 3500;

const SQL = [
  'SELECT name, sum(id) AS "4月" /* a */ FROM (VALUES (1, 2)) t(id, name) WHERE id IN (1, 2) GROUP BY ALL; -- b',
  "PIVOT (SELECT 1 AS name) ON name USING count(*)",
  "SELECT {'a': [1.50, NULL]}, DATE '2026-04-01', INTERVAL 1 DAY, '\\x00'::BLOB, TIMESTAMPTZ '2026-04-01 09:00+09'",
];

/** A damaged link stays a query, so that it cannot lead to another host. */
function damagePage(random: Random, { json, headers }: Reply): Reply {
  const link =
    headers?.link &&
    `<?${random
      .text(headers.link.slice(2))
      .replace(/[^ -~]/g, "")
      .slice(0, 8000)}`;
  const body = JSON.stringify(random.value(json)).replace(/(?<=nextLink":")(?!\?)/, "?");
  return { body, headers: { "content-type": "application/json", ...(link && { link }) } };
}

async function fuzzPages(client: Client, upstream: Upstream, { random, share }: Stage): Promise<string> {
  const { load } = callsOf(client);
  const lists = Object.keys(SOUND_LISTS);
  upstream.inject(() => (random.oneIn(2) ? { alter: (reply) => damagePage(random, reply) } : undefined));
  for (let turn = 0; turn < share(300); turn++) await load(random.pick(lists), undefined, "damaged")();
  upstream.heal();
  for (const list of lists) {
    const { text } = await load(list)();
    if (!text.includes('"rowCount":300,"complete":true'))
      count("broken promises", `Paging by ${list}: ${text}`);
  }
  return `${share(300)} loads of damaged pages`;
}

/** DuckDB's parser takes exponential time over unclosed brackets, so the client must have a short deadline. */
async function fuzzSql(client: Client, { random, share }: Stage): Promise<string> {
  const { query } = callsOf(client);
  for (let turn = 0; turn < share(600); turn++)
    await query(random.text(random.pick(SQL)), random.oneIn(4) ? "derived" : undefined)();
  return `${share(600)} damaged statements`;
}

export const workbench: Phase = async (stage) => {
  const { folder, isShort } = stage;
  const upstream = await startUpstream();
  const trials = createTrials(stage, CAP_MB);
  const envOf = (name: string) => ({
    ...upstream.env,
    KUMIKI_CACHE_DIR: join(folder, name),
    KUMIKI_DATA_DIR: join(folder, name),
    KUMIKI_FILES_DIR: join(folder, "files"),
    KUMIKI_TIMEOUT_MS: "600000",
  });

  const config = join(folder, "kumiki.json");
  const tokens = Object.entries(TOKENS).map(([name, token]) => ({
    name,
    sha256: createHash("sha256").update(token).digest("hex"),
  }));
  writeFileSync(config, JSON.stringify({ tokens }));
  const team = await connect("HTTP", envOf("team"), { args: ["--config", config] });
  await trials.run(team, [...queryTrials(team), ...loadTrials(team), ...handOverTrials(team)]);
  if (!isShort) await trials.run(team, slowTrials(team));
  await trials.run(team, await callerTrials(team));
  await team.stop();

  const own = await connect("stdio", envOf("own"));
  await trials.run(own, fileTrials(own, join(folder, "files"), isShort));
  const pages = await fuzzPages(own, upstream, stage);
  await own.stop();

  const quota = { KUMIKI_WORKBENCH_MAX_ROWS: "20000", KUMIKI_WORKBENCH_MAX_MB: "8" };
  const cramped = await connect("stdio", { ...envOf("cramped"), ...quota });
  await trials.run(cramped, quotaTrials(cramped));
  await cramped.stop();

  const hurried = await connect("stdio", { ...envOf("hurried"), KUMIKI_TIMEOUT_MS: "2000" });
  await trials.run(hurried, deadlineTrials(hurried));
  const statements = await fuzzSql(hurried, stage);
  await hurried.stop();
  await upstream.close();
  return `${trials.summary()}; ${pages} and ${statements}`;
};
