// Excel 2003's single XML file, which business systems export under the name .xls.
import { commentBy, hiddenIf, type Marks } from "../blocks.js";
import { type Block, type Cell, type Document, type Inline, MOST_COLUMNS, type Row } from "../model.js";
import { numberFormatter, serialOf } from "../number-format.js";
import type { Reading } from "../reading.js";
import { booleanCell, uncalculated } from "../sheets.js";
import { isOn, parseXml, type XmlElement } from "../xml.js";

const NAMED_FORMATS = new Map(
  Object.entries({
    "General Number": "General",
    "General Date": "yyyy-mm-dd h:mm",
    "Long Date": "yyyy-mm-dd",
    "Medium Date": "yyyy-mm-dd",
    "Short Date": "yyyy-mm-dd",
    "Long Time": "h:mm:ss",
    "Medium Time": "h:mm AM/PM",
    "Short Time": "h:mm",
    Currency: "#,##0.00",
    "Euro Currency": "€#,##0.00",
    Fixed: "0.00",
    Standard: "#,##0.00",
    Percent: "0.00%",
    Scientific: "0.00E+00",
  }),
);
const MARK_OF_TAG = new Map(Object.entries({ S: "struck", Sup: "raised", Sub: "lowered" }));

const runsOf = (element: XmlElement | undefined, marks: Marks): Inline[] =>
  element?.children.flatMap((child) => {
    if (typeof child === "string") return { text: child, ...marks };
    const mark = MARK_OF_TAG.get(child.name);
    return runsOf(child, mark ? { ...marks, [mark]: true } : marks);
  }) ?? [];

function styleOf(style?: XmlElement) {
  const parent = style?.parent?.all().find(({ attributes }) => attributes.ID === style.attributes.Parent);
  const attributesOf = (name: string) => (style?.child(name) ?? parent?.child(name))?.attributes ?? {};
  const { StrikeThrough, VerticalAlign } = attributesOf("Font");
  const { Format = "General" } = attributesOf("NumberFormat");
  return {
    marks: {
      struck: isOn(StrikeThrough),
      raised: VerticalAlign === "Superscript",
      lowered: VerticalAlign === "Subscript",
    },
    isGeneral: Format === "General",
    show: numberFormatter(NAMED_FORMATS.get(Format) ?? Format),
  };
}

/** Elements say their place, from 1, only after a gap. `extent` names how many more places one takes. */
function* placed(
  elements: XmlElement[],
  extent: string,
): Generator<[XmlElement, start: number, length: number]> {
  let next = 0;
  for (const element of elements) {
    const start = element.attributes.Index ? Number(element.attributes.Index) - 1 : next;
    const length = Number(element.attributes[extent] ?? 0) + 1;
    yield [element, start, length];
    next = start + length;
  }
}

export async function readSpreadsheetXml(bytes: Buffer, reading: Reading): Promise<Document> {
  const workbook = parseXml(await reading.decode(bytes));
  const styles = new Map(
    workbook
      .child("Styles")
      ?.all()
      .map((style) => [style.attributes.ID, styleOf(style)]),
  );
  const plain = styleOf();

  function contentOf(cell: XmlElement, styleId: string | undefined): Cell {
    const { Formula, HRef } = cell.attributes;
    const { marks, show, isGeneral } = styles.get(styleId) ?? plain;
    const data = cell.child("Data");
    const [type, stored = ""] = [data?.attributes.Type, data?.text];
    if (Formula && !stored && type !== "String") return uncalculated(Formula, reading);
    if (type === "Boolean") return booleanCell(isOn(stored));
    const number =
      type === "DateTime" ? serialOf(stored) : type === "Number" && stored ? Number(stored) : NaN;
    if (Number.isNaN(number))
      return { text: runsOf(data, { ...marks, link: HRef?.startsWith("#") ? undefined : HRef }) };
    const shown =
      type === "DateTime" && isGeneral ? { text: stored.replace(/T00:00:00.*|\.000$/, "") } : show(number);
    return typeof shown.text === "string" ? { ...shown, text: [{ text: shown.text, ...marks }] } : shown;
  }

  function sheetOf(sheet: XmlElement): Block[] {
    const { Name: name = "" } = sheet.attributes;
    const table = sheet.child("Table") ?? sheet;
    const columns: XmlElement[] = [];
    for (const [column, start, length] of placed(table.all("Column"), "Span"))
      for (let at = start; at < Math.min(start + length, MOST_COLUMNS); at++) columns[at] = column;
    const hiddenColumns = new Set(
      columns.flatMap(({ attributes }, at) => (isOn(attributes.Hidden) ? at : [])),
    );

    const rows = Array.from(placed(table.all("Row"), "Span"), ([row, index]): Row => {
      const cells = Array.from(placed(row.all("Cell"), "MergeAcross"), ([cell, column, columnSpan]): Cell => {
        const styleId =
          cell.attributes.StyleID ?? row.attributes.StyleID ?? columns[column]?.attributes.StyleID;
        const { text = [], value } = contentOf(cell, styleId);
        const comments = cell.all("Comment").map((note) => commentBy(note.attributes.Author, note.text));
        const rowSpan = Number(cell.attributes.MergeDown ?? 0) + 1;
        return {
          text: [text, comments].flat(),
          value,
          column: cell.attributes.Index ? column : undefined,
          columnSpan,
          rowSpan,
        };
      });
      return { index, cells, hidden: isOn(row.attributes.Hidden) };
    });
    const blocks: Block[] = [
      { type: "heading", level: 1, text: name },
      { type: "table", name, rows, hiddenColumns },
    ];
    const isHidden = sheet.child("WorksheetOptions")?.child("Visible")?.text.includes("Hidden");
    return hiddenIf(isHidden, blocks, "sheet");
  }
  return { blocks: workbook.all("Worksheet").flatMap(sheetOf) };
}
