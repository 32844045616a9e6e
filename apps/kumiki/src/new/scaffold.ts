import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type Invocation, ToolError } from "@kumiki/core";
import { CORE_TARBALL, projectFiles } from "./project-files.js";

// Both are relative to the built app.
const TEMPLATE = fileURLToPath(new URL("../template", import.meta.url));
const CORE = fileURLToPath(new URL(CORE_TARBALL, import.meta.url));

/** The folder's name in the words that a package, an identifier and a variable can all be made of. */
function wordsOf(folder: string): string[] {
  const words = basename(folder)
    .normalize("NFKC")
    .toLowerCase()
    .match(/[a-z][a-z0-9]*|(?<=[a-z].*)\d[a-z0-9]*/g);
  return words ?? ["my", "toolset"];
}

function renamed(text: string, words: string[]): string {
  // The suffix keeps a name such as "delete" or "serve" from clashing with the language or an import.
  const [first, ...rest] = words.at(-1) === "toolset" ? words : [...words, "toolset"];
  const names: Record<string, string> = {
    "my-toolset": words.join("-"),
    myToolset: first + rest.map((word) => word.replace(/^./, (letter) => letter.toUpperCase())).join(""),
    MY_TOOLSET: words.join("_").toUpperCase(),
  };
  return text.replace(/my-toolset|myToolset|MY_TOOLSET/g, (placeholder) => names[placeholder] ?? placeholder);
}

async function isFree(folder: string): Promise<boolean> {
  if (!existsSync(folder)) return true;
  return (
    (await stat(folder)).isDirectory() &&
    (await readdir(folder)).every((name) => name === ".git" || name === ".DS_Store")
  );
}

export async function scaffold({ app, operands: [typed, ...extra] }: Invocation): Promise<void> {
  if (!typed || extra.length > 0) throw new ToolError(`Usage: ${app.name} new DIR`);
  const folder = resolve(typed);
  if (!(await isFree(folder)))
    throw new ToolError(`${folder} is not an empty folder, so nothing was written.`);

  const words = wordsOf(folder);
  const files = new Map<string, string | Buffer>(Object.entries(projectFiles(words.join("-"))));
  files.set(join("vendor", CORE_TARBALL), await readFile(CORE));
  for (const name of await readdir(TEMPLATE, { recursive: true })) {
    if (/\.(ts|md)$/.test(name))
      files.set(name, renamed(await readFile(join(TEMPLATE, name), "utf8"), words));
  }
  for (const [name, content] of files) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }

  const steps = [
    `cd ${/^[\w./-]+$/.test(typed) ? typed : `"${typed}"`}`,
    "npm install",
    "npm test",
    "node dist/server.js tools",
  ];
  console.log(
    [`Made ${words.join("-")} in ${folder}. Next:\n`, ...steps.map((step) => `  ${step}`)].join("\n"),
  );
}
