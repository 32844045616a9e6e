import { app, interleave, report, throughput } from "../harness.js";
import { baseline, startUpstream } from "../lib/baselines.js";
import { HTTP_ENV, startHttp } from "../lib/http-server.js";

type Server = Awaited<ReturnType<typeof startHttp>>;

const load = (server: Server, calls: number) =>
  throughput(calls, 32, (index) => server.call("get-employee-info", { employeeId: `EMP-${index}` }));

async function measure(starting: Promise<Server>) {
  const server = await starting;
  await load(server, 3000);
  return { perSecond: await load(server, 6000).finally(() => server.stop()) };
}

export default async function http(): Promise<void> {
  const upstream = await startUpstream();
  const env = { ...upstream.env, ...HTTP_ENV };
  const launch = (port: string) => app("company", env, ["--http", port]);
  const { old, modern, fastmcp } = await interleave(
    {
      old: () => measure(startHttp(launch)),
      modern: () => measure(startHttp(launch, "2026-07-28")),
      fastmcp: () => measure(startHttp((port) => baseline("fastmcp", env, [port]))),
    },
    3,
  );

  const server = await startHttp(launch);
  await load(server, 20_000);
  const early = server.memoryMb();
  await load(server, 180_000);
  const late = server.memoryMb();
  await server.stop();
  upstream.close();

  const beside = { peer: "fastmcp", theirs: fastmcp.perSecond, better: "higher" as const, target: 2 };
  report("Uncached calls over HTTP, with a bearer token and 32 in flight", [
    { measure: "Calls a second, 2025-06-18", ours: old.perSecond, ...beside },
    { measure: "Calls a second, 2026-07-28", ours: modern.perSecond, ...beside },
    { measure: "Memory after 20,000 calls, MB", ours: early },
    { measure: "Memory after 200,000 calls, MB", ours: late, target: early * 1.1 },
  ]);
}
