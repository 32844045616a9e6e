import { LONG_TURN_MS, rest, restOf } from "../../async/rest.js";

/** What one sender may begin in a turn. It is about 50 small requests, or a single large one. */
const TURN_BYTES = 32 * 1024;
/** What even an empty request counts as. */
const REQUEST_BYTES = 512;
/** Measuring a turn costs a system call, which one that starts with a request this small is spared. */
const SMALL_REQUEST_BYTES = 4096;

interface Sender {
  bytesLeft: number;
  waiting: { bytes: number; begin: () => void }[];
}

/**
 * Shares the main thread among senders. Parsing and checking a request cannot be interrupted, so a sender begins only
 * a few in each turn of the event loop, and rests after a long turn.
 */
export function createTurns() {
  const senders = new Map<string, Sender>();

  function startTurn(name: string, sender: Sender, mayBeLong = true): void {
    const [startedAt, cpuBefore] = [performance.now(), mayBeLong && process.cpuUsage()];
    sender.bytesLeft = TURN_BYTES;
    for (let next; sender.bytesLeft > 0 && (next = sender.waiting.shift());) {
      sender.bytesLeft -= next.bytes;
      next.begin();
    }
    const end = () => (sender.waiting.length > 0 ? startTurn(name, sender) : senders.delete(name));
    setImmediate(() => {
      // The clock alone would also blame the sender for a busy machine.
      if (cpuBefore && process.cpuUsage(cpuBefore).user / 1000 > LONG_TURN_MS)
        rest(name, performance.now() - startedAt);
      const resting = restOf(name);
      if (resting) void resting.then(end);
      else end();
    });
  }

  return <Result>(name: string, size: number, work: () => Promise<Result>): Promise<Result> => {
    const bytes = size + REQUEST_BYTES;
    const sender = senders.get(name) ?? { bytesLeft: 0, waiting: [] };
    if (!senders.has(name)) {
      senders.set(name, sender);
      startTurn(name, sender, size > SMALL_REQUEST_BYTES);
    }
    if (sender.bytesLeft <= 0)
      return new Promise<void>((begin) => sender.waiting.push({ bytes, begin })).then(work);
    sender.bytesLeft -= bytes;
    return work();
  };
}
