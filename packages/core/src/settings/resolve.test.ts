import { resolve } from "node:path";
import { homedir } from "node:os";
import { expect, test } from "vitest";
import { createTestClient } from "../testing.js";
import { tool } from "../test/fixtures.js";
import { defineToolset, setting } from "../toolset.js";
import { anchorPath } from "./resolve.js";

const shop = defineToolset({
  name: "shop",
  description: "A shop",
  settings: {
    url: { env: "SHOP_URL", schema: setting.url(), description: "Where the shop is." },
    token: {
      env: "SHOP_TOKEN",
      schema: setting.token().optional(),
      secret: true,
      sentTo: "url",
      description: "Its token.",
    },
    tags: { env: "SHOP_TAGS", schema: setting.list().optional(), description: "Tags." },
  },
  setup: (settings) => ({ tools: [tool({ run: () => settings })] }),
});

const settingsOf = async (toolset, env) => (await createTestClient(toolset, { env })).call("t");
const url = "http://127.0.0.1:1";

test("reads values as people type them", async () => {
  const env = { SHOP_URL: ` ｈｔｔｐ://127.0.0.1:1\r`, SHOP_TOKEN: "ａｂｃ\n", SHOP_TAGS: "a、b， c," };
  expect(await settingsOf(shop(), env)).toEqual({ url, token: "[redacted]", tags: ["a", "b", "c"] });
});

test.each(["", "  ", "${SHOP_URL}", "${user_config.url}"])("%j counts as unset", async (SHOP_URL) => {
  await expect(settingsOf(shop(), { SHOP_URL })).rejects.toThrow(
    "shop needs SHOP_URL.\n  SHOP_URL: Where the shop is.",
  );
});

test("options win, and variables fill in the rest", async () => {
  expect(await settingsOf(shop({ url, tags: ["x"] }), { SHOP_TOKEN: "abc", SHOP_TAGS: "y" })).toEqual({
    url,
    token: "[redacted]",
    tags: ["x"],
  });
});

test("the environment's credential does not go to another origin", async () => {
  expect(await settingsOf(shop({ url }), { SHOP_URL: "http://127.0.0.1:2", SHOP_TOKEN: "abc" })).toEqual({
    url,
  });
});

test.each([
  ["https://shop.test/v2", "[redacted]"],
  ["https://other.test", undefined],
])("where the URL has a default, the credential belongs there: %s", async (given, token) => {
  const { settings } = shop();
  const withDefault = {
    ...settings,
    url: { ...settings.url, schema: setting.url().default("https://shop.test") },
  };
  const seen = await settingsOf({ ...shop({ url: given }), settings: withDefault }, { SHOP_TOKEN: "abc" });
  expect(seen.token).toBe(token);
});

test.each([
  [{ KUMIKI_READ_ONLY: "ture" }, "KUMIKI_READ_ONLY is not valid: must be true or false"],
  [{ KUMIKI_READONLY: "true" }, "KUMIKI_READONLY is not a setting. Did you mean KUMIKI_READ_ONLY?"],
  [{ KUMIKI_CONFIRM: "off" }, "KUMIKI_CONFIRM is not valid: must be one of auto, token"],
  [{ KUMIKI_TIMEOUT_MS: "30s" }, "KUMIKI_TIMEOUT_MS is not valid: must be a whole number"],
  [{ SHOP_URL: "example.com" }, "SHOP_URL is not valid: must be an http:// or https:// URL"],
])("a bad value stops the start: %j", async (env, message) => {
  await expect(settingsOf(shop(), { SHOP_URL: url, ...env })).rejects.toThrow(message);
});

test("a misspelt option stops the start", async () => {
  await expect(settingsOf(shop({ url, tokn: "x" }), {})).rejects.toThrow('"tokn" is not a setting');
});

test("the password inside a URL is a secret", async () => {
  const { url: shown } = await settingsOf(shop({ url: "http://me:a%20long%2Fpassword@127.0.0.1:1" }), {});
  expect(shown).toBe("http://me:[redacted]@127.0.0.1:1");
});

test("so is a key given as its user name, or in its query", async () => {
  const given = "http://sk_live_0123456789@127.0.0.1:1/?pwd=another-long-one&v=2027-01-01-preview";
  expect((await settingsOf(shop({ url: given }), {})).url).toBe(
    "http://[redacted]@127.0.0.1:1/?pwd=[redacted]&v=2027-01-01-preview",
  );
});

test.each([
  ["docs", resolve("/base/docs")],
  ["'my docs' ", resolve("/base/my docs")],
  ["~/docs", resolve(homedir(), "docs")],
  ["postgres://db/app", "postgres://db/app"],
])("anchors %j", (value, anchored) => {
  expect(anchorPath(value, "/base")).toBe(anchored);
});
