import { renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createTestClient } from "@kumiki/core/testing";
import { defineToolset } from "@kumiki/core/toolset";
import iconv from "iconv-lite";
import { expect, onTestFinished, test } from "vitest";
import { createWorkspace } from "./test/workspace.js";
import { internalDocs } from "./toolset.js";

/** Answers a call with saveAs with the batches that it was given. */
const echo = defineToolset({
  name: "echo",
  description: "Returns the rows that it is asked to keep",
  setup: () => ({
    workbench: () => ({
      async saveTable({ batches }) {
        const all = [];
        for await (const { json, ...rest } of batches()) all.push({ ...rest, rows: JSON.parse(json) });
        return all[0];
      },
    }),
  }),
});

async function open(files, env = {}, caller?) {
  const workspace = createWorkspace(files);
  const kumiki = await createTestClient([internalDocs(), echo()], {
    env: { ...workspace.env, ...env },
    caller,
  });
  onTestFinished(async () => {
    await kumiki.close();
    workspace.remove();
  });
  const save = (path, more = {}) => kumiki.call("read-internal-doc", { path, saveAs: "t", ...more });
  return { ...workspace, save };
}

test("a table is chosen by section, and is read in the operator's encoding", async () => {
  const csv = '予算\n品,額\nﾂｸｴ,"1,200"\n棚,5\n\n実績\n品,額\nﾂｸｴ,▲500\n';
  const { save } = await open({ "a.csv": iconv.encode(csv, "euc-jp") }, { DOCS_ENCODING: "euc-jp" });
  expect(await save("a.csv", { section: "実績" })).toMatchObject({
    columns: [
      { name: "品", type: "text" },
      { name: "額", type: "integer" },
    ],
    rows: [["ﾂｸｴ", -500]],
    total: 1,
  });
  await expect(save("a.csv", { section: "見込" })).rejects.toThrow(/no table "見込".*予算.*実績/);
});

test("no file can be saved that cannot be read", async () => {
  const csv = "name,pay\nsato,100\n";
  const { save, home, at } = await open({ "hr/pay.csv": csv, ".old.csv": csv }, { DOCS_EXCLUDE: "hr" });
  writeFileSync(join(home, "outside.csv"), csv);
  symlinkSync(join(home, "outside.csv"), at("link.csv"));
  for (const path of ["hr/pay.csv", ".old.csv", "../outside.csv", join(home, "outside.csv"), "link.csv"])
    await expect(save(path)).rejects.toThrow(/No indexed document|was skipped/);
});

test("a table in a limited folder cannot be saved by an outsider, even after the folder is renamed", async () => {
  const files = { "hr/pay.csv": "name,pay\nsato,100\n", "menu.csv": "dish,price\nsoba,500\n" };
  const env = { DOCS_FOLDER_GROUPS: '{"hr": ["hr"]}' };
  const { save, at } = await open(files, env, { name: "aoi", groups: ["staff"] });
  expect(await save("menu.csv")).toMatchObject({ rows: [["soba", 500]] });
  await expect(save("hr/pay.csv")).rejects.toThrow("No indexed document");
  renameSync(at("hr"), at("people"));
  await expect(save("people/pay.csv")).rejects.toThrow("unavailable");
});

test.each([
  [
    "a label for each group",
    "부서,액\n영업,1\n,20\n개발,300\n,4000\n",
    [["영업"], ["영업"], ["개발"], ["개발"]],
  ],
  [
    "groups within groups",
    "No,部,課,額\n1,営業,一課,10\n2,,,25\n3,,二課,31\n4,総務,,47\n5,,,59\n",
    [
      ["営業", "一課"],
      ["営業", "一課"],
      ["営業", "二課"],
      ["総務", null],
      ["総務", null],
    ],
  ],
  ["ditto marks", "品,店,額\n机,東京,1\n棚,〃,20\n箱,,300\n", [["東京"], ["東京"], [null]]],
  [
    "blanks further right",
    "氏名,役職,額\n佐藤,部長,1\n鈴木,,20\n田中,課長,300\n森,,4000\n",
    [[], [], [], []],
  ],
  ["a label that is written again", "部,額\n営業,1\n営業,20\n,300\n,4000\n", [[], [], [], []]],
])("the filled columns of a table with %s", async (_, csv, expected) => {
  const { rows, notes = [] } = await (await open({ "a.csv": csv })).save("a.csv");
  const width = csv.split("\n")[0].split(",").length;
  expect(rows.map((row) => Object.values(row).slice(width))).toEqual(expected);
  expect(notes.join().includes("_filled")).toBe(expected[0].length > 0);
});
