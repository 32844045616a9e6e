import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Observer } from "../../pipeline/observe.js";
import type { Principal } from "../../pipeline/principal.js";
import { rightOf } from "../../runtime/access.js";
import type { InstanceConfig } from "../../runtime/instance.js";
import type { Runtime } from "../../runtime/runtime.js";

/** The group whose members see every instance's metrics, without being able to use any. */
const MONITORING_GROUP = "metrics";
const SECONDS = [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10, 30];

export interface Metrics extends Observer {
  countResponse: (status: number) => void;
  countReload: (result: "ok" | "failed") => void;
  /** The answer to a scrape. It names only the instances that this caller may know of. */
  report: (runtime: Runtime, principal: Principal) => Promise<Response>;
}

/** Prometheus itself sets `instance` to the scraped address, so ours has another name. */
const labelOf = (instance: string) => ({ kumiki_instance: instance });

export function createMetrics(): Metrics {
  const registry = new Registry();
  const about = (name: string, help: string, ...labelNames: string[]) => ({
    name: `kumiki_${name}`,
    help,
    labelNames,
    registers: [registry],
  });
  const calls = new Counter(about("calls_total", "Calls that ended.", "kumiki_instance", "tool", "outcome"));
  const durations = new Histogram({
    ...about("call_duration_seconds", "How long calls took.", "kumiki_instance", "tool"),
    buckets: SECONDS,
  });
  const inFlight = new Gauge(about("calls_in_flight", "Calls that are running."));
  const up = new Gauge(
    about("instance_up", "0 while an instance waits for its upstream.", "kumiki_instance"),
  );
  const responses = new Counter(about("http_responses_total", "HTTP responses.", "status"));
  const reloads = new Counter(about("reloads_total", "Attempts to reload the configuration.", "result"));
  let running = 0;
  let watchesProcess = false;

  async function report({ instances, down }: Runtime, principal: Principal): Promise<Response> {
    // Watching the event loop costs a little, so a server that nobody scrapes does not.
    if (!watchesProcess) collectDefaultMetrics({ register: registry });
    watchesProcess = true;
    inFlight.set(running);
    up.reset();
    for (const { name } of instances) up.set(labelOf(name), 1);
    for (const { name } of down) up.set(labelOf(name), 0);
    const text = await registry.metrics();
    const headers = { "content-type": registry.contentType };

    const all: InstanceConfig[] = [...instances, ...down];
    const seesAll = principal.caller.groups.includes(MONITORING_GROUP);
    const visible = all.filter(({ access }) => seesAll || rightOf(access, principal) !== "none");
    if (visible.length === all.length) return new Response(text, { headers });
    const labels = visible.map(({ name }) => `kumiki_instance=${JSON.stringify(name)}`);
    const lines = text
      .split("\n")
      .filter((line) => !line.includes("kumiki_instance=") || labels.some((label) => line.includes(label)));
    const notice = `# Only your own instances are listed. The group "${MONITORING_GROUP}" sees all of them.`;
    return new Response([notice, ...lines].join("\n"), { headers });
  }

  return {
    begin(call, instance) {
      const startedAt = performance.now();
      // A resource's URI can hold any value, and each would be a new series.
      const tool = call.kind === "tool" ? call.tool : "resource";
      running++;
      return (outcome) => {
        running--;
        calls.inc({ kumiki_instance: instance, tool, outcome });
        durations.observe({ kumiki_instance: instance, tool }, (performance.now() - startedAt) / 1000);
      };
    },
    countResponse: (status) => responses.inc({ status }),
    countReload: (result) => reloads.inc({ result }),
    report,
  };
}
