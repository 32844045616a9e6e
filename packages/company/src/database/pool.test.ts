import { setImmediate as nextTurn } from "node:timers/promises";
import { Deadline } from "@kumiki/core/internal";
import { expect, onTestFinished, test, vi } from "vitest";
import { Pool } from "./pool.js";

const signal = () => new AbortController().signal;
const session = () => ({ closed: false, close: async () => {} });

test("a hundred calls at once share eight connections", async () => {
  const connect = vi.fn(async () => session());
  const pool = new Pool({ connect });
  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  const work = vi.fn(() => finished);
  const calls = Array.from({ length: 100 }, () => pool.use(signal(), work));
  await nextTurn();
  expect(work).toHaveBeenCalledTimes(8);
  finish();
  await Promise.all(calls);
  expect([work.mock.calls.length, connect.mock.calls.length]).toEqual([100, 8]);
  await pool.close();
});

test.each([
  [1, 1],
  [8, 2],
])("with a limit of %i, a session that is being reset leads to %i sessions", async (limit, count) => {
  const sessions = [{ ...session(), isResetting: true }, session()];
  const connect = vi.fn().mockResolvedValueOnce(sessions[0]).mockResolvedValueOnce(sessions[1]);
  const pool = new Pool({ connect }, limit);
  const used = [];
  for (let call = 0; call < 4; call++)
    await pool.use(signal(), async (lent) => used.push(lent)).then(nextTurn);
  expect(connect).toHaveBeenCalledTimes(count);
  expect(used.at(-1)).toBe(sessions[count - 1]);
  await pool.close();
});

test("a refused sign-in is tried once for the calls that wait for it", async () => {
  const connect = vi.fn(() => nextTurn().then(() => Promise.reject(new Error("wrong password"))));
  const pool = new Pool({ connect });
  const outcomes = await Promise.allSettled(Array.from({ length: 8 }, () => pool.use(signal(), vi.fn())));
  expect(outcomes.map(({ reason }) => reason.message)).toEqual(Array(8).fill("wrong password"));
  expect(connect).toHaveBeenCalledTimes(1);
});

/** Starts calls of one caller's that keep their sessions until the test ends, and says how many have got one. */
async function hold(pool, callerId, calls = 1) {
  const deadline = new Deadline(60_000, undefined, callerId);
  onTestFinished(() => deadline.clear());
  let lent = 0;
  for (let call = 0; call < calls; call++) void pool.use(deadline.signal, () => new Promise(() => lent++));
  await nextTurn();
  return lent;
}

test("a caller with many calls leaves the last idle session to a colleague, who need not wait to connect", async () => {
  const connect = vi.fn(async () => session());
  const pool = new Pool({ connect });
  expect(await hold(pool, "greedy", 3)).toBe(3);
  connect.mockImplementation(() => new Promise(() => {}));
  expect([await hold(pool, "greedy"), await hold(pool, "aoi")]).toEqual([0, 1]);
});

test.for([1, 3])("no session is kept back where the server allows only %i", async (allowed) => {
  let opened = 0;
  const connect = async () => (opened++ < allowed ? session() : Promise.reject(new Error("too many")));
  expect(await hold(new Pool({ connect }), "aoi", 3)).toBe(allowed);
});

test("calls that are cancelled one after another do not each open a connection, but a hung attempt is replaced", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const connect = vi.fn(() => new Promise(() => {}));
  const pool = new Pool({ connect });
  async function cancelledCall() {
    const call = new AbortController();
    const using = pool.use(call.signal, vi.fn());
    await nextTurn();
    call.abort(new Error("Cancelled"));
    await expect(using).rejects.toThrow("Cancelled");
  }
  for (let call = 0; call < 100; call++) await cancelledCall();
  expect(connect).toHaveBeenCalledTimes(1);
  vi.advanceTimersByTime(5000);
  await cancelledCall();
  await cancelledCall();
  expect(connect).toHaveBeenCalledTimes(2);
});
