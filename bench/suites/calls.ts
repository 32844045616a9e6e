import { app, interleave, type Launch, median, report, start, throughput, timed } from "../harness.js";
import { baseline, startUpstream } from "../lib/baselines.js";
import type { Running } from "../lib/stdio-server.js";

const lookUp = (server: Running) => (index: number) =>
  server.call("get-employee-info", { employeeId: `EMP-${index}` });

async function firstCall(launch: Launch) {
  const server = await start(launch);
  const firstMs = server.startMs + (await timed(() => lookUp(server)(0)));
  await server.stop();
  return { firstMs };
}

/** A turn is short, because a shared machine's speed can change by half within seconds. */
async function turn(server: Running) {
  const call = lookUp(server);
  const perSecond = await throughput(3000, 32, call);
  const latencies = [];
  for (let index = 0; index < 100; index++) latencies.push(await timed(() => call(index)));
  return { perSecond, callMs: median(latencies) };
}

export default async function calls(): Promise<void> {
  const { env, close } = await startUpstream();
  const launches = [app("company", env), baseline("plain", env), baseline("fastmcp", env)];
  const servers = await Promise.all(launches.map(start));
  const contenders = <Item, Figures>(items: Item[], measure: (item: Item) => Figures) => {
    const [ours, plain, fastmcp] = items as [Item, Item, Item];
    return {
      ours: () => measure(ours),
      "plain SDK server": () => measure(plain),
      fastmcp: () => measure(fastmcp),
    };
  };

  try {
    const first = await interleave(contenders(launches, firstCall), 9);
    const warm = await interleave(contenders(servers, turn), 31);
    report(
      "Uncached calls over stdio",
      (["plain SDK server", "fastmcp"] as const).flatMap((peer) => [
        {
          measure: "Calls a second, 32 in flight",
          ours: warm.ours.perSecond,
          peer,
          theirs: warm[peer].perSecond,
          better: "higher" as const,
          target: 2,
        },
        { measure: "One call at a time, ms", ours: warm.ours.callMs, peer, theirs: warm[peer].callMs },
        {
          measure: "Spawn to first answer, ms",
          ours: first.ours.firstMs,
          peer,
          theirs: first[peer].firstMs,
        },
      ]),
    );
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    close();
  }
}
