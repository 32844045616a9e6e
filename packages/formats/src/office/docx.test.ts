import { expect, test } from "vitest";
import { docx, links } from "../test/files.js";
import { read } from "../test/read.js";

const run = (text, properties = "") => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const p = (content, properties = "") =>
  `<w:p><w:pPr>${properties}</w:pPr>${content.startsWith("<") ? content : run(content)}</w:p>`;
const val = (name, value) => `<w:${name} w:val="${value}"/>`;
const item = (list, level = 0) => `<w:numPr>${val("ilvl", level)}${val("numId", list)}</w:numPr>`;
const cell = (text, properties = "") => `<w:tc><w:tcPr>${properties}</w:tcPr>${p(text)}</w:tc>`;
const char = (type, inside = "") => `<w:r><w:fldChar w:fldCharType="${type}">${inside}</w:fldChar></w:r>`;
const field = (code, result = "", form = "") =>
  `${char("begin", form)}<w:r><w:instrText>${code}</w:instrText></w:r>${result && char("separate") + run(result)}${char("end")}`;
const level = (at, format, pattern, more = "") =>
  `<w:lvl w:ilvl="${at}">${val("start", 1)}${val("numFmt", format)}${val("lvlText", pattern)}${more}</w:lvl>`;
const points = (...values) =>
  values.map((value, at) => value && `<c:pt idx="${at}"><c:v>${value}</c:v></c:pt>`).join("");

const PARTS = {
  "word/styles.xml": `<w:styles>
    <w:style w:styleId="1">${val("name", "heading 1")}<w:pPr><w:numPr>${val("numId", 1)}</w:numPr></w:pPr></w:style>
    <w:style w:styleId="a">${val("name", "条")}<w:pPr><w:numPr>${val("numId", 1)}</w:numPr>${val("outlineLvl", 1)}</w:pPr></w:style>
    <w:style w:styleId="b">${val("basedOn", "a")}</w:style>
    <w:style w:styleId="old"><w:rPr><w:dstrike/></w:rPr></w:style>
    <w:style w:styleId="memo"><w:rPr><w:vanish/></w:rPr></w:style>
    <w:style w:styleId="memo2">${val("basedOn", "memo")}</w:style></w:styles>`,
  "word/numbering.xml": `<w:numbering>
    <w:abstractNum w:abstractNumId="0">${level(0, "japaneseCounting", "第%1章", val("pStyle", 1))}
      ${level(1, "decimalFullWidth", "第%2条", val("pStyle", "a") + val("lvlRestart", 0))}</w:abstractNum>
    <w:abstractNum w:abstractNumId="1">${level(0, "decimal", "(%1)")}${level(1, "ganada", "%1-%2")}</w:abstractNum>
    <w:num w:numId="1">${val("abstractNumId", 0)}</w:num><w:num w:numId="2">${val("abstractNumId", 1)}</w:num>
    <w:num w:numId="3">${val("abstractNumId", 1)}<w:lvlOverride w:ilvl="0">${val("startOverride", 1)}</w:lvlOverride></w:num>
    </w:numbering>`,
  "word/_rels/document.xml.rels": links(
    ["link", "hyperlink", "https://example.com/form"],
    ["chart", "chart", "charts/chart1.xml"],
    ["foot", "footer", "footer1.xml"],
  ),
  "word/footnotes.xml": `<w:footnotes><w:footnote w:id="7">${p("税込み")}</w:footnote></w:footnotes>`,
  "word/comments.xml": `<w:comments><w:comment w:id="0" w:author="田中">${p("要確認")}</w:comment></w:comments>`,
  "word/footer1.xml": `<w:ftr>${p(run("社外秘") + field("PAGE", "3"))}</w:ftr>`,
  "word/charts/chart1.xml": `<c:chart><c:title><a:t>売上</a:t></c:title><c:ser><c:tx>${points("4月")}</c:tx>
    <c:cat>${points("R&amp;D", "営業")}</c:cat><c:val><c:formatCode>0%</c:formatCode>${points("", "0.5")}</c:val></c:ser></c:chart>`,
};

const word = (body, options?) => read("a.docx", docx([body].flat().join(""), PARTS), options);
const styled = (text, style) => p(text, val("pStyle", style));

test.each([
  [
    "numbers that come through styles",
    [styled("総則", 1), styled("目的", "a"), styled("旅費", 1), styled("日当", "b")],
    "# 第一章 総則\n## 第１条 目的\n# 第二章 旅費\n## 第２条 日当\n",
  ],
  [
    "a section break within a list",
    [p("a", item(2)), p("", `${item(2)}<w:sectPr/>`), p("b", item(2))],
    "(1) a\n(2) b\n",
  ],
  [
    "lists that nest and start again",
    [p("a", item(2)), p("b", item(2, 1)), p("c", item(2)), p("d", item(3)), p("e", item(3)), p("f", item(0))],
    "(1) a\n  1-가 b\n(2) c\n(1) d\n(2) e\nf\n",
  ],
  [
    "a hidden item, which counts, and a deleted one, which does not",
    [
      p("", `${item(2)}<w:rPr><w:vanish/></w:rPr>`),
      p(`<w:del>${run("x")}</w:del>`, `${item(2)}<w:rPr><w:del/></w:rPr>`),
      p("a", item(2)),
    ],
    "(2) a\n",
  ],
  [
    "marks, direct and through styles",
    p(
      run("8,", "<w:strike/>") +
        run("000", val("rStyle", "old")) +
        run("10", val("strike", 0)) +
        run("6", val("vertAlign", "superscript")) +
        run("0"),
    ),
    "~~8,000~~10^(6)0\n",
  ],
  [
    "tracked changes",
    [
      p(`${run("日当は")}<w:moveFrom>${run("旧")}</w:moveFrom>`, "<w:rPr><w:del/></w:rPr>"),
      p(`<w:ins>${run("3,000円")}</w:ins>`),
    ],
    "日当は3,000円\n",
  ],
  [
    "fields and links",
    [
      p(field("REF _Ref1 \\r", "第2条") + field('HYPERLINK "https://example.com/" \\l "a"', "を参照")),
      p(
        `<w:hyperlink r:id="link">${run("申請")}</w:hyperlink>${field("EQ \\o\\ad(\\s\\up 9(りんぎ),稟議)")}`,
      ),
      p(
        field("FORMCHECKBOX", "", "<w:ffData><w:checkBox><w:checked/></w:checkBox></w:ffData>") +
          '<w:r><w:sym w:font="Wingdings" w:char="F0A8"/></w:r>',
      ),
    ],
    "第2条[を参照](https://example.com/#a)\n[申請](https://example.com/form)稟議\n☑☐\n",
  ],
  [
    "footnotes, comments and footers",
    [
      p(`${run("上限")}<w:r><w:footnoteReference w:id="7"/><w:commentReference w:id="0"/></w:r>`),
      '<w:sectPr><w:footerReference r:id="foot"/></w:sectPr>',
    ],
    "上限[^1] [Comment by 田中: 要確認]\n[Footnote 1: 税込み]\n[Footer: 社外秘]\n",
  ],
  [
    "a text box, once",
    p(
      `${run("本文")}<w:r><mc:AlternateContent>${["Choice", "Fallback"].map((tag) => `<mc:${tag}><w:pict><w:txbxContent>${p("枠")}</w:txbxContent></w:pict></mc:${tag}>`).join("")}</mc:AlternateContent></w:r>`,
    ),
    "本文\n枠\n",
  ],
  [
    "an equation",
    p(
      "<m:oMath><m:f><m:num><m:r><m:t>a+b</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath>",
    ),
    "(a+b)/2\n",
  ],
  [
    "a chart",
    p('<w:r><w:drawing><c:chart r:id="chart"/></w:drawing></w:r>'),
    "売上\n\t4月\nR&D\n営業\t50%\n",
  ],
  [
    "merged cells, a row that starts late and a deleted row",
    `<w:tbl><w:tr>${cell("役職")}${cell("地域")}${cell("日当")}</w:tr>
      <w:tr>${cell("部長", val("vMerge", "restart"))}${cell("国内")}${cell("3000")}</w:tr>
      <w:tr>${cell("", "<w:vMerge/>")}${cell("未定", val("gridSpan", 2))}</w:tr>
      <w:tr><w:trPr><w:del/></w:trPr>${cell("旧")}</w:tr>
      <w:tr><w:trPr>${val("gridBefore", 2)}</w:trPr>${cell("1000")}</w:tr></w:tbl>`,
    "役職\t地域\t日当\n部長\t国内\t3000\n部長\t未定\t未定\n\t\t1000\n",
  ],
])("Word: %s", async (_name, body, text) => {
  expect((await word(body)).text).toBe(text);
});

test("hidden text is left out and counted, or marked when it is asked for", async () => {
  const body = [
    p(run("5%まで") + run("本当は", "<w:vanish/>") + run("20%", val("rStyle", "memo2"))),
    styled("秘密", "memo"),
  ];
  expect(await word(body)).toMatchObject({
    text: "5%まで\n",
    notes: ["Content that the file hides was left out: 2 passages."],
  });
  expect((await word(body, { includeHidden: true })).text).toBe(
    "5%まで[Hidden: 本当は20%]\n[Hidden: 秘密]\n",
  );
});

test("a document that is cut short is damaged, and is not passed off as whole", async () => {
  const cut = docx("", { "word/document.xml": `<w:document><w:body>${p("前半")}<w:p>` });
  await expect(read("a.docx", cut)).rejects.toThrow("is damaged");
});
