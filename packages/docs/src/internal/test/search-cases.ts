import fc from "fast-check";
import { expect, test } from "vitest";
import { FILES } from "./corpus.js";

/** What a search must find in the corpus. */
export function searchCases(docs) {
  test.each([
    ["障害", "runbook/障害.md"],
    ["鍵", "ja/key.md"],
    ["키", "ko/key.md"],
    ["サーバーの再起動", "runbook/障害.md"],
    ["api", "ja/wide.md"],
    ["データベース", "ja/narrow.md"],
    ["배포", "ko/deploy.md"],
    ["장애를", "ko/outage.md"],
    ["user", "code/lookup.md"],
    ["DEC-0054", "code/exact.md"],
    ["max_retry_count", "code/exact.md"],
    ["v1.2.3", "code/exact.md"],
    ["load balancer", "order/phrase.md"],
    ["wireguard", "misc/vpn.md"],
  ])("%s finds %s first", async (query, path) => {
    expect((await docs.paths(query))[0]).toBe(path);
  });

  test("one rare word outweighs two common ones", async () => {
    expect((await docs.paths("habitat climate quokka"))[0]).toBe("weights/rare.md");
  });

  test("a result says where its section is, and the answer counts skipped files", async () => {
    const { results, skipped } = await docs.search("ログ");
    expect(results).toEqual([
      {
        title: "手順書",
        path: "runbook/障害.md",
        heading: "復旧 > 確認",
        summary: "ログを見る。",
        offset: FILES["runbook/障害.md"].indexOf("### 確認"),
        modified: expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
      },
    ]);
    expect(skipped).toBe(1);
    expect((await docs.search("warranty")).results).toMatchObject([{ path: "manual.pdf", page: 3 }]);
  });

  test.each([
    ["データベース", "ja/narrow.md", "ﾃﾞｰﾀﾍﾞｰｽの設定"],
    ["user", "code/lookup.md", "getUserById"],
    ["small quotas", "once.md", "The quota is small."],
  ])("the summary for %s is the original text around the match", async (query, path, words) => {
    const { summary } = (await docs.search(query)).results.find((result) => result.path === path);
    expect(summary).toContain(words);
    expect(summary.length).toBeLessThan(300);
    expect(FILES[path]).toContain(summary.replace(/^…|…$/g, ""));
  });

  test("a document's sections compete one by one, and do not hide every other document", async () => {
    expect(await docs.paths("walrus penguin")).toEqual(["two-topics.md", "two-topics.md"]);
    expect(await docs.paths("quota", { limit: 3 })).toEqual(Array(3).fill("repeats.md"));
    expect(await docs.paths("quota", { limit: 40 })).toContain("once.md");
  });

  test.each([
    ["第36条", "第三十六条（決裁）"],
    ["令和6年", "第一条（目的）"],
    ["高橋", "第一条（目的）"],
    ["稟議書", "第三十六条（決裁）"],
    ["時間外労働", "第二条（時間外労働）"],
    ["第2条（時間外労働）", "第二条（時間外労働）"],
    ["休日", "第三条（休日）"],
    ["残業", "第二条（時間外労働）"],
  ])("%s finds the article %s, ahead of the table of contents", async (query, heading) => {
    const { results, notFound } = await docs.search(query);
    expect([results[0].heading, notFound]).toEqual([heading, undefined]);
  });

  test("also finds what the query's own words do not, in any language", async () => {
    const query = "セイウチ";
    expect(await docs.search(query)).toMatchObject({ notFound: true, languages: ["en", "ja", "ko"] });
    const answer = await docs.search(query, { also: ["walrus", "배포", " "] });
    expect(answer.results.map(({ path }) => path)).toEqual(
      expect.arrayContaining(["two-topics.md", "ko/deploy.md"]),
    );
    expect(answer).not.toHaveProperty("notFound");
    expect((await docs.paths("tunnel", { also: ["wireguard", "connected"] }))[0]).toBe("misc/vpn.md");
  });

  test.each([
    ["ペット同伴の休日", ["ペット", "同伴"]],
    ["quota for zeppelin hangars", ["zeppelin", "hangars"]],
    ["반려동물 배포는 어떻게 하나요?", ["반려동물"]],
    ["DEC-9999", ["DEC-9999"]],
    ["たばこ", ["たばこ"]],
  ])("%s is not found, and the words that no document has are named", async (query, missingWords) => {
    expect(await docs.search(query)).toMatchObject({
      notFound: true,
      missingWords,
      notes: expect.arrayContaining([expect.stringContaining(`No document has "${missingWords[0]}"`)]),
    });
  });

  test("a file that could not be read is found by its name", async () => {
    const answer = await docs.search("the movie");
    expect(answer.results).toMatchObject([
      { path: "movie.mp4", unreadable: "It has an unsupported format (.mp4)." },
    ]);
    expect([answer.notFound, answer.missingWords]).toEqual([undefined, undefined]);
    expect(await docs.paths("movie", { path: "ja" })).toEqual([]);
  });

  test("path searches a folder or a file, however it is spelt", async () => {
    for (const path of ["runbook", "/Runbook/", ".\\ｒｕｎｂｏｏｋ／tunnel.md"])
      expect(await docs.paths("tunnel", { path })).toEqual(["runbook/tunnel.md"]);
    expect(await docs.paths("tunnel", { path: "." })).toHaveLength(2);
    expect(await docs.callError("search-internal-docs", { query: "tunnel", path: "runboo" })).toContain(
      'Did you mean "runbook"',
    );
  });

  test.each(["q7x", "q507x"])("a hit on %s has its whole row and the table's header", async (query) => {
    const [hit] = (await docs.search(query)).results;
    expect(hit.tableHeader).toBe("code\tOsaka\tBusan");
    expect(hit.summary.split("\n")[0]).toBe(`\t\t${query}`);
    expect(await docs.read("stock.csv", { offset: hit.offset + 100 })).toMatchObject({
      tableHeader: hit.tableHeader,
    });
  });

  test("results carry the notes on their document, and scanned pages are named", async () => {
    const guess = [expect.stringMatching(/encoding was guessed to be (cp932|shift.jis)/i)];
    const { results, notes } = await docs.search("精算");
    expect(results).toMatchObject([{ path: "legacy.txt", notes: guess }]);
    expect(await docs.read("legacy.txt")).toMatchObject({ notes: guess });
    expect(notes).toEqual([expect.stringMatching(/1 of the documents.*scanned\.pdf/)]);
    expect(JSON.stringify(await docs.doctor())).toMatch(/Partly read scanned.pdf.*page 2.*DOCS_OCR/);
  });

  test("a category is in the front matter or is the top folder", async () => {
    expect(await docs.paths("tunnel", { category: "ｏｎｂｏａｒｄｉｎｇ" })).toEqual(["misc/vpn.md"]);
    expect(await docs.paths("tunnel", { category: "runbook" })).toEqual(["runbook/tunnel.md"]);
    expect(await docs.paths("tunnel", { category: "ko" })).toEqual([]);
    expect(await docs.callError("search-internal-docs", { query: "tunnel", category: "runbok" })).toContain(
      'The categories are: "runbook", "Onboarding", "code", "ja", "ko", "misc", "order", "rules", "weights".',
    );
  });

  test("any query is plain text", async () => {
    expect(await docs.paths('"tunnel* OR (title:restart^')).toEqual(["runbook/tunnel.md", "misc/vpn.md"]);
    expect(await docs.search("*")).toMatchObject({
      results: [],
      notes: expect.arrayContaining([expect.stringContaining("no letters")]),
    });
    const pasted = Array.from({ length: 1900 }, (_, n) => String.fromCodePoint(0x6000 + n)).join("");
    expect(await docs.paths(`tunnel ${pasted}`)).toContain("runbook/tunnel.md");
    expect((await docs.search(pasted)).notes).toContainEqual(expect.stringContaining("only its start"));
    const queries = fc.string({ unit: "binary", minLength: 1 }).filter((query) => query.trim() !== "");
    const isAnswered = async (query) => Array.isArray((await docs.search(query)).results);
    await fc.assert(fc.asyncProperty(queries, isAnswered), { seed: 1, numRuns: 30 });
  });
}
