import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { expect, onTestFinished, test } from "vitest";
import { connect, openFolder } from "../test/open.js";

const each = (...paths) => Object.fromEntries(paths.map((path) => [path, "needle"]));
const found = async (docs) => (await docs.paths("needle", { limit: 50 })).sort();

test("hidden, ignored and excluded files are neither found, read nor counted", async () => {
  const hidden = [
    ".env.md",
    ".git/x.md",
    "a/node_modules/x.md",
    "~$lock.docx",
    "Build/x.md",
    "a/top.log.md",
    "a/mine.md",
    "drafts/deep/x.md",
    "a/給与.CSV",
    "old/x.md",
    "社外秘ガイド.md".normalize("NFD"),
  ];
  const visible = ["a/drafts/x.md", "a/keep.log.md", "mine.md"];
  const docs = await openFolder(
    {
      ...each(...hidden, ...visible),
      ".gitignore": "\ufeffbuild/\r\n*.log.md\r\n社外秘ガイド*\r\n",
      "a/.gitignore": iconv.encode("!keep.log.md\n/mine.md\n", "utf-16"),
    },
    { DOCS_EXCLUDE: "./drafts/**，＊.{csv,xlsx}, old\\" },
  );
  expect(await found(docs)).toEqual(visible);
  expect((await docs.search("needle")).skipped).toBeUndefined();
  for (const path of hidden)
    expect(await docs.callError("read-internal-doc", { path })).toContain("No indexed document");
});

test("a new .gitignore takes effect at once", async () => {
  const docs = await openFolder(each("a/b/x.md", "y.md"));
  expect(await found(docs)).toEqual(["a/b/x.md", "y.md"]);
  docs.write({ ".gitignore": "x.md" });
  await expect.poll(() => found(docs), { timeout: 10_000 }).toEqual(["y.md"]);
});

test("the .gitignore of the checkout around the folder counts, unless it ignores the folder itself", async () => {
  const checkout = await openFolder({
    ...each("docs/a.md", "docs/private/b.md", "out/c.md"),
    ".gitignore": "/docs/private\nout",
  });
  mkdirSync(checkout.at(".git"));
  for (const [folder, paths] of Object.entries({ docs: ["a.md"], out: ["c.md"] })) {
    const docs = await connect({ ...checkout.env, DOCS_DIR: `"${checkout.at(folder)}"` });
    expect(await found(docs).finally(docs.close)).toEqual(paths);
  }
});

test("no link is followed, though the folder itself may be one", async () => {
  const workspace = await openFolder({ ...each("a.md", "../outside/b.md", ".hidden/c.md") });
  symlinkSync(join(workspace.home, "outside"), workspace.at("out"), "junction");
  symlinkSync(workspace.at(".hidden"), workspace.at("shown"), "junction");
  symlinkSync(workspace.dir, join(workspace.home, "link"), "junction");
  const docs = await connect({ ...workspace.env, DOCS_DIR: join(workspace.home, "link") });
  onTestFinished(docs.close);
  expect(await docs.search("needle")).toMatchObject({ results: [{ path: "a.md" }], skipped: 2 });
  expect(await docs.callError("read-internal-doc", { path: "out/b.md" })).toContain("No indexed document");
});
