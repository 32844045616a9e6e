import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { checkCollections } from "../test/collection-checks.js";
import { tempFolder } from "../test/fixtures.js";
import { createLocalState } from "./local-state.js";

const opener = (folder) => (name) => createLocalState(folder).collection(name);
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

checkCollections(() => opener(tempFolder()));

test("what is replaced is in no file, even where a writer was killed", async () => {
  const folder = tempFolder();
  const open = opener(folder);
  await open("c").update(["key"], () => ({ value: "secret", rank: 1, text: "secret" }));
  const [first] = filesIn(folder);
  const old = readFileSync(first);
  await open("c").update(["key"], () => ({ value: "public" }));
  writeFileSync(first, old);
  writeFileSync(join(dirname(first), "killed.tmp"), old);

  expect(await open("c").page({ limit: 1 })).toEqual({ total: 0, items: [] });
  expect(filesIn(folder).map((file) => readFileSync(file, "utf8"))).toEqual([
    expect.not.stringContaining("secret"),
  ]);
});

test.each([
  ["is cut short", (text) => text.slice(0, 85)],
  ["states a huge length", (text) => "[0,9000000000,1,1]".padEnd(80) + text.slice(80)],
])("a file that %s is reported as damaged, and is not written over", async (_, damage) => {
  const folder = tempFolder();
  const collection = opener(folder)("c");
  const put = () => collection.update(["key"], () => ({ value: 1, rank: 1 }));
  await put();
  const [file] = filesIn(folder);
  writeFileSync(file, damage(readFileSync(file, "utf8")));
  await expect(collection.page({ limit: 1 })).rejects.toThrow("is damaged");
  await expect(put()).rejects.toThrow("is damaged");
});
