import { expect, test } from "vitest";
import { FILES, LONG } from "./corpus.js";

/** What listing and reading the corpus must give. */
export function readingCases(docs, workspace) {
  test("reading a folder points to the listing", async () => {
    expect(await docs.callError("read-internal-doc", { path: "rules" })).toContain('"rules" is a folder');
  });

  test("results and listings carry the modified date", async () => {
    const dated = [
      { path: "rules/最新/経費.md", modified: "2024-10-31" },
      { path: "rules/旧/経費.md", modified: "2019-04-01" },
    ];
    expect((await docs.search("receipts")).results).toEqual(
      expect.arrayContaining(dated.map((one) => expect.objectContaining(one))),
    );
    expect((await docs.list({ name: "経費", sort: "modified" })).files).toMatchObject(dated);
    for (const modifiedTo of ["２０１９年４月１日", "平成三十一年四月一日", "令和元年", "H31.4.1"])
      expect((await docs.list({ modifiedTo })).files).toMatchObject([dated[1]]);
    expect((await docs.list({ modifiedFrom: "2019-04-02", modifiedTo: "2024/10" })).files).toMatchObject([
      dated[0],
    ]);
    expect(await docs.callError("list-internal-docs", { modifiedTo: "2024-02-30" })).toContain("not a date");
  });

  test("a listing shows one level, or every file that fits a filter, in pages", async () => {
    expect(await docs.list({ path: "rules" })).toMatchObject({
      folders: [
        { path: "rules/旧", files: 1 },
        { path: "rules/最新", files: 1 },
      ],
      files: [{ path: "rules/就業規則.md", bytes: Buffer.byteLength(FILES["rules/就業規則.md"]) }],
      total: 3,
    });
    expect((await docs.list({ type: ".PDF, mp4" })).files).toMatchObject([
      { path: "manual.pdf" },
      { path: "movie.mp4", unreadable: expect.stringContaining("unsupported") },
      { path: "scanned.pdf" },
    ]);
    expect((await docs.list({ name: "getting con" })).files).toMatchObject([{ path: "misc/vpn.md" }]);
    const page = await docs.list({ path: "weights", offset: 9, limit: 2 });
    expect(page).toMatchObject({
      files: [{ path: "weights/9.md" }, { path: "weights/10.md" }],
      total: 26,
      nextOffset: 11,
    });
  });

  test("an outline has each heading's place and size", async () => {
    const text = FILES["runbook/障害.md"];
    const { outline } = await docs.read("runbook/障害.md", { outline: true });
    expect(outline.map(({ depth, heading }) => `${depth}${heading}`)).toEqual([
      "1手順書",
      "2連絡",
      "2復旧",
      "3確認",
      "2報告",
    ]);
    expect(outline[0].length).toBe(text.length);
    const { offset, length } = outline[2];
    expect(text.slice(offset, offset + length)).toBe(
      text.slice(text.indexOf("## 復旧"), text.indexOf("## 報告")),
    );
    expect((await docs.read("manual.pdf", { outline: true })).outline).toMatchObject([
      { page: 1 },
      { page: 3 },
    ]);
    expect((await docs.read("rules/就業規則.md", { section: "第36条" })).text).toContain("稟　議　書");
  });

  test("the pages of a long document add up to it", async () => {
    const pages = [await docs.read("long.md")];
    while (pages.at(-1).nextOffset)
      pages.push(await docs.read("long.md", { offset: pages.at(-1).nextOffset }));
    expect(pages.length).toBeGreaterThan(3);
    expect(pages.map(({ text }) => text).join("")).toBe(LONG);
    expect(await docs.callError("read-internal-doc", { path: "long.md", offset: 1e6 })).toContain(
      "past the end",
    );
  });

  test("a section is read with its subsections, and a page by itself", async () => {
    const text = "## 復旧\n\nサーバーを再起動する。\n\n### 確認\n\nログを見る。\n\n";
    expect(await docs.read("runbook/障害.md", { section: "手順書 > 復旧" })).toMatchObject({ text });
    expect(await docs.read(".\\Runbook\\障害.MD", { section: "復旧" })).toMatchObject({ text });
    expect((await docs.read("manual.pdf", { page: 3 })).text.trim()).toBe("Warranty terms");
    expect((await docs.read("misc/vpn.md")).frontMatter).toContain("category: Onboarding");
    expect(await docs.callError("read-internal-doc", { path: "two-topics.md", section: "Three" })).toContain(
      '"One", "Two"',
    );
  });

  test("only what is indexed can be read, and a skipped file says why not", async () => {
    workspace.write({ "../outside.md": "takeover" });
    for (const path of [".private/plan.md", "../outside.md", workspace.at("../outside.md")]) {
      expect(await docs.callError("read-internal-doc", { path })).toContain("No indexed document");
    }
    expect(await docs.paths("takeover")).toEqual([]);
    expect(await docs.callError("read-internal-doc", { path: "movie.mp4" })).toContain("unsupported format");
    expect(JSON.stringify(await docs.doctor())).toContain("Skipped movie.mp4: it has an unsupported format");
  });
}
