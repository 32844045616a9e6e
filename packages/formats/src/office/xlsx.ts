import { distinctMargins, EMBEDDED_OBJECT, hiddenIf } from "../blocks.js";
import type { Block } from "../model.js";
import type { Reader, Reading } from "../reading.js";
import { type CellRange, shapesOn, type SheetShape } from "../sheets.js";
import type { XmlElement } from "../xml.js";
import { chartTitlesOf } from "./chart.js";
import { shapesOf } from "./drawing.js";
import type { Part } from "./part.js";
import { graphicsOf, openWorkbook } from "./workbook.js";
import { readSheet } from "./sheet.js";

/** A shape that ends at the very start of a row or column does not reach into it. */
function cellsUnder(shape: XmlElement): CellRange | undefined {
  const anchor = shape.name === "AlternateContent" ? shape.all()[0]?.all()[0] : shape;
  const [from, to = from] = [anchor?.child("from"), anchor?.child("to")];
  const start = (axis: string) => Number(from?.child(axis)?.text);
  const end = (axis: string) =>
    Number(to?.child(axis)?.text) - (Number(to?.child(`${axis}Off`)?.text) ? 0 : 1);
  return (
    from && {
      top: start("row"),
      bottom: Math.max(start("row"), end("row")),
      left: start("col"),
      right: end("col"),
    }
  );
}

async function drawingsOf(sheet: Part, xml: XmlElement, reading: Reading): Promise<SheetShape[]> {
  if (xml.find("oleObjects")) reading.note(EMBEDDED_OBJECT);
  const controls = new Map<string | undefined, string>();
  for (const { attributes } of xml.findAll("control")) {
    const { objectType = "", checked } = (await (await sheet.follow(attributes.id)).tree()).attributes;
    controls.set(
      attributes.shapeId,
      /CheckBox|Radio/.test(objectType) ? (checked === "Checked" ? "☑ " : "☐ ") : "",
    );
  }
  const part = await sheet.linked("drawing");
  // A chart's values are in the cells already, which leaves its titles.
  const context = {
    part,
    reading,
    controls,
    graphics: await graphicsOf(part, reading),
    readChart: chartTitlesOf,
  };
  return (await part.tree())
    .all()
    .map((shape) => ({ blocks: shapesOf(shape, context), over: cellsUnder(shape) }));
}

export const readXlsx: Reader = async (bytes, reading) => {
  const { main, workbook, cells } = await openWorkbook(bytes, reading);
  let blocks: Block[] = [];
  for (const { attributes } of workbook.findAll("sheet")) {
    const { id, name = "", state = "visible" } = attributes;
    const part = await main.required(id);
    const { table, margins, rest } = await readSheet(name, part, cells);
    const sheet: Block[] = [
      { type: "heading", level: 1, text: name },
      table,
      ...shapesOn(table, await drawingsOf(part, rest, reading)),
      ...distinctMargins(margins),
    ];
    blocks = blocks.concat(hiddenIf(state !== "visible", sheet, "sheet"));
  }
  return { blocks };
};
