// Runs the example in each package's README, with the command that the README gives.
import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { startAll } from "@kumiki/sandbox/all";
import { afterAll, expect, it } from "vitest";

const standIns = await startAll();
const cwd = await mkdtemp(join(tmpdir(), "kumiki-examples-"));
afterAll(() => Promise.all([standIns.close(), rm(cwd, { recursive: true })]));

const TSX = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
const fromRoot = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

async function runExampleOf(name: string): Promise<string> {
  const readme = await readFile(fromRoot(`packages/${name}/README.md`), "utf8");
  const [, example] = /<!-- quote: (\S+) -->/.exec(readme);
  const [, words] = /`npx tsx \S+([^`]*)`/.exec(readme);
  const args = Array.from(words.matchAll(/'(.*)'|\S+/g), ([word, quoted]) => quoted ?? word);
  const env = { ...standIns.env, KUMIKI_CACHE_DIR: cwd, KUMIKI_DATA_DIR: cwd };
  const command = ["--import", TSX, fromRoot(example), ...args];
  return (await promisify(execFile)(process.execPath, command, { cwd, env })).stdout;
}

it.each([
  ["core", /^5$/m],
  ["company", /\b42\b/],
  ["docs", /再起動/],
  ["gourmet", /J\d{9}/],
  ["line", /組木サンプル/],
  ["workbench", /"table": ?"answer"/],
  ["sandbox", /Lunch is at noon/],
])("runs the example of %s", async (name, expected) => {
  expect(await runExampleOf(name)).toMatch(expected);
});

it("runs the example of drawing", async () => {
  await runExampleOf("drawing");
  const png = await readFile(join(cwd, "sign.png"));
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([480, 120]);
});

it("runs the example of formats", async () => {
  // A file is read by its content, whatever its extension says.
  await writeFile(
    join(cwd, "costs.xlsx"),
    "<html><table><tr><th>Item</th><th>Yen</th></tr><tr><td>Desk</td><td>1200</td></tr></table></html>",
  );
  expect(await runExampleOf("formats")).toContain("Yen 1200");
});
