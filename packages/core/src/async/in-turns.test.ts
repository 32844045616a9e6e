import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { signalOf } from "../test/fixtures.js";
import { takeTurn } from "./in-turns.js";
import { rest, restOf } from "./rest.js";

test("long work is followed by a rest, which holds back that caller's next work and nobody else's", async () => {
  const begun = [];
  const work = (name) => takeTurn(signalOf(name), () => begun.push(name));
  await takeTurn(signalOf("greedy"), () => sleep(300));
  const next = work("greedy");
  for (let trips = 0; trips < 3; trips++) await nextTurn().then(() => work("aoi"));
  await next;
  expect(begun).toEqual(["aoi", "aoi", "aoi", "greedy"]);
  expect(restOf("greedy")).toBeUndefined();
});

test("the local user does not rest after long work", async () => {
  await takeTurn(signalOf(undefined), () => sleep(100));
  expect(restOf(undefined)).toBeUndefined();
});

test("work that is cancelled during a rest is not done", async () => {
  const call = new AbortController();
  const begun = [];
  rest("greedy", 20);
  const waiting = takeTurn(signalOf("greedy", call.signal), () => begun.push("greedy"));
  call.abort(new Error("Cancelled"));
  await expect(waiting).rejects.toThrow("Cancelled");
  expect(begun).toEqual([]);
});
