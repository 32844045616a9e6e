import { setTimeout as sleep } from "node:timers/promises";
import { createSequence } from "../../async/in-order.js";
import { SettingsError } from "../../errors.js";
import { describeError } from "../../pipeline/errors.js";
import { createRuntime, type Runtime } from "../../runtime/runtime.js";
import type { App } from "../app.js";
import type { Plan } from "../plan.js";
import { createMetrics } from "../telemetry/metrics.js";
import type { Peer } from "./body.js";
import { createRoutes, type Listener } from "./routes.js";

const DRAIN_POLL_MS = 100;

/** What one reading of the configuration serves. */
interface Generation {
  runtime: Runtime;
  routes: Awaited<ReturnType<typeof createRoutes>>;
  /** Requests whose response has not begun. */
  unanswered: number;
}

/** The routes of a shared server, which can be replaced while calls are in flight. */
export async function createReloadingRoutes(app: App, first: Runtime, plan: Plan, listener: Listener = {}) {
  const { services } = first;
  const metrics = createMetrics();
  const running = new Set<symbol>();
  services.observers.push(metrics, {
    begin() {
      // A symbol stands for the call, because V8 keeps a busy set's old members in memory for a while.
      const call = Symbol();
      running.add(call);
      return () => running.delete(call);
    },
  });

  async function serve(runtime: Runtime, from: Plan): Promise<Generation> {
    const routes = await createRoutes(app, runtime, from, { ...listener, metrics });
    return { runtime, routes, unanswered: 0 };
  }

  let current = await serve(first, plan);
  const inOrder = createSequence();
  const retiring = new Set<Generation>();

  async function close(generation: Generation): Promise<void> {
    await generation.routes.close();
    await generation.runtime.closeToolsets();
  }

  async function retire(old: Generation): Promise<void> {
    retiring.add(old);
    const pause = () => sleep(DRAIN_POLL_MS, undefined, { ref: false });
    while (old.unanswered > 0) await pause();
    // A call that reports progress goes on after its response has begun.
    await pause();
    const calls = [...running];
    while (calls.some((call) => running.has(call))) await pause();
    await pause();
    if (retiring.delete(old)) await close(old);
  }

  async function replace(): Promise<void> {
    const before = { settings: services.settings, instructions: services.instructions };
    let runtime: Runtime | undefined;
    try {
      const next = await plan.reread();
      runtime = await createRuntime(app.name, next.configs, services);
      const [old, generation] = [current, await serve(runtime, next)];
      current = generation;
      void retire(old);
      runtime.warm();
      metrics.countReload("ok");
      services.log(`${app.name}: reloaded.`);
    } catch (error) {
      Object.assign(services, before);
      await runtime?.closeToolsets();
      metrics.countReload("failed");
      const reason = describeError(error, services.redactor);
      throw new SettingsError(`${app.name}: not reloaded, so the earlier configuration stays.\n${reason}`);
    }
  }

  return {
    async fetch(request: Request, peer?: Peer): Promise<Response> {
      const generation = current;
      generation.unanswered++;
      const response = await generation.routes.fetch(request, peer);
      generation.unanswered--;
      metrics.countResponse(response.status);
      return response;
    },
    /** Reads the files again. It throws, and changes nothing, if one of them is bad. */
    reload: () => inOrder(replace),
    /** The longest that a call may take. */
    longestCallMs: () =>
      Math.max(
        services.timeoutMs,
        ...Array.from(current.runtime.viewFor().tools.values(), (tool) => tool.timeoutMs),
      ),
    close: () =>
      inOrder(async () => {
        const all = [current, ...retiring];
        retiring.clear();
        await Promise.all(all.map(close));
      }),
  };
}
