import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { readRows, type RowBatch } from "../index.js";
import { docx, links, wordParagraph, xlsx } from "../test/files.js";

async function load(content, options = {}, name = "a.csv") {
  const batches: RowBatch[] = [];
  for await (const batch of readRows(name, Buffer.from(content), options)) batches.push(batch);
  const [{ columns, notes }] = batches;
  const types = Object.fromEntries(columns.map(({ name, type }) => [name, type]));
  return { batches, types, rows: batches.flatMap(({ rows }) => rows), notes: notes.join("\n") };
}

async function column(cells, heading = "値") {
  const { types, rows, notes } = await load(
    `名前,${heading}\n${cells.map((cell) => `品,"${cell}"\n`).join("")}`,
  );
  return { type: types[heading], values: rows.map((row) => row[1]), notes };
}

const text = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
const number = (value, style = 0) => `<c s="${style}"><v>${value}</v></c>`;
const cells = (...values) =>
  values.map((value) => (typeof value === "number" ? number(value) : text(value))).join("");

describe("values", () => {
  test.each([
    ["integer", ["1,200", "¥1,200", "1,200円", "\\1,200", "￥１，２００", "¥1,200-"], Array(6).fill(1200)],
    ["integer", ["₩1,200", "1,200원", "3만원", "-"], [1200, 1200, 30_000, null]],
    [
      "integer",
      ["▲500", "△ 500", "(500)", "−500", "¥-500", "(¥500)", "1.5万円"],
      [...Array(6).fill(-500), 15_000],
    ],
    ["decimal", ["12.50", "1,234,567,890,123,456.78", "3"], ["12.50", "1234567890123456.78", "3"]],
    ["decimal", ["12.5%", "１００％", "▲3%"], ["0.125", "1.00", "-0.03"]],
    [
      "date",
      [
        "令和6年4月1日",
        "R6.4.1",
        "2024年4月1日(月)",
        "2024. 4. 1.",
        "2024년 4월 1일",
        "２０２４／４／１",
        "令和六年四月一日",
        "1 Apr 2024",
      ],
      Array(8).fill("2024-04-01"),
    ],
    ["date", ["令和元年5月1日", "H31/04/30", "昭和64年1月7日"], ["2019-05-01", "2019-04-30", "1989-01-07"]],
    ["date", ["1/4/2024", "25/4/2024"], ["2024-04-01", "2024-04-25"]],
    ["date", ["1/4/2024", "4/25/2024"], ["2024-01-04", "2024-04-25"]],
    [
      "timestamp",
      ["2024/4/1 9:05", "2024. 4. 1. 오후 3:00:10", "2024-04-02"],
      ["2024-04-01T09:05:00", "2024-04-01T15:00:10", "2024-04-02T00:00:00"],
    ],
    [
      "timestamptz",
      ["2024-04-01T09:00:00+0900", "2024-04-01 00:00:00Z"],
      ["2024-04-01T09:00:00+09:00", "2024-04-01T00:00:00Z"],
    ],
    ["time", ["9:30", "12:05 AM", "9時5分"], ["09:30:00", "00:05:00", "09:05:00"]],
    ["decimal", ["1.25E+01", "-5E-02"], ["12.5", "-0.05"]],
    ["boolean", ["TRUE", "false"], [true, false]],
    ["text", ["０６００００１", "1000001"], ["0600001", "1000001"]],
  ])("%s: %j", async (type, typed, values) => {
    expect(await column(typed)).toMatchObject({ type, values });
  });

  test.each([
    [["1,200", "未定", "300"], '"未定" in row 3 is not a number'],
    [["1,200", "12,00"], '"12,00" in row 3'],
    [["2024/2/28", "2024/2/30"], '"2024/2/30" in row 3 is not a date'],
    [["01/02/2024", "03/04/2024"], "is ambiguous"],
    [["24/4/1", "24/5/1"], "is ambiguous"],
    [["13/1/2024", "1/13/2024"], "has the month first"],
    [["12,5", "7,25"], "decimal comma"],
    [["$5", "¥500"], "different units"],
    [["5%", "5"], "different units"],
    [["2024-04-01T09:00:00Z", "2024-04-01T09:00:00"], "row 3"],
    [["1234567890123456789", "1"], "is a code"],
    [["03-1234-5678", "09012345678", "+819012345678"], ""],
    [["(1)", "(2)"], ""],
    [["①", "②"], ""],
    [["S1-2-3", "two\nlines"], ""],
  ])("%j stays as it is typed", async (values, note) => {
    expect(await column(values)).toEqual({ type: "text", values, notes: expect.stringContaining(note) });
  });

  test("a postal code is text even where none starts with a zero", async () => {
    expect(await column(["1000001"], "郵便番号")).toMatchObject({ type: "text" });
  });

  test("any amount keeps every digit, however it is written", async () => {
    const wide = (typed) => typed.replace(/[!-~]/g, (one) => String.fromCharCode(one.charCodeAt(0) + 0xfee0));
    const styles = [(n) => `-${n}`, (n) => `▲${n}円`, (n) => `(¥${n})`, (n) => wide(`-${n}`)];
    const amount = fc.tuple(
      fc.bigInt(1n, 10n ** 19n),
      fc.stringMatching(/^\d{1,4}$/),
      fc.constantFrom(...styles),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(amount, { minLength: 1 }), async (amounts) => {
        const { values } = await column(
          amounts.map(([whole, part, style]) => style(`${whole.toLocaleString("en")}.${part}`)),
        );
        expect(values).toEqual(amounts.map(([whole, part]) => `-${whole}.${part}`));
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test("any day reads back as Intl writes it", async () => {
    const formats = ["ja-JP", "ko-KR", "ja-JP-u-ca-japanese"].flatMap((locale) =>
      (["long", "full"] as const).map(
        (dateStyle) => new Intl.DateTimeFormat(locale, { dateStyle, timeZone: "UTC" }),
      ),
    );
    const day = fc.date({ min: new Date("1913-01-01"), max: new Date("2099-01-01"), noInvalidDate: true });
    await fc.assert(
      fc.asyncProperty(day, async (date) => {
        const { values } = await column(formats.map((format) => format.format(date)));
        expect(values).toEqual(formats.map(() => date.toISOString().slice(0, 10)));
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe("tables", () => {
  const REPORT = `売上一覧,,\r\n(単位:千円),,\r\n\r\n支店,上期,\r\n,売上,利益\r\n東京,"1,200",▲500\r\n横浜,800,-\r\n関東計,"2,000",▲500\r\n時計,100,30\r\n合　計,"2,100",▲470\r\n※速報値です,,\r\n`;

  test.each(["utf8", "cp932", "utf16"])(
    "a report in %s loads without its title, totals and footnote",
    async (encoding) => {
      const { types, rows, notes } = await load(iconv.encode(REPORT, encoding));
      expect(types).toEqual({ 支店: "text", "上期 / 売上": "integer", "上期 / 利益": "integer" });
      expect(rows).toEqual([
        ["東京", 1200, -500],
        ["横浜", 800, null],
        ["時計", 100, 30],
      ]);
      for (const part of ["単位:千円", 'row 8 "関東計', "row 10", "※速報値です"])
        expect(notes).toContain(part);
      expect(notes.includes("guessed")).toBe(encoding === "cp932");
    },
  );

  test.each([
    ["name,n\na,1\nb,2\nTotal,3\n", 2, "left out"],
    ["부서,금액\n합계,3\n가,1\n나,2\n", 2, "left out"],
    ["name,n\nShell,1\nTotal,5\nBP,2\n", 3, "may be totals"],
    ["name,n\na,10\nb,20\nc,40\n,70\n", 4, "may be totals"],
    ["地域,n\n日本,70\na,10\nb,20\nc,40\n", 4, "may be totals"],
    [
      "地域,n\n新宿,1200\n渋谷,850\n東京,2050\n梅田,7\n",
      4,
      'may be totals, but were kept. If they are, leave them out of sums: row 4 "東京 2050".',
    ],
    ["地域,n\na,100\nb,200\n東,300\nc,400\nd,100\n西,500\n日本,800\n", 7, 'row 7 "西 500", row 8 "日本 800"'],
    ["日,店,n\n2026-04-01,a,10\n2026-04-02,a,20\n,a,30\n2026-04-03,b,5\n", 4, 'row 4 "a 30"'],
    ["id,品,n\n1,a,100\n2,b,200\n3,c,300\n4,d,400\n", 4, ""],
    ["品,n\na,1234\nb,0\nc,1234\nd,5\n", 4, ""],
    ["id,部署,n\n1,営業,10\n2,総務,20\n3,会計,30\n4,設計,5\n", 4, ""],
    ["id,n\n1,10\nid,n\n2,20\n", 2, "Repeats of the header"],
    ["id,n\n1,10\n2,1,200\n3,5\n", 3, "beyond the header"],
    ["品,額\n机,1\n棚,2\n合計,=SUM(B2:B3)\n", 2, "left out"],
    ["id,n\n-,-\n1,5\n```\n", 1, "```"],
    ["日付,n\n45383,5\n", 1, "lost its format"],
    [`${"説明\n".repeat(14)}id,n\n1,5\n`, 1, "Above the header"],
    ["品,額\n体重計,100\n温度計,200\n血圧計,300\n", 3, ""],
    ["id,n\n", 0, ""],
    ["email\na@example.com\nb@example.com\n", 2, ""],
    ["1,5,7\n2,9,3\n", 2, "No header"],
  ])("%j has %i rows", async (csv, count, note) => {
    const { rows, notes } = await load(csv);
    expect(rows).toHaveLength(count);
    expect(notes).toContain(note);
  });

  test("semicolons go with either decimal mark", async () => {
    expect((await load("a;b\nx;1.200,50\ny;12,5\nz;1.300\n")).rows.map(([, b]) => b)).toEqual([
      "1200.50",
      "12.5",
      "1300",
    ]);
    expect((await load("a;b\nx;1,200\ny;12.5\n")).rows.map(([, b]) => b)).toEqual(["1200", "12.5"]);
  });

  test("headings between the rows become a column", async () => {
    const { rows } = await load("品名,数,額\n【東京】,,\n机,1,10\n椅子,2,20\n【大阪】,,\n棚,3,35\n");
    expect(rows.map(([section]) => section)).toEqual(["【東京】", "【東京】", "【大阪】"]);
  });

  test("a sheet gives its stored values, without hidden and struck ones", async () => {
    const struck = '<c t="inlineStr"><is><r><rPr><strike/></rPr><t>8000</t></r><r><t>12000</t></r></is></c>';
    const sheet = xlsx("経費", [
      cells("コード", "日付", "率", "金額"),
      number(12, 4) + number(45_383, 1) + number(0.125, 3) + number(0.1 + 0.2),
      `${number(13, 4)}${text("R6.4.2")}${text("5%")}${struck}</row><row hidden="1">${cells(1, 2, 3, 4)}`,
    ]);
    const { rows, notes } = await load(sheet, {}, "a.xlsx");
    expect(rows).toEqual([
      ["0012", "2024-04-01", "0.125", "0.3"],
      ["0013", "2024-04-02", "0.05", "12000"],
    ]);
    expect(notes).toMatch(/Content that the file hides was left out: 1 row[^]*Struck text/);
  });

  test("the odd cell is found in the last batch, and a load can go on after any", async () => {
    const csv = `id,額\n${Array.from({ length: 60_000 }, (_, n) => `${n},${n}\n`).join("")}60000,不明\n`;
    const { batches, types, rows, notes } = await load(csv);
    expect(types).toEqual({ id: "integer", 額: "text" });
    expect(notes).toContain('"不明" in row 60002');
    const [{ next: resume, rows: first, total }] = batches;
    expect([total, resume.row]).toEqual([60_001, first.length]);
    expect((await load(csv, { resume })).rows[0]).toEqual(rows[first.length]);
    await expect(load(`${csv}1,1\n`, { resume })).rejects.toThrow("has changed");
  });
});

describe("choosing", () => {
  const sheetOf = (...rows) =>
    `<worksheet><sheetData>${rows.map((row) => `<row>${row}</row>`).join("")}</sheetData></worksheet>`;
  const book = xlsx("", [], "", {
    "xl/workbook.xml":
      '<workbook><sheets><sheet name="表紙" r:id="a"/><sheet name="4月" r:id="b"/><sheet name="5月" r:id="c"/></sheets></workbook>',
    "xl/_rels/workbook.xml.rels": links(...["a", "b", "c"].map((id) => [id, "worksheet", `${id}.xml`])),
    "xl/a.xml": sheetOf(cells("月次報告")),
    "xl/b.xml": sheetOf(cells("品", "額"), cells("机", 4)),
    "xl/c.xml": sheetOf(
      cells("予算"),
      cells("品", "額"),
      cells("机", 5),
      cells("棚", 7),
      "",
      cells("実績"),
      cells("品", "額"),
      cells("机", 6),
    ),
  });

  test.each([
    [{}, 4],
    [{ table: "５月" }, 5],
    [{ page: 3 }, 5],
    [{ table: "5月#2" }, 6],
    [{ table: "実績" }, 6],
  ])("%j in a workbook", async (choice, amount) => {
    const { rows, notes } = await load(book, choice, "a.xlsx");
    expect(rows[0]).toEqual(["机", amount]);
    expect(notes).toMatch(/one table of the file\. Others must each be saved/);
  });

  test("a table that is typed page by page is loaded whole", async () => {
    const page = (title, n) =>
      `<h2>${title}</h2><table><tr><td>品<td>額<tr><td>机<td>${n}0</table><p>- ${n} -</p>`;
    const html = page("明細 (1/2)", 1) + page("明細 (2/2)", 2) + page("返品", 3);
    expect((await load(html, {}, "a.html")).rows.map(([, amount]) => amount)).toEqual([10, 20]);
  });

  test("a refusal lists the tables", async () => {
    await expect(load(book, { table: "6月" }, "a.xlsx")).rejects.toThrow(
      /no table "6月".*"4月#1".*"5月#2" \("実績"/,
    );
    await expect(load("words", {}, "a.txt")).rejects.toThrow("has no table");
  });

  test("a table in a document is chosen by its heading or number", async () => {
    const row = (...texts) =>
      `<w:tr>${texts.map((one) => `<w:tc>${wordParagraph(one)}</w:tc>`).join("")}</w:tr>`;
    const table = (amount) => `<w:tbl>${row("役職", "日当")}${row("部長", amount)}</w:tbl>`;
    const file = docx(
      wordParagraph("国内", "1") + table("3,000円") + wordParagraph("海外", "1") + table("6,000円"),
    );
    for (const table of ["海外", "#2"])
      expect((await load(file, { table }, "a.docx")).rows).toEqual([["部長", 6000]]);
  });
});

describe("statistical tables", () => {
  test("a header goes on through wrapped names and units", async () => {
    const { types, rows } = await load(
      ",転入者,国外からの\n,(国内),転入者\n,A,B\n,人,人\n青森,10,2\n岩手,25,7\n秋田,4,1\n",
    );
    expect(types).toEqual({
      column1: "text",
      "転入者 / (国内) / A / 人": "integer",
      "国外からの / 転入者 / B / 人": "integer",
    });
    expect(rows).toHaveLength(3);
  });

  test("a first record without figures is no part of the header", async () => {
    expect((await load(",4月,5月\n山田,欠,欠\n佐藤,1,2\n鈴木,3,4\n田中,6,5\n")).rows).toHaveLength(4);
  });

  test("subtotals that nothing marks show in a sum that is not the file's own", async () => {
    const { notes } = await load("県,市,人口\n合計,,30\n青森県,,30\n青森県,青森市,20\n青森県,弘前市,10\n");
    expect(notes).toContain("add up to 60");
  });
});
