import { setTimeout as sleep } from "node:timers/promises";
import { SettingsError } from "../errors.js";
import type { Instance, InstanceConfig } from "./instance.js";
import type { Services } from "./services.js";
import { instantiate } from "./setup.js";

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 15_000;

/** Repeats `attempt` at growing intervals. It gives up only on a `SettingsError`, which waiting cannot cure. */
async function untilItWorks<Result>(attempt: () => Result, signal: AbortSignal): Promise<Awaited<Result>> {
  for (let waitMs = FIRST_WAIT_MS; ; waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS)) {
    await sleep(waitMs, undefined, { signal, ref: false });
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof SettingsError) throw error;
    }
  }
}

/** Waits for an upstream that was down, and gives its instance with all of its tools. */
export async function whenBack(
  waiting: InstanceConfig | Instance,
  services: Services,
  signal: AbortSignal,
): Promise<Instance> {
  if (!("parts" in waiting)) return untilItWorks(() => instantiate(waiting, services), signal);
  const { missingTools, tools = [], ...parts } = waiting.parts;
  const missing = (await untilItWorks(() => missingTools?.(), signal)) ?? [];
  return { ...waiting, parts: { ...parts, tools: [...tools, ...missing] } };
}
