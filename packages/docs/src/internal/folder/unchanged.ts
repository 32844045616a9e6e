import { lstat } from "node:fs/promises";
import { join } from "node:path";
import { getOrInsert } from "@kumiki/core/internal";
import type { FileVersion } from "../segments/layout.js";
import { signatureOf } from "./directory.js";
import { Exclusions } from "./exclusions.js";
import type { FolderOptions } from "./folder.js";
import { follow } from "./links.js";

/** Returns the test of whether a scan would find this version of a file now. It is for a few files, ahead of a scan. */
export function createUnchangedTest(root: string, { dir, exclude = [] }: FolderOptions) {
  const exclusionsIn = new Map<string, Promise<Exclusions>>();

  /** `prefix` is a directory's path, ending with `/`. */
  function exclusionsOf(prefix: string): Promise<Exclusions> {
    return getOrInsert(exclusionsIn, prefix, async () => {
      const above = prefix
        ? exclusionsOf(prefix.replace(/[^/]+\/$/, ""))
        : Exclusions.of([root, dir], exclude);
      return (await above).within(join(root, prefix), prefix);
    });
  }

  async function isUnchanged({ path, signature }: FileVersion): Promise<boolean> {
    if (signatureOf(await lstat(join(root, path))) !== signature || (await follow(root, path)) !== path)
      return false;
    for (const { 0: name, index } of path.matchAll(/[^/]+\/?/g))
      if ((await exclusionsOf(path.slice(0, index))).excludes(path.slice(0, index) + name)) return false;
    return true;
  }

  return (file: FileVersion): Promise<boolean> => isUnchanged(file).catch(() => false);
}
