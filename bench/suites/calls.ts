import { app, interleave, type Launch, median, report, start, throughput, timed } from "../harness.js";
import { baseline, startUpstream } from "../lib/baselines.js";

async function measure(launch: Launch) {
  const server = await start(launch);
  const call = (index: number) => server.call("get-employee-info", { employeeId: `EMP-${index}` });
  const firstMs = server.startMs + (await timed(() => call(0)));
  await throughput(4000, 32, call);
  const perSecond = await throughput(12_000, 32, call);
  const latencies = [];
  for (let index = 0; index < 500; index++) latencies.push(await timed(() => call(index)));
  await server.stop();
  return { firstMs, perSecond, callMs: median(latencies) };
}

export default async function calls(): Promise<void> {
  const { env, close } = await startUpstream();
  const { ours, ...peers } = await interleave(
    {
      ours: () => measure(app("company", env)),
      "plain SDK server": () => measure(baseline("plain", env)),
      fastmcp: () => measure(baseline("fastmcp", env)),
    },
    3,
  ).finally(close);

  report(
    "Uncached calls over stdio",
    Object.entries(peers).flatMap(([peer, theirs]) => [
      {
        measure: "Calls a second, 32 in flight",
        ours: ours.perSecond,
        peer,
        theirs: theirs.perSecond,
        better: "higher" as const,
        target: 2,
      },
      { measure: "One call at a time, ms", ours: ours.callMs, peer, theirs: theirs.callMs },
      { measure: "Spawn to first answer, ms", ours: ours.firstMs, peer, theirs: theirs.firstMs },
    ]),
  );
}
