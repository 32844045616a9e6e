import { setTimeout as sleep } from "node:timers/promises";
import { getOrInsert } from "../../maps.js";
import type { Services } from "../../runtime/services.js";
import type { Refusal } from "./types.js";

const MINUTE = 60_000;
/** A mistyped token is an ordinary event, so this many failures a minute are logged and answered at once. */
const FREE_FAILURES = 5;
const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 2000;
/** Past this many delayed answers for one address, the rest are refused at once, so that they hold no memory. */
const MOST_WAITING = 10;
const MOST_SOURCES = 1000;
/** The failures that get lines of their own in a minute. The rest are only counted, so that they cannot fill a disk. */
const MOST_LINES = { fromOneSource: 20, fromStrangers: 60, fromKnownPeople: 200 };
const MAX_REASON = 1000;

const STRANGER = { name: "unknown" };

/** What has failed in one minute. */
const emptyTally = () => ({
  sources: new Map<string, { count: number; waiting: number }>(),
  lines: { fromStrangers: 0, fromKnownPeople: 0 },
  unrecorded: 0,
});

function createFailedSignIns({ audit, log }: Services) {
  let current: ReturnType<typeof emptyTally> | undefined;

  const writeLine = ({ reason, caller = STRANGER }: Refusal, address?: string) =>
    audit?.record({ caller, tool: "sign-in", outcome: "refused", startedAt: Date.now(), reason, address });

  function endMinute(): void {
    if (current?.unrecorded)
      writeLine({ reason: `${current.unrecorded} more sign-ins failed within a minute` });
    current = undefined;
  }

  /** Logs a failure, and returns the count of its source: the person where one is known, or else the address. */
  function record(failure: Refusal, address: string | undefined) {
    if (!current) setTimeout(endMinute, MINUTE).unref();
    const tally = (current ??= emptyTally());
    const { caller, isQuiet } = failure;
    const from = `from ${address ?? "an unknown address"}`;
    const own = caller ? `by ${JSON.stringify(caller.name)} ${from}` : from;
    const name =
      tally.sources.has(own) || tally.sources.size < MOST_SOURCES ? own : "from many other addresses";
    const source = getOrInsert(tally.sources, name, () => ({ count: 0, waiting: 0 }));
    const count = ++source.count;

    const reason = failure.reason
      .slice(0, MAX_REASON)
      .replace(/\p{Cc}/gu, " ")
      .replace(/\.$/, "");
    const kind = caller ? "fromKnownPeople" : "fromStrangers";
    if (count <= MOST_LINES.fromOneSource && tally.lines[kind]++ < MOST_LINES[kind]) {
      writeLine({ reason, caller }, address);
      if (count <= FREE_FAILURES && !isQuiet) log(`A sign-in ${own} failed: ${reason}.`);
    } else tally.unrecorded++;
    // Only the 6th, the 10th, the 100th and so on are logged.
    if (!isQuiet && (count === FREE_FAILURES + 1 || /^10+$/.test(String(count))))
      log(`${count} sign-ins ${name} have failed within a minute.`);
    return source;
  }

  /**
   * Also slows guesses, by their address. A genuine token is never held up: behind a proxy everyone has the same
   * address, and a client renews an expired token only on a 401. It resolves to false when too many are waiting.
   */
  async function recordAndDelay(failure: Refusal, address: string | undefined): Promise<boolean> {
    const source = record(failure, address);
    if (failure.caller || source.count <= FREE_FAILURES) return true;
    if (source.waiting >= MOST_WAITING) return false;
    source.waiting++;
    await sleep(Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * (source.count - FREE_FAILURES)));
    source.waiting--;
    return true;
  }

  return {
    record: (failure: Refusal, address: string | undefined): void => void record(failure, address),
    recordAndDelay,
  };
}

const byServices = new WeakMap<Services, ReturnType<typeof createFailedSignIns>>();

/** Logs, audits and slows failed sign-ins. Its counts outlive a reload. */
export function failedSignInsOf(services: Services) {
  return getOrInsert(byServices, services, () => createFailedSignIns(services));
}
