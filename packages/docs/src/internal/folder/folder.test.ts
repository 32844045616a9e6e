import { mkdirSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { createWorkspace } from "../test/workspace.js";
import { Folder } from "./folder.js";

test("a folder counts as watched all through a rescan, so that searches need not wait for it", async () => {
  const { env, remove } = createWorkspace({ "a.md": "# A" });
  mkdirSync(env.KUMIKI_CACHE_DIR, { recursive: true });
  const folder = new Folder({ dir: env.DOCS_DIR, cacheDir: env.KUMIKI_CACHE_DIR }, () => {});
  onTestFinished(remove);
  onTestFinished(() => folder.close());
  const { signal } = new AbortController();
  await folder.scan(signal);

  folder.forget();
  const rescan = { isOver: false };
  const scanning = folder.scan(signal).finally(() => (rescan.isOver = true));
  const answers = new Set();
  while (!rescan.isOver) answers.add(await folder.isWatched());
  await scanning;
  expect([...answers]).toEqual([true]);
});
