import { createTestClient } from "@kumiki/core/testing";
import { startServer } from "@kumiki/sandbox";
import { afterAll, expect, it } from "vitest";
import { inventory } from "./toolset.js";

const api = await startServer(({ path }) =>
  path === "/stock/DESK-01"
    ? { json: { sku: "DESK-01", quantity: 12 } }
    : { status: 404, json: { message: "No such product" } },
);
const kumiki = await createTestClient([inventory({ url: api.url, token: "a-token-for-tests" })]);
afterAll(() => Promise.all([kumiki.close(), api.close()]));

it("looks up a product with the token", async () => {
  expect(await kumiki.call("get-stock", { sku: "DESK-01" })).toEqual({ sku: "DESK-01", quantity: 12 });
  expect(api.requests.at(-1)?.headers.authorization).toBe("Bearer a-token-for-tests");
});

it("passes on the API's explanation", async () => {
  expect(await kumiki.callError("get-stock", { sku: "SOFA-99" })).toContain("No such product");
});

it("outlasts a cut connection", async () => {
  api.inject("cut", 1);
  expect(await kumiki.call("get-stock", { sku: "DESK-01" })).toMatchObject({ quantity: 12 });
});
