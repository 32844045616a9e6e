// Tries limits one after another, while the app's memory is capped and someone else goes on calling it.
import { setTimeout as sleep } from "node:timers/promises";
import type { Client, Outcome } from "./clients.js";
import type { Stage } from "./phase.js";
import { count } from "./tally.js";

export const MB = 2 ** 20;
export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

/** Nobody else is answered during a turn of the event loop. */
const LONGEST_TURN_MS = 1000;
const WATCH_EVERY_MS = 250;

/** What `attempt` gives must match `expected`. */
export type Trial = [limit: string, attempt: () => Promise<Pick<Outcome, "text">>, expected: RegExp];

/** Makes several attempts in turn, and gives their texts as lines. */
export const inTurn =
  (...attempts: Trial[1][]): Trial[1] =>
  async () => {
    const texts = [];
    for (const attempt of attempts) texts.push((await attempt()).text);
    return { text: texts.join("\n") };
  };

/** `capMb` is for the app and its children together. Past it they are killed, which counts as a crash too. */
export function createTrials({ report }: Stage, capMb: number) {
  let [tried, peakMb, longestTurnMs] = [0, 0, 0];

  /** Gives the most memory that it saw. */
  async function watch({ subject, request }: Client, limit: string, ended: AbortSignal): Promise<number> {
    let mostMb = 0;
    const pings = [];
    do {
      pings.push(request("ping"));
      mostMb = Math.max(mostMb, subject.totalMb());
      if (mostMb > capMb) {
        count("memory growth", `${mostMb.toFixed(0)} MB during ${limit}`);
        subject.child.kill("SIGKILL");
        break;
      }
    } while (await sleep(WATCH_EVERY_MS, true, { signal: ended }).catch(() => false));
    const failed = (await Promise.all(pings)).find(({ result }) => !result);
    if (failed) count("stalled calls", `${JSON.stringify(failed)} during ${limit}`);
    return mostMb;
  }

  async function attempt(client: Client, [limit, run, expected]: Trial): Promise<void> {
    const [startedAt, end] = [Date.now(), new AbortController()];
    const [{ text }, mb] = await Promise.all([
      run().finally(() => end.abort()),
      watch(client, limit, end.signal),
    ]);
    const turnMs = client.subject.takeLongestTurnMs();
    if (!expected.test(text)) count("broken promises", `${limit}: ${text}`);
    if (turnMs > LONGEST_TURN_MS)
      count("stalled calls", `The main thread was busy for ${turnMs} ms during ${limit}`);
    report(
      `${limit}: ${Date.now() - startedAt} ms, ${mb.toFixed(0)} MB, a turn of ${turnMs} ms: ${text.slice(0, 100)}`,
    );
    [tried, peakMb, longestTurnMs] = [tried + 1, Math.max(peakMb, mb), Math.max(longestTurnMs, turnMs)];
  }

  return {
    async run(client: Client, trials: Trial[]): Promise<void> {
      // Nobody is waiting yet while the app starts.
      client.subject.takeLongestTurnMs();
      for (const trial of trials) await attempt(client, trial);
    },
    summary: () =>
      `${tried} trials, with a peak of ${peakMb.toFixed(0)} MB and a longest turn of ${longestTurnMs} ms`,
  };
}

export type Trials = ReturnType<typeof createTrials>;
