import { renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createTestClient } from "@kumiki/core/testing";
import { defineToolset } from "@kumiki/core/toolset";
import iconv from "iconv-lite";
import { expect, onTestFinished, test } from "vitest";
import { xlsx } from "../../../formats/src/test/files.js";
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
  ["labels of one character", "性別,額\n男,1\n,20\n女,300\n,4000\n", [["男"], ["男"], ["女"], ["女"]]],
  [
    "labels on the totals that head the groups",
    "지역,종류,양\n남부,합계,21\n,수력,1\n,화력,20\n북부,합계,4300\n,수력,300\n,화력,4000\n",
    [["남부"], ["남부"], ["북부"], ["북부"]],
  ],
  [
    "labels on the totals that end the groups",
    "店,品,額\n,机,1\n,棚,20\n東京,小計,21\n,机,300\n,棚,4000\n大阪,小計,4300\n,箱,7\n",
    [[], [], [], [], []],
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

const saved = async (content, name = "a.csv") => {
  const { columns, rows, notes = [] } = await (await open({ [name]: content })).save(name);
  return { names: columns.map((column) => column.name), rows, notes: notes.join("\n") };
};

test.each([
  ["a character in each row", "北海道,,1\n,青森,20\n東,岩手,300\n,宮城,7\n北,山形,50\n,福島,9\n"],
  ["its unit in the next row", "人口,男,1\n（万人）,女,20\n,不詳,300\n世帯,単身,7\n,夫婦,50\n,他,9\n"],
])("a label with %s is not filled down", async (_, body) => {
  const { names, notes } = await saved(`区分,内訳,数\n${body}`);
  expect(names).toEqual(["区分", "内訳", "数"]);
  expect(notes).toContain("do not group by it");
});

test.each([
  [
    "western years",
    "年,令和元年,令和2年\n地域,(2019),(2020)\n",
    ["年 / 地域", "令和元年 / (2019)", "令和2年 / (2020)"],
  ],
  [
    "the rest of wrapped headings",
    ",16～,20～\n地域別,19歳,24歳\n",
    ["地域別", "16～ / 19歳", "20～ / 24歳"],
  ],
])("a header's last row of %s is no record", async (_, header, expected) => {
  const { names, rows } = await saved(`${header}東京,5,70\n大阪,11,42\n京都,30,8\n奈良,2,19\n`);
  expect(names).toEqual(expected);
  expect(rows.map((row) => row[1])).toEqual([5, 11, 30, 2]);
});

test("negative amounts under years are a record", async () => {
  const { rows } = await saved("科目,2023年,2024年\n値引,(1950),(2010)\n売上,5000,7000\n雑収入,30,8\n");
  expect(rows[0]).toEqual(["値引", -1950, -2010]);
});

test("a row that the headings are merged into is no record", async () => {
  const cell = (value) =>
    typeof value === "number" ? `<c><v>${value}</v></c>` : `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  const grid = [["年", "20年", "21年"], ["地域"], ["東京", 5, 70], ["大阪", 11, 42], ["京都", 30, 8]];
  const data = grid.map((row) => `<row>${row.map(cell).join("")}</row>`).join("");
  const merges = '<mergeCells><mergeCell ref="B1:B2"/><mergeCell ref="C1:C2"/></mergeCells>';
  const sheet = `<worksheet><sheetData>${data}</sheetData>${merges}</worksheet>`;
  const { rows } = await saved(xlsx("表", [], "", { "xl/worksheets/data.xml": sheet }), "a.xlsx");
  expect(rows).toEqual(grid.slice(2));
});

test("amounts that a cast would lose are copied out of a column with a word in it", async () => {
  const { names, rows } = await saved('品,額,数\n机,"1,200",1\n棚,未定,未定\n箱,▲500,3\n台,2024/4/1,4\n');
  expect(names).toEqual(["品", "額", "数", "額_number"]);
  expect(rows.map((row) => row[3])).toEqual([1200, null, -500, null]);
});

test("names that are spaced out stay so, and a note says how to compare them", async () => {
  const { rows, notes } = await saved("県,数\n青　森,1\n岩  手,20\n神奈川,300\n");
  expect(rows[0]).toEqual(["青　森", 1]);
  expect(notes).toContain("regexp_replace");
});
