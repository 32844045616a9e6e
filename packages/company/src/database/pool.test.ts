import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test, vi } from "vitest";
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
