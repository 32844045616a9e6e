import type { Finding } from "../define/toolset.js";
import { examine } from "../runtime/examine.js";
import { instantiate, type Placement } from "../runtime/instance.js";
import type { Services } from "../runtime/services.js";
import { explainLack, givenValues } from "../settings/resolve.js";
import type { Invocation } from "./app.js";
import { makePlan } from "./plan.js";

const LABELS = { ok: "ok  ", warn: "warn", fail: "FAIL" };

async function examinePlacement(placement: Placement, services: Services): Promise<Finding[]> {
  const { settings, options } = placement.toolset;
  const given = givenValues(settings, options, placement.env);
  const set = Object.entries(settings).flatMap(([key, { env }]) => (given[key] === undefined ? [] : [env]));
  return examine(async (context) => {
    const { parts } = await instantiate(placement, services);
    const accepted: Finding[] =
      set.length > 0 ? [{ level: "ok", message: `Settings: ${set.join(", ")}` }] : [];
    try {
      return [...accepted, ...((await parts.check?.(context)) ?? [])];
    } finally {
      await parts.close?.();
    }
  }, services);
}

async function examineShared(services: Services): Promise<Finding[]> {
  const { audit, settings, tokens } = services;
  const passing = (message: string, attempt: () => unknown) =>
    examine(async () => {
      await attempt();
      return [{ level: "ok", message }];
    }, services);
  return [
    ...(audit ? await passing("The audit log can be written.", () => audit.assertWritable()) : []),
    ...(settings.redisUrl ? await passing("Redis answers.", () => tokens.take("doctor")) : []),
  ];
}

export async function doctor(invocation: Invocation): Promise<number> {
  const plan = await makePlan(invocation);
  const { services, placements, unconfigured } = plan;
  const reports = await Promise.all([
    ...placements.map(
      async (placement) => [placement.name, await examinePlacement(placement, services)] as const,
    ),
    examineShared(services).then((findings) => ["shared", findings] as const),
  ]).finally(() => Promise.all([plan.close(), services.state.close()]));

  if (services.sample) console.log("Checking invented sample data (--demo).\n");
  for (const [name, findings] of reports) {
    const lines = findings.map(
      ({ level, message }) => `  ${LABELS[level]}  ${message.replaceAll("\n", "\n        ")}`,
    );
    if (lines.length > 0) console.log([name, ...lines, ""].join("\n"));
  }
  for (const { name, lack } of unconfigured) console.log(`Not configured: ${explainLack(name, lack)}\n`);

  const findings = reports.flatMap(([, found]) => found);
  const nothingSet = findings.length === 0 && unconfigured.length > 0;
  return nothingSet || findings.some(({ level }) => level === "fail") ? 1 : 0;
}
