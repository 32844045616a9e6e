import { expect, onTestFinished, test } from "vitest";
import { startServer } from "./server.js";

async function counter() {
  let count = 0;
  const server = await startServer(() => ({ json: { count: ++count } }));
  onTestFinished(server.close);
  return { server, ask: async () => (await fetch(server.url, { headers: { connection: "close" } })).json() };
}

test("a fault can alter the service's own reply", async () => {
  const { server, ask } = await counter();
  server.inject({ alter: ({ json }) => ({ json: [json] }) }, 1);
  expect(await ask()).toEqual([{ count: 1 }]);
  expect(await ask()).toEqual({ count: 2 });
});

test("a restart drops the request in flight, and keeps the address and the service's state", async () => {
  const { server, ask } = await counter();
  server.inject("act-then-hang", 1);
  const dropped = expect(ask()).rejects.toThrow("fetch failed");
  await expect.poll(() => server.requests.length, { timeout: 30_000 }).toBe(1);
  await server.restart(10);
  await dropped;
  expect(await ask()).toEqual({ count: 2 });
});
