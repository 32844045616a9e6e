import { writeFileSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { tempFolder } from "../../test/fixtures.js";
import { defineToolset, setting, z } from "../../toolset.js";
import { loadConfig } from "./load.js";

const shop = defineToolset({
  name: "shop",
  description: "A shop",
  settings: {
    url: { env: "SHOP_URL", schema: setting.url(), description: "Where it is." },
    token: { env: "SHOP_TOKEN", schema: z.string().optional(), secret: true, description: "Its token." },
    file: { env: "SHOP_FILE", schema: z.string().optional(), path: true, description: "A file." },
  },
  setup: () => ({ tools: [] }),
});

function load(content, env = {}, folder = tempFolder()) {
  writeFileSync(join(folder, "kumiki.yaml"), content);
  return loadConfig(join(folder, "kumiki.yaml"), [shop()], env);
}

const yaml = (lines) =>
  `instances:\n  a:\n    toolset: shop\n    settings:\n      url: http://127.0.0.1:1\n${lines}`;

test("a variable's value stays text, and so do digits", async () => {
  const { instances } = await load(yaml("      token: ${T}${U:-007}\n"), { T: "a: [b #${V}" });
  expect(instances[0].toolset.options.token).toBe("a: [b #${V}007");
  expect((await load(yaml("      token: 00123\n"))).instances[0].toolset.options.token).toBe("00123");
});

test("a path is relative to the file", async () => {
  const folder = tempFolder();
  const { instances } = await load(yaml("      file: data/a.db\n"), {}, folder);
  expect(instances[0].toolset.options.file).toBe(join(folder, "data", "a.db"));
});

test("null means unset, and a variable that an instance does not inherit is named", async () => {
  const { instances, notices } = await load(yaml("      token: null\n"), { SHOP_FILE: "a", SHOP_URL: "b" });
  expect(instances[0].toolset.options.token).toBeNull();
  expect(notices).toEqual(["a ignores SHOP_FILE. To apply it, add file: ${SHOP_FILE} to its settings."]);
});

test.each(["${env:T}", "${T-x}", "${T:?}", "${ T }", "${U:-${T}}", "$SHOP_TOKEN"])(
  "%s is refused rather than taken as unset or as text",
  async (value) => {
    await expect(load(yaml(`      token: ${value}\n`), { T: "t" })).rejects.toThrow(
      "kumiki.yaml:6: write a variable as",
    );
  },
);

const description = "これは人事部のシステムです。社員の情報を調べるときに使います。";
const json = JSON.stringify(
  { instances: { a: { toolset: "shop", description, settings: { url: "http://127.0.0.1:1" } } } },
  null,
  "\t",
);

test.each([
  ["JSON with tabs and a BOM", `\ufeff${json}`],
  [
    "UTF-16 with CRLF",
    iconv.encode(yaml(`    description: ${description}\n`).replaceAll("\n", "\r\n"), "utf-16le", {
      addBOM: true,
    }),
  ],
  ["Shift_JIS", iconv.encode(yaml(`    description: ${description}\n`), "shift_jis")],
])("reads %s", async (_name, content) => {
  expect((await load(content)).instances).toMatchObject([{ name: "a", description }]);
});

test.each([
  [yaml("      token: ${MISSING}\n"), "kumiki.yaml:6: the variable MISSING is not set."],
  [
    yaml("      tokn: x\n"),
    "kumiki.yaml:6: instances.a.settings.tokn: is not a setting of shop, which has url, token, file",
  ],
  [
    yaml("      tokn: x\n      fil: y\n"),
    "kumiki.yaml:7: instances.a.settings.fil: is not a setting of shop",
  ],
  [yaml("    acess:\n      read: [hr]\n"), "kumiki.yaml:6: instances.a.acess: Unrecognized key"],
  [yaml("    access:\n"), "kumiki.yaml:6: instances.a.access:"],
  [yaml("").replace("shop", "shpo"), "kumiki.yaml:3: instances.a.toolset: must be one of shop, remote"],
  [
    yaml("").replace("http://", ""),
    "kumiki.yaml:5: instances.a.settings.url: must be an http:// or https:// URL",
  ],
  ["instances:\n  a:\n    toolset: shop\n", "kumiki.yaml:2: instances.a.settings.url: is required"],
  [yaml("      url: again\n"), "kumiki.yaml:6: this is not valid YAML or JSON (duplicate key)"],
  [
    "tokens:\n  - name: a\n    sha256: the-token-itself\n",
    "kumiki.yaml:3: tokens.0.sha256: must be the token's SHA-256",
  ],
  [`${"- ".repeat(30_000)}a\nb: c`, "kumiki.yaml: this is nested too deeply"],
])("names the line and the key (%#)", async (content, message) => {
  await expect(load(content, { SHOP_URL: "http://127.0.0.1:2" })).rejects.toThrow(message);
});
