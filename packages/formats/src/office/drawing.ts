// DrawingML: the shapes, tables, charts and diagrams of slides and sheets.
import { asLine, EMBEDDED_OBJECT, hiddenIf } from "../blocks.js";
import type { Block, Inline, Paragraph, Table } from "../model.js";
import { ListCounter, type ListLevel } from "../numbering.js";
import type { Reading } from "../reading.js";
import { isOn, type XmlElement } from "../xml.js";
import { chartOf } from "./chart.js";
import { mathOf } from "./math.js";
import type { Part } from "./part.js";
import { inFont } from "../symbol-fonts.js";
import type { Graphics } from "./workbook.js";

const AUTO_NUMBERS: [scheme: RegExp, format: string][] = [
  [/^alphaLc/, "lowerLetter"],
  [/^alphaUc/, "upperLetter"],
  [/^romanLc/, "lowerRoman"],
  [/^romanUc/, "upperRoman"],
  [/^circleNum/, "decimalEnclosedCircle"],
  [/^arabicDb/, "decimalFullWidth"],
  [/^ea1/, "japaneseCounting"],
];

function listLevelOf({ attributes: { type = "", startAt = "1" } }: XmlElement): ListLevel {
  const format = AUTO_NUMBERS.find(([scheme]) => scheme.test(type))?.[1] ?? "decimal";
  const after = type.includes("Paren") ? ")" : type.endsWith("Period") ? "." : "";
  return { format, pattern: `${type.endsWith("ParenBoth") ? "(" : ""}%1${after}`, start: Number(startAt) };
}

export const placeholderOf = (shape: XmlElement) => shape.all()[0]?.find("ph")?.attributes;

export interface DrawingContext {
  part: Part;
  reading: Reading;
  graphics: Graphics;
  /** The list styles that a shape takes from its layout and master, nearest first. */
  inherited?: (shape: XmlElement) => (XmlElement | undefined)[];
  /** By shape id, what the check boxes and buttons of a sheet show before their text. */
  controls?: Map<string | undefined, string>;
  readChart?: (chart: XmlElement) => Block[];
}

function inlinesOf(parent: XmlElement, defaults: (XmlElement | undefined)[], part: Part): Inline[] {
  return parent.all().flatMap((run): Inline | Inline[] => {
    if (run.name === "br") return "\n";
    if (run.name === "m") return mathOf(run);
    if (run.name === "AlternateContent") return inlinesOf(run.all()[0] ?? run, defaults, part);
    if ((run.name !== "r" && run.name !== "fld") || run.attributes.type === "slidenum") return [];
    const own = run.child("rPr");
    const property = (name: string) =>
      [own, ...defaults].find((one) => one?.attributes[name])?.attributes[name];
    const baseline = parseInt(property("baseline") ?? "0");
    const link = part.link(own?.child("hlinkClick")?.attributes.id);
    return {
      text: inFont(run.child("t")?.text ?? "", own?.child("sym")?.attributes.typeface, true),
      struck: (property("strike") ?? "noStrike") !== "noStrike",
      // A slight shift only aligns text.
      raised: baseline > 10_000 || (baseline > 10 && baseline <= 100),
      lowered: baseline < -5000 || (baseline < -5 && baseline >= -100),
      link: link?.type === "hyperlink" ? link.target : undefined,
    };
  });
}

function paragraphsOf(body: XmlElement | undefined, part: Part, inherited: (XmlElement | undefined)[] = []) {
  const styles = [body?.child("lstStyle"), ...inherited];
  /** By depth. Anything else at that depth, or further out, ends a list. */
  const lists: ({ key: string; counter: ListCounter } | undefined)[] = [];
  return (body?.all("p") ?? []).flatMap((paragraph): Paragraph | [] => {
    const own = paragraph.child("pPr");
    const depth = Math.min(8, Number(own?.attributes.lvl) || 0);
    const levels = styles.map((style) => style?.child(`lvl${depth + 1}pPr`));
    const text = inlinesOf(
      paragraph,
      levels.map((level) => level?.child("defRPr")),
      part,
    );
    if (text.length === 0) return [];
    const bullet = [own, ...levels]
      .flatMap((level) => level?.all() ?? [])
      .find(({ name }) => /^bu(?:None|Char|Blip|AutoNum)$/.test(name));
    const key = JSON.stringify(bullet?.attributes ?? "");
    const list = lists[depth]?.key === key ? lists[depth] : { key, counter: new ListCounter() };
    lists.length = depth;
    lists.push(list);
    if (!bullet || bullet.name === "buNone") return { type: "paragraph", text };
    const number = bullet.name === "buAutoNum" ? list.counter.next([listLevelOf(bullet)], 0) : "-";
    return { type: "paragraph", text, number, depth };
  });
}

function tableOf(table: XmlElement, part: Part): Table {
  const rows = table.all("tr").map((row) => ({
    cells: row.all("tc").flatMap((cell, column) => {
      const { hMerge, vMerge, gridSpan = "1", rowSpan = "1" } = cell.attributes;
      if (isOn(hMerge) || isOn(vMerge)) return [];
      const blocks = paragraphsOf(cell.child("txBody"), part);
      return { blocks, column, columnSpan: Number(gridSpan), rowSpan: Number(rowSpan) };
    }),
  }));
  return { type: "table", rows };
}

/** The text of SmartArt, as a list in the order and at the depth at which it is drawn. */
function diagramOf(diagram: XmlElement, part: Part): Block[] {
  const points = new Map(diagram.findAll("pt").map((point) => [point.attributes.modelId, point]));
  const children = new Map<string | undefined, (string | undefined)[]>();
  const links = diagram.findAll("cxn").map(({ attributes }) => attributes);
  for (const { type = "parOf", srcId, destId } of links.sort((a, b) => Number(a.srcOrd) - Number(b.srcOrd))) {
    if (type === "parOf") children.set(srcId, [...(children.get(srcId) ?? []), destId]);
  }
  function visit(id: string | undefined, depth: number): Block[] {
    const point = points.get(id);
    if (!point) return [];
    points.delete(id);
    const own = paragraphsOf(point.child("t"), part).map((block) => ({ ...block, number: "-", depth }));
    const under = own.length > 0 ? depth + 1 : depth;
    return [...own, ...(children.get(id) ?? []).flatMap((child) => visit(child, under))];
  }
  return [...points.keys()].flatMap((id) => visit(id, 0));
}

/** A chart, diagram or pasted workbook that an element stands for, if it stands for one. */
export function graphicOf({ name, attributes }: XmlElement, context: DrawingContext): Block[] | undefined {
  if (name === "oleObj" || name === "OLEObject") {
    const isIcon = attributes.DrawAspect === "Icon" || isOn(attributes.showAsIcon);
    const table = isIcon ? undefined : context.graphics.workbooks.get(attributes.id ?? "");
    if (!table) context.reading.note(EMBEDDED_OBJECT);
    return table ? [table] : [];
  }
  if (name !== "chart" && name !== "relIds") return undefined;
  const graphic = context.graphics.trees.get(attributes.dm ?? attributes.id ?? "");
  if (graphic)
    return name === "chart" ? (context.readChart ?? chartOf)(graphic) : diagramOf(graphic, context.part);
  context.reading.note("It has a chart of a kind that was not read.");
  return [];
}

/** What a shape, or a group of them, shows. */
export function shapesOf(element: XmlElement, context: DrawingContext): Block[] {
  const { name, parent = element } = element;
  if (name === "txBody") return paragraphsOf(element, context.part, context.inherited?.(parent));
  if (name === "tbl") return [tableOf(element, context.part)];
  if (name === "Fallback") return [];
  const blocks = graphicOf(element, context) ?? element.all().flatMap((child) => shapesOf(child, context));
  const properties = element.all()[0]?.child("cNvPr")?.attributes;
  // A control's shape is marked as hidden, because Excel draws the control in its place.
  const control = properties && context.controls?.get(properties.id);
  if (control !== undefined) return [{ type: "paragraph", text: [control, ...asLine(blocks)] }];
  return hiddenIf(isOn(properties?.hidden), blocks);
}
