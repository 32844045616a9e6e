import { realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { Segment } from "../segments/segment.js";
import { createWorkspace } from "../test/workspace.js";
import { IndexWorker } from "./worker.js";

function prepare(files) {
  const workspace = createWorkspace(files);
  const worker = new IndexWorker(new AbortController().signal);
  onTestFinished(async () => {
    await worker.close();
    workspace.remove();
  });
  const job = (...paths) => ({
    root: realpathSync.native(workspace.dir),
    folderId: "",
    directory: workspace.cacheDir,
    files: paths.map((path) => ({ path, signature: "" })),
    copies: [],
  });
  function recorded() {
    const segment = new Segment(workspace.segments()[0]);
    segment.close();
    return segment.catalog.entries.map(({ path, skipped }) => [path, skipped]);
  }
  return { ...workspace, worker, job, recorded };
}

test("a file that has gone, or now leads outside, is reported and not recorded", async () => {
  const { worker, job, recorded, home, at } = prepare({ "a.md": "apple", "../outside/b.md": "secret" });
  symlinkSync(join(home, "outside"), at("swapped"), "junction");
  expect(await worker.run(job("gone.md", "swapped/b.md", "a.md"))).toEqual([
    { path: "gone.md", reason: "cannot be read: ENOENT: no such file or directory" },
    { path: "swapped/b.md", reason: "cannot be read: it leads outside the folder" },
  ]);
  expect(recorded()).toEqual([["a.md", undefined]]);
});

test("a file that takes too long is skipped, and the others are indexed", async () => {
  const { worker, job, recorded } = prepare({
    "a.md": "apple",
    "slow.html": "<div>".repeat(3e6),
    "b.md": "melon",
  });
  const now = performance.now.bind(performance);
  let skew = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now() + skew);
  onTestFinished(() => clock.mockRestore());
  await worker.run(job("a.md", "slow.html", "b.md"), (reading) => {
    if (reading === 1) skew = 200_000;
  });
  expect(recorded()).toEqual([
    ["a.md", undefined],
    ["slow.html", "takes more than 120 s to read"],
    ["b.md", undefined],
  ]);
});
