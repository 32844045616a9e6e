import assert from "node:assert/strict";
import { test } from "node:test";
import { createTestClient } from "@kumiki/core/testing";
import { myToolset } from "./index.js";

await test("greets through a real MCP client", async (context) => {
  const kumiki = await createTestClient([myToolset({ greeting: "こんにちは" })]);
  context.after(() => kumiki.close());

  assert.deepEqual(await kumiki.call("greet", { name: "Hana" }), { message: "こんにちは, Hana!" });
  assert.match(await kumiki.callError("greet", {}), /name: required/);
});
