import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { Deadline } from "./deadline.js";
import { takeTurn } from "./in-turns.js";
import { rest, restOf } from "./rest.js";

function callOf(callerId) {
  const deadline = new Deadline(60_000, undefined, callerId);
  onTestFinished(() => deadline.clear());
  return deadline;
}

test("long work is followed by a rest, which holds back that caller's next work and nobody else's", async () => {
  const begun = [];
  const work = (name) => takeTurn(callOf(name).signal, () => begun.push(name));
  await takeTurn(callOf("greedy").signal, () => sleep(300));
  const next = work("greedy");
  for (let trips = 0; trips < 3; trips++) await nextTurn().then(() => work("aoi"));
  await next;
  expect(begun).toEqual(["aoi", "aoi", "aoi", "greedy"]);
  expect(restOf("greedy")).toBeUndefined();
});

test("the local user does not rest after long work", async () => {
  await takeTurn(callOf(undefined).signal, () => sleep(100));
  expect(restOf(undefined)).toBeUndefined();
});

test("work that is cancelled during a rest is not done", async () => {
  const call = callOf("greedy");
  const begun = [];
  rest("greedy", 20);
  const waiting = takeTurn(call.signal, () => begun.push("greedy"));
  call.abort(new Error("Cancelled"));
  await expect(waiting).rejects.toThrow("Cancelled");
  expect(begun).toEqual([]);
});
