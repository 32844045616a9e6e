// Each of these would take minutes if its time grew with the square of its length.
import { expect, test } from "vitest";
import { readRows } from "./index.js";
import { docx } from "./test/files.js";
import { read, whySkipped } from "./test/read.js";

const run = (unit) => unit.repeat(400_000 / unit.length);

test.each([
  ["digits above a table", run("1"), "a"],
  ["kanji numerals in a cell", "a", run("〇")],
  ["brackets after a total", "a", `計${run("(")}a`],
])("%s are loaded", async (_, title, cell) => {
  const html = `<p>${title}</p><table><tr><th>x<th>y<tr><td>${cell}<td>1<tr><td>b<td>2</table>`;
  expect((await readRows("a.html", Buffer.from(html)).next()).value.rows[0][0]).toBe(cell);
});

test("columns of the same name are numbered", async () => {
  const csv = `${"a,".repeat(15_999)}a\n${"1,".repeat(15_999)}1`;
  const { columns } = (await readRows("a.csv", Buffer.from(csv)).next()).value;
  expect([columns[1].name, columns.at(-1).name]).toEqual(["a_2", "a_16000"]);
});

test("spaces in front matter are read", async () => {
  expect((await read("a.md", `---\ntitle: a${run(" ")}b#\n---\ntext`)).text).toContain("text");
});

test("a long equation is read as it is written", async () => {
  const field = `<w:p><w:r><w:fldChar w:fldCharType="begin"/><w:instrText>EQ ${run("\\o")}</w:instrText><w:fldChar w:fldCharType="end"/></w:r></w:p>`;
  expect((await read("a.docx", docx(field))).text.trim()).toBe(run("\\o"));
});

test("a table whose merged cells cover over 3 million places is refused", async () => {
  const cells = '<td colspan="1000" rowspan="9000"></td>'.repeat(16);
  const html = `<table><tr><td>a</td>${cells}</tr>${"<tr><td>a<td>b</tr>".repeat(200)}</table>`;
  expect(await whySkipped("a.html", html)).toBe("has a table with more than 3 million merged cells");
});

test("a table with thousands of empty columns between its own is read as one", async () => {
  const row = (cell) => `${cell},${cell},,`.repeat(4000);
  const { text } = await read("a.csv", [row(0), row(1), row(2)].join("\n"));
  expect(text.match(/1\t/g)).toHaveLength(7999);
});
