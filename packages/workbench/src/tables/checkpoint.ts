// A load that can be continued stores its staged rows as one file, with a line for each staged file.
import { createReadStream } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { type Staged, stagedFile, stagedFiles } from "../load/stage.js";

/** Gives the path of that file. */
export async function packStaged(folder: string, staged: Staged): Promise<string> {
  async function* lines() {
    for (const file of stagedFiles(folder, staged)) yield* [await readFile(file), "\n"];
  }
  const path = join(folder, "staged.jsonl");
  await writeFile(path, lines(), { mode: 0o600 });
  return path;
}

export async function unpackStaged(path: string, folder: string): Promise<void> {
  // As Latin-1, each byte stays as it is, and no character of the data is taken for the end of a line.
  const lines = createInterface({ input: createReadStream(path, "latin1") });
  let index = 0;
  for await (const line of lines)
    await writeFile(stagedFile(folder, index++), line, { encoding: "latin1", mode: 0o600 });
}
