// Writes every file that follows from the definitions. With --check, it only says which are out of date.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { format, resolveConfig } from "prettier";
import { APPS, LIBRARIES, ROOT } from "../workspace.js";
import { libraryReference } from "./library-reference.js";
import { serverJson, withRepository } from "./manifests.js";
import { appReadme } from "./readme.js";
import { reference } from "./reference.js";

const { check, repository } = parseArgs({
  options: { check: { type: "boolean" }, repository: { type: "string" } },
}).values;

const licence = await readFile(join(ROOT, "LICENSE"), "utf8");
const files = new Map([["docs/reference.md", await reference()], ...libraryReference()]);
for (const found of [...LIBRARIES, ...APPS]) {
  const published = repository ? withRepository(found, repository) : found;
  const { folder, manifest } = published;
  files.set(`${folder}/LICENSE`, licence);
  if (manifest.bin) files.set(`${folder}/README.md`, appReadme(published));
  if (manifest.bin) files.set(`${folder}/server.json`, JSON.stringify(serverJson(published)));
  if (repository) files.set(`${folder}/package.json`, JSON.stringify(manifest));
}

for (const [name, text] of files) {
  const filepath = join(ROOT, name);
  const wanted = name.endsWith("LICENSE")
    ? text
    : await format(text, { ...(await resolveConfig(filepath)), filepath });
  if (wanted === (await readFile(filepath, "utf8").catch(() => ""))) continue;
  if (check) {
    console.error(`${name} is out of date. Run pnpm generate.`);
    process.exitCode = 1;
  } else {
    await mkdir(dirname(filepath), { recursive: true });
    await writeFile(filepath, wanted);
    console.log(`Wrote ${name}`);
  }
}
