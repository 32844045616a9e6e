// What must hold wherever the index is kept.
import { renameSync, rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { serveCorpus } from "./corpus.js";
import { readingCases } from "./reading-cases.js";
import { searchCases } from "./search-cases.js";

/** `serve` gives a client on a workspace's documents, and a way to bring it up to date with them. */
export function engineSuite(name, serve) {
  describe(name, () => {
    const { workspace, docs } = serveCorpus(serve);
    searchCases(docs);
    readingCases(docs, workspace);

    // It changes the documents, so it comes last.
    test("edits, renames and deletions show", async () => {
      workspace.write({ "ja/key.md": "証明書を交換する。", "new/page.md": "証明書" });
      renameSync(workspace.at("ko"), workspace.at("korean"));
      rmSync(workspace.at("ja/wide.md"));
      await docs.update();
      await expect.poll(() => docs.paths("api"), { timeout: 20_000 }).toEqual([]);
      expect(await docs.paths("鍵")).toEqual([]);
      expect(await docs.paths("키")).toEqual(["korean/key.md"]);
      expect(await docs.paths("証明")).toEqual(["new/page.md", "ja/key.md"]);
    });
  });
}
