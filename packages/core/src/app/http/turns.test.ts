import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { rest } from "../../async/rest.js";
import { createTurns } from "./turns.js";

function setUp() {
  const inTurn = createTurns();
  const begun = [];
  const send = (name, size, work = () => {}) => inTurn(name, size, async () => (begun.push(name), work()));
  return { begun, send };
}

test("a sender begins one large request in a turn, and another's small one does not wait for the rest", async () => {
  const { begun, send } = setUp();
  const large = [1, 2, 3].map(() => send("greedy", 60_000));
  await Promise.all([...large, send("aoi", 200)]);
  expect(begun).toEqual(["greedy", "aoi", "greedy", "greedy"]);
});

test("a burst of small requests is spread over turns, in order", async () => {
  const { begun, send } = setUp();
  const order = [];
  const all = Array.from({ length: 500 }, (_, index) => send("greedy", 200, () => order.push(index)));
  await nextTurn();
  expect(begun.length).toBeLessThan(100);
  await Promise.all(all);
  expect(order).toEqual([...all.keys()]);
});

test("after a long turn the sender pauses, while others go on", async () => {
  const { begun, send } = setUp();
  function spin() {
    for (const before = process.cpuUsage(); process.cpuUsage(before).user < 200_000;)
      JSON.stringify(Array(10_000));
  }
  const large = [send("greedy", 60_000, spin), send("greedy", 60_000)];
  for (let trips = 0; trips < 3; trips++) await nextTurn().then(() => send("aoi", 200));
  await Promise.all(large);
  expect(begun).toEqual(["greedy", "aoi", "aoi", "aoi", "greedy"]);
});

test("a rest that other work has earned holds back the sender's requests too", async () => {
  const { begun, send } = setUp();
  rest("min", 300);
  const large = [send("min", 60_000), send("min", 60_000)];
  for (let trips = 0; trips < 3; trips++) await nextTurn().then(() => send("aoi", 200));
  await Promise.all(large);
  expect(begun).toEqual(["min", "aoi", "aoi", "aoi", "min"]);
});
