import { toRanges } from "@kumiki/core/internal";
import { type Records, ToolError } from "@kumiki/core/toolset";

export const OUTCOMES = ["done", "failed", "unknown", "notTried"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Row numbers from 1, as ranges such as `1-40, 42`. It holds no value of any row. */
type Entry = Record<Outcome, string> & { version: 1; busyUntil: number };

/**
 * What became of each row of one batch. It outlives the call, because a cancelled call or a crash has no result,
 * and the same call made again must not repeat a write.
 */
export class Journal {
  #at = 0;

  private constructor(
    private readonly records: Records,
    private readonly key: string,
    readonly outcomes: Outcome[],
  ) {}

  static async open(records: Records, key: string, rowCount: number): Promise<Journal> {
    const journal = new Journal(records, key, Array<Outcome>(rowCount).fill("notTried"));
    const stored = (await records.all()).find((one) => one.key === key);
    if (!stored) return journal;
    const entry = stored.value as Entry;
    if (entry.busyUntil > Date.now()) throw stillRunning();
    journal.#at = stored.at;
    for (const outcome of OUTCOMES) {
      for (const [, first, last = first] of entry[outcome].matchAll(/(\d+)(?:-(\d+))?/g))
        journal.outcomes.fill(outcome, Number(first) - 1, Number(last));
    }
    return journal;
  }

  /** Row numbers, from 1. */
  rowsThatAre(outcome: Outcome, outcomes = this.outcomes): number[] {
    return outcomes.flatMap((one, index) => (one === outcome ? index + 1 : []));
  }

  /** The rows in `sending` are stored as unknown, which is what they are if the server stops before it saves again. */
  async save(sending: number[] = [], busyUntil = 0): Promise<void> {
    const outcomes = [...this.outcomes];
    for (const row of sending) outcomes[row - 1] = "unknown";
    const ranges = OUTCOMES.map((outcome) => [
      outcome,
      toRanges(this.rowsThatAre(outcome, outcomes)).join(", "),
    ]);
    this.#at = Math.max(Date.now(), this.#at + 1);
    await this.records.put([
      {
        key: this.key,
        at: this.#at,
        value: { version: 1, busyUntil, ...(Object.fromEntries(ranges) as object) },
      },
    ]);
  }
}

export const stillRunning = (): ToolError =>
  new ToolError("An earlier call is still writing these rows.", {
    advice: "Wait for it to end, and then repeat this call.",
  });
