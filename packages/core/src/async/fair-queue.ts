import { callerIdOf, onAbort } from "./deadline.js";

/** A limited number of slots that callers share. */
export interface FairQueue {
  /**
   * Runs `work` once a slot is free. If `signal` aborts during the wait, it throws the signal's reason. The slot
   * counts against the share of the caller whose signal it is, unless `owner` names another.
   */
  run: <Result>(signal: AbortSignal, work: () => Promise<Result>, owner?: string) => Promise<Result>;
}

interface Share {
  callerId: string | undefined;
  held: number;
  waiting: Set<() => void>;
}

/**
 * Shares `size` slots, such as connections, among callers. A caller gets another slot only while they hold fewer
 * than are free. So one caller can take half, the next half of the rest, and a newcomer rarely has to wait.
 */
export function createFairQueue(size: number): FairQueue {
  const shares = new Map<string | undefined, Share>();
  let free = size;

  const mayTake = ({ callerId, held }: Share) => free > (callerId === undefined ? 0 : held);

  function take(share: Share): void {
    share.held++;
    free--;
  }

  function wait(share: Share, signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const start = () => {
        stopListening();
        resolve();
      };
      const stopListening = onAbort(signal, () => {
        share.waiting.delete(start);
        forgetIfIdle(share);
        reject(signal.reason as Error);
      });
      share.waiting.add(start);
    });
  }

  /** The last share is kept, since the next work is likely to be the same caller's. */
  function forgetIfIdle({ callerId, held, waiting }: Share): void {
    if (held === 0 && waiting.size === 0 && shares.size > 1) shares.delete(callerId);
  }

  /** Gives free slots to the waiting callers who hold the fewest. */
  function handOut(): void {
    for (;;) {
      let next: Share | undefined;
      for (const share of shares.values())
        if (share.waiting.size > 0 && mayTake(share) && share.held < (next?.held ?? size)) next = share;
      const start = next?.waiting.values().next().value;
      if (!next || !start) return;
      next.waiting.delete(start);
      take(next);
      // Moving to the back of the map makes callers with equal shares take turns.
      shares.delete(next.callerId);
      shares.set(next.callerId, next);
      start();
    }
  }

  return {
    async run(signal, work, callerId = callerIdOf(signal)) {
      signal.throwIfAborted();
      const share = shares.get(callerId) ?? { callerId, held: 0, waiting: new Set() };
      shares.set(callerId, share);
      if (share.waiting.size === 0 && mayTake(share)) take(share);
      else await wait(share, signal);
      try {
        return await work();
      } finally {
        share.held--;
        free++;
        forgetIfIdle(share);
        handOut();
      }
    },
  };
}
