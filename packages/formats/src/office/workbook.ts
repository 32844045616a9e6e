import { Archive } from "../archive.js";
import type { Block } from "../model.js";
import type { Reading } from "../reading.js";
import { cropped } from "../sheets.js";
import type { XmlElement } from "../xml.js";
import { CellReader } from "./cells.js";
import { Part } from "./part.js";
import { rangeOf, readSheet } from "./sheet.js";

export async function openWorkbook(bytes: Buffer, reading: Reading) {
  const main = await Part.main(new Archive(bytes, reading), "xl/workbook.xml");
  const workbook = await main.tree();
  const styles = await (await main.linked("styles")).tree();
  const cells = new CellReader(workbook, styles, await (await main.linked("sharedStrings")).xml(), reading);
  return { main, workbook, cells };
}

/** What a workbook shows where it is pasted. */
export async function shownRange(bytes: Buffer, reading: Reading): Promise<Block | undefined> {
  const { main, workbook, cells } = await openWorkbook(bytes, reading);
  const size = workbook.child("oleSize");
  const sheet = workbook.findAll("sheet")[Number(workbook.find("workbookView")?.attributes.activeTab ?? 0)];
  if (!size || !sheet) return undefined;
  const { row: top, column: left, rowSpan, columnSpan } = rangeOf(size);
  const { table } = await readSheet("", await main.required(sheet.attributes.id), cells);
  return cropped(table, { top, bottom: top + rowSpan - 1, left, right: left + columnSpan - 1 });
}

/** By the ids with which a part refers to them. */
export interface Graphics {
  /** Charts and diagrams. */
  trees: Map<string, XmlElement>;
  workbooks: Map<string, Block | undefined>;
}

export async function graphicsOf(part: Part, reading: Reading): Promise<Graphics> {
  const graphics: Graphics = { trees: new Map(), workbooks: new Map() };
  for (const { id } of [...part.links("chart"), ...part.links("diagramData")])
    graphics.trees.set(id, await (await part.follow(id)).tree());
  for (const { id, part: name } of part.links("package")) {
    if (!/\.xls[xm]$/i.test(name)) continue;
    // One that cannot be read is noted where it stands, like any other embedded object.
    graphics.workbooks.set(id, await shownRange(part.archive.expand(name), reading).catch(() => undefined));
  }
  return graphics;
}
