import { mkdir, readdir, readFile, unlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Tokens } from "./shared-state.js";

/** Tokens for `call`, where the preview and its confirmation are separate processes. */
export function createFileTokens(folder: string): Tokens {
  const isLive = async (key: string) =>
    Number(await readFile(join(folder, key), "utf8").catch(() => 0)) > Date.now();
  const remove = (key: string) =>
    unlink(join(folder, key)).then(
      () => true,
      () => false,
    );

  return {
    async put(key, ttlMs) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      for (const old of await readdir(folder)) if (!(await isLive(old))) await remove(old);
      await writeFile(join(folder, key), String(Date.now() + ttlMs));
    },
    take: async (key) => (await isLive(key)) && remove(key),
  };
}
