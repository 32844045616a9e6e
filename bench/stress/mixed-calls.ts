// Good calls to every tool, many at once, while every upstream misbehaves.
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { type Fault, type SandboxRequest, startServer } from "@kumiki/sandbox";
import { throughput } from "../harness.js";
import type { World } from "../lib/sample-calls.js";
import { type Client, connect } from "./clients.js";
import type { Random } from "./mutate.js";
import { expectRecovery, type Phase, sampleFor } from "./phase.js";
import { count, eventually, inspect } from "./tally.js";

const CALLS = 100_000;
const IN_FLIGHT = 96;
/** Compiled code and bounded caches still fill a little after the warm-up. */
const SPARE_MB = 16;
/** The database pool may have grown to its full size since. */
const SPARE_FILES = 12;
/** Costly tools come up less often than the usual 100 times a round. */
const WEIGHTS: Record<string, number> = {
  line_create_rich_menu: 1,
  line_list_rich_menus: 10,
  search_shops: 20,
};
/** Enough different searches to fill the cache of replies, whose filling is no leak. */
const CACHE_FILLERS = 130;
const FAULTS: Fault[] = [
  "hang",
  "drip",
  "reset",
  "cut",
  "garbage",
  "html",
  "wrong-shape",
  "act-then-reset",
  "act-then-hang",
  "act-then-500",
];

function chooseFault({ pick, oneIn }: Random, elsewhere: string, { target, headers }: SandboxRequest) {
  if (!oneIn(15)) return undefined;
  if (oneIn(2)) return pick(FAULTS);
  const echo = { message: `Refused ${target} for ${headers.authorization}` };
  const location = pick([target, elsewhere + target]);
  return oneIn(2)
    ? { status: pick([200, 400, 401, 404, 429, 500, 503]), json: echo }
    : { status: pick([301, 302, 303, 307, 308]), headers: { location } };
}

/** Injects faults until the returned function is called, and counts each write that lands twice. */
async function misbehave({ services }: World, random: Random): Promise<() => Promise<void>> {
  const elsewhere = await startServer(({ target, headers }) => {
    inspect(JSON.stringify([target, headers]), () => "a redirect to another origin");
    return { json: {} };
  });
  const sent = new Set<string>();
  const landed = (write: string) => (sent.has(write) ? count("duplicate sends", write) : sent.add(write));
  for (const service of Object.values(services)) {
    service.inject((request) => {
      const fault = chooseFault(random, elsewhere.url, request);
      const isSentOn = typeof fault === "object" && "headers" in fault;
      if (request.path.endsWith("/bookings") && request.method === "POST" && !isSentOn)
        landed(String(request.body));
      return fault;
    });
  }

  let isOver = false;
  const restarting = (async () => {
    while (!isOver) {
      await sleep(1500);
      await random.pick(Object.values(services)).restart(random.below(200));
    }
  })();
  return async () => {
    isOver = true;
    await restarting;
    for (const service of Object.values(services)) service.heal();
    for (const { to, messages } of services.line.delivered.splice(0))
      landed(`${to} ${String(messages[0]?.text)}`);
    await elsewhere.close();
  };
}

async function vitalsAtRest(client: Client) {
  await client.rest();
  return client.subject.vitals();
}

export const mixedCalls: Phase = async ({ world, random, folder, share }) => {
  const env = { ...world.env, KUMIKI_TIMEOUT_MS: "2000", KUMIKI_AUDIT_LOG: `${folder}/audit.log` };
  const clients = await Promise.all([connect("stdio", env), connect("HTTP", env)]);
  const tools = Object.keys(world.calls).flatMap((tool) => Array<string>(WEIGHTS[tool] ?? 100).fill(tool));
  const recover = () => Promise.all(clients.map((client) => expectRecovery(client, world)));
  let failed = 0;

  async function storm(calls: number): Promise<void> {
    const plan = Array.from({ length: calls }, () => [random.pick(clients), random.pick(tools)] as const);
    const calm = await misbehave(world, random);
    await throughput(calls, IN_FLIGHT, async (index) => {
      const [client, tool = ""] = plan[index] ?? [];
      if (!(await client?.call(tool, sampleFor(world, tool)))?.ok) failed++;
    });
    await calm();
    await recover();
  }

  await recover();
  for (const client of clients)
    await throughput(CACHE_FILLERS, 4, () => client.call("search_shops", sampleFor(world, "search_shops")));
  await storm(share(CALLS * 0.3));
  // Idle connections would hide a leak of as many files.
  await Promise.all(Object.values(world.services).map((service) => service.restart(0)));
  const before = await Promise.all(clients.map(vitalsAtRest));
  await storm(share(CALLS * 0.7));

  const growth = await Promise.all(
    clients.map(async (client, index) => {
      let now = await vitalsAtRest(client);
      const { liveMb, openFiles } = before[index] ?? now;
      const hasFewFiles = () => now.openFiles <= openFiles + SPARE_FILES;
      await eventually(async () => (now = await vitalsAtRest(client)) && hasFewFiles());
      const change = `${client.transport} ${liveMb.toFixed(0)} → ${now.liveMb.toFixed(0)} MB, ${openFiles} → ${now.openFiles} files`;
      if (!hasFewFiles()) count("open-file growth", change);
      if (now.liveMb > liveMb + SPARE_MB) count("memory growth", change);
      await client.stop();
      return change;
    }),
  );
  inspect(await readFile(env.KUMIKI_AUDIT_LOG, "utf8"), () => "the audit log");
  return `${share(CALLS)} calls, of which ${failed} gave an error; ${growth.join("; ")}`;
};
