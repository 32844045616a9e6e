// A small, sound file of each format with as much in it as can be, for the stress run to damage.
import CFB from "cfb";
import { unzipSync } from "fflate";
import { compoundFile, join, u16, u32, u8, utf16, zeros } from "./binary.js";
import * as word from "./doc.js";
import { docx, hwpx, pptx, wordParagraph, xlsx, zip } from "./files.js";
import * as hangul from "./hwp.js";
import { rules, slides, workbook } from "./known-documents.js";
import { drawnPdf, line, write } from "./pdfs.js";
import * as deck from "./ppt.js";
import * as excel from "./xls.js";

export { compoundFile, zip };

export const partsOfZip = (file) => Object.entries(unzipSync(file));

export function partsOfCompoundFile(file) {
  const { FullPaths, FileIndex } = CFB.parse(file);
  return FullPaths.map((path, at) => [path.slice(FullPaths[0].length), FileIndex[at].content]).filter(
    ([path, content]) => content?.length && !path.startsWith("\x01Sh33tJ5"),
  );
}

const TABLE = [
  ["区分", "日付", "金額"],
  ["海外", "令和6年4月1日", "▲1,200円"],
  ["국내", "2024. 4. 2.", "1.5万円"],
  ["合計", "", "13,800円"],
];
const tableOf = (row, cell) =>
  TABLE.map((texts, y) => row(texts.map((text, x) => cell(text, y, x)).join("")));
const eachCell = (cell) => TABLE.flatMap((texts, y) => texts.map((text, x) => cell(text, y, x)));

const wordFile = docx(
  `${wordParagraph("旅費", "1")}<w:p><w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr></w:pPr>
    <w:fldSimple w:instr='HYPERLINK "a.md"'><w:r><w:rPr><w:strike/></w:rPr><w:t>申請</w:t></w:r></w:fldSimple></w:p>
    <w:tbl>${tableOf(
      (cells) => `<w:tr><w:trPr><w:gridBefore w:val="0"/></w:trPr>${cells}</w:tr>`,
      (text) => `<w:tc><w:tcPr><w:gridSpan w:val="1"/></w:tcPr>${wordParagraph(text)}</w:tc>`,
    ).join("")}</w:tbl>`,
  {
    "word/numbering.xml": `<w:numbering><w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="1"/>
      <w:numFmt w:val="upperRoman"/><w:lvlText w:val="第%1条"/></w:lvl></w:abstractNum>
      <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>`,
  },
);

const excelFile = xlsx("表", [], "<si><r><t>障害</t></r><rPh><t>しょうがい</t></rPh></si>", {
  "xl/worksheets/data.xml": `<worksheet><cols><col min="5" max="6" hidden="1"/></cols><sheetData>${tableOf(
    (cells) => `<row>${cells}</row>`,
    (text, y, x) => `<c r="${"ABC"[x]}${y + 1}" t="inlineStr"><is><t>${text}</t></is></c>`,
  ).join(
    "",
  )}<row r="5"><c r="A5" t="s"><v>0</v></c><c s="2"><v>46000</v></c><c s="4"><f>SUM(C2:C3)</f><v>0.5</v></c></row>
    </sheetData><mergeCells><mergeCell ref="A2:A3"/></mergeCells>
    <hyperlinks><hyperlink ref="B2:C3" location="A1"/></hyperlinks></worksheet>`,
});

const doc = word.doc(
  [
    ["目的\x02\r", word.STRUCK, word.NUMBERED],
    ...TABLE.flatMap((texts) => [...word.cells(...texts), word.endOfRow([0, 1000, 2000, 3000], [0x60])]),
    '\x13 HYPERLINK "a.md" \x14申請書\x15\r',
  ],
  {
    parts: {
      73: join(u16(1), u32(7), zeros(22), u8(1, 0), u32(11), u8(11), zeros(23), u16(3), utf16("第\0条")),
      74: join(u32(1, 7), zeros(12), u32(0)),
    },
  },
);

const xls = excel.xls(
  [
    [
      "旅費",
      [
        excel.record(0x7d, u16(5, 6, 2000, 0, 1)),
        eachCell((text, y, x) => excel.label(y, x, text)),
        [excel.record(0xfd, u16(4, 0, 0), u32(0)), excel.number(4, 1, 45_383, 3), excel.number(4, 2, 1.5, 4)],
        excel.record(0x06, u16(5, 0, 0, 3, 0, 0, 0xffff), zeros(6), u16(9), u8(0x25), u16(1, 2, 1, 1)),
        excel.record(0xe5, u16(1, 1, 2, 0, 0)),
      ],
    ],
  ],
  [excel.STYLES, excel.record(0xfc, u32(1, 1), u16(4), u8(8), u16(1), Buffer.from("8000"), u16(0, 1))],
);

const ppt = deck.ppt([
  deck.slide([
    deck.shape("計画", { kind: deck.KIND.title }),
    deck.shape("申請\r106", {
      styles: deck.atom(4001, u32(7), u16(0), u32(1), u16(1), u32(5, 0), u32(2, 0x80000), u16(30)),
      more: deck.container(0xf011, deck.extension(deck.atom(4012, u32(0x3000000), u16(1, 12, 3), u32(0, 0)))),
    }),
    deck.container(
      0xf003,
      deck.container(0xf004, deck.property(0x39f, 1)),
      eachCell((text, y, x) =>
        deck.shape(text, { more: deck.atom(0xf00f, u32(...[x, y, x + 1, y + 1].map((n) => 500 * n))) }),
      ),
    ),
  ]),
]);

/** It is not compressed, so that damage reaches its records. */
const hwp = hangul.hwp(
  [
    hangul.paragraph([{ shown: "8000", shape: hangul.SHAPE.struck }, "여비"], { head: hangul.HEAD.article }),
    hangul.paragraph(hangul.table(eachCell((text, y, x) => [y, x, text]))),
    hangul.paragraph([
      hangul.control("fn", u32(1), ...hangul.list("근로기준법")),
      ...hangul.field("%hlk", "a.md;1;0;0;", "신청"),
      hangul.equation("{1} over {2}"),
    ]),
  ],
  0,
);

const hwpxTable = tableOf(
  (cells) => `<hp:tr>${cells}</hp:tr>`,
  (text, y, x) =>
    `<hp:tc><hp:subList><hp:p><hp:run><hp:t>${text}</hp:t></hp:run></hp:p></hp:subList><hp:cellAddr rowAddr="${y}" colAddr="${x}"/><hp:cellSpan rowSpan="1" colSpan="1"/></hp:tc>`,
);

const hml = `<?xml version="1.0"?><HWPML><HEAD><NUMBERING Id="1"><PARAHEAD Start="1" NumFormat="RomanCapital">^1)</PARAHEAD></NUMBERING>
  <PARASHAPE Id="0" HeadingType="Number" Heading="1" Level="0"/></HEAD><BODY><SECTION><P ParaShape="0"><TEXT><CHAR>여비</CHAR><TABLE>${tableOf(
    (cells) => `<ROW>${cells}</ROW>`,
    (text, y, x) =>
      `<CELL RowAddr="${y}" ColAddr="${x}" RowSpan="1" ColSpan="1"><PARALIST><P><TEXT><CHAR>${text}</CHAR></TEXT></P></PARALIST></CELL>`,
  ).join("")}</TABLE></TEXT></P></SECTION></BODY></HWPML>`;

const spreadsheetXml = `<?xml version="1.0"?><Workbook><Styles><Style ss:ID="d"><NumberFormat ss:Format="#,##0"/></Style>
  <Style ss:ID="s" ss:Parent="d"/></Styles><Worksheet ss:Name="S"><Table><Column ss:Index="5" ss:Span="1" ss:Hidden="1"/>${tableOf(
    (cells) => `<Row ss:Span="0">${cells}</Row>`,
    (text, _y, x) =>
      `<Cell ss:Index="${x + 1}" ss:MergeAcross="0" ss:MergeDown="0" ss:StyleID="s"><Data ss:Type="String">${text}</Data></Cell>`,
  ).join("")}</Table></Worksheet></Workbook>`;

const rtf = String.raw`{\rtf1\ansi\ansicpg932\deff0{\fonttbl{\f0\fcharset128 Mincho;}}
  {\*\listtable{\list{\listlevel\levelnfc1\levelstartat1{\leveltext\'02\'00.;}}\listid1}}{\*\listoverridetable{\listoverride\listid1\ls1}}
  \pard\ls1\ilvl0\outlinelevel0 \'93\'fa\uc1\u24403?{\strike 8000}{\footnote tax}\par
  \pard{\field{\*\fldinst HYPERLINK "a.md"}{\fldrslt Ask}}{\pict\bin2 ab}\par
  \trowd\clvmgf\cellx1000\cellx2000\intbl\itap1 Area\cell Rate\cell\row
  \trowd\clvmrg\cellx1000\cellx2000\intbl\cell 9000\cell\row}`;

const html = `<style>.old, #a { text-decoration: line-through }</style><h1 id="a">障害</h1>
  <ol start="3" type="I"><li value="4"><s class="old" style="display: inline">8000</s><a href="a.md">申請</a></ol><table>${tableOf(
    (cells) => `<tr>${cells}</tr>`,
    (text) => `<td colspan="1" rowspan="1">${text}</td>`,
  ).join("")}</table>`;

const csv = TABLE.map((texts) => `"${texts.join('","')}"\r\n`).join("");

const eml = `Subject: =?UTF-8?B?5Lya6K2w?=
From: "Aoi" <aoi@corp.invalid>, Team: min@corp.invalid;
Date: Mon, 1 Apr 2024 09:00:00 +0900
Content-Type: multipart/mixed; boundary=a

--a
Content-Type: text/html; charset=utf-8
Content-Transfer-Encoding: quoted-printable

<s>8000</s>=E5=86=86=
--a
Content-Type: message/rfc822

Subject: inner
Content-Disposition: attachment; filename*0*=UTF-8''%E8%A1%A8; filename*1=.csv
Content-Transfer-Encoding: base64

${Buffer.from(csv).toString("base64")}
--a--
`;

const msg = compoundFile({
  "__properties_version1.0": join(zeros(32), u32((0x3fde << 16) | 3, 0, 50220, 0)),
  "__substg1.0_0037001F": utf16("会議"),
  // Compressed RTF whose every byte stands for itself.
  "__substg1.0_10090102": join(
    [u32(30, 16), Buffer.from("LZFu"), u32(0)],
    [u8(0), Buffer.from("{\\rtf1 a"), u8(0), Buffer.from("bcdefgh}")],
  ),
  "__recip_version1.0_#00000000/__substg1.0_3001001F": utf16("佐藤"),
  "__attach_version1.0_#00000000/__substg1.0_3707001F": utf16("表.csv"),
  "__attach_version1.0_#00000000/__substg1.0_37010102": Buffer.from(csv),
});

const ruledTable = [
  eachCell((text, y, x) => write(55 + 100 * x, 115 + 20 * y, text.replace("국내", "国内"))),
  [0, 1, 2, 3, 4].map((y) => line(50, 100 + 20 * y, 350, 100 + 20 * y)),
  [0, 1, 2, 3].map((x) => line(50 + 100 * x, 100, 50 + 100 * x, 180)),
];

export const SAMPLES = {
  "a.docx": wordFile,
  "a.xlsx": excelFile,
  "a.pptx": pptx([{ title: "計画", text: "予算", notes: "要確認" }]),
  "a.doc": doc,
  "a.xls": xls,
  "a.ppt": ppt,
  "2003.xls": spreadsheetXml,
  "a.rtf": rtf,
  "a.fodt": rules(1).xml,
  "a.fods": workbook(1).xml.replace('table:visibility="collapse">', 'table:number-rows-repeated="1">'),
  "a.fodp": slides(1).xml,
  "a.hwp": hwp,
  "a.hwpx": hwpx("배포", `</hp:t><hp:tbl>${hwpxTable.join("")}</hp:tbl><hp:t>`),
  "a.hml": hml,
  "a.eml": eml,
  "a.msg": msg,
  "a.zip": zip({ "表.csv": csv, "a/b.html": html }),
  "a.pdf": drawnPdf([write(50, 60, "第1条 旅費", { size: 16 }) + ruledTable.flat().join("")]),
  "a.html": html,
  "a.csv": csv,
  "a.md": `---\ntitle: 手順\n---\n第1条 目的\n\n1. a <!-- b -->\n1. [c](d.md)\n\n| a | b |\n| - | - |\n| 1 | 2 |\n\n\`\`\`\n# e\n\`\`\``,
};
