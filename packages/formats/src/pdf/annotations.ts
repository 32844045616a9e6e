import { boundsOf, type Box, type Glyph, hasCentreOf, heightOf, middleOf } from "../layout/geometry.js";
import type { Aside, Block } from "../model.js";
import { boxIn } from "./glyphs.js";
import type { PdfPage } from "./pdfium.js";

const [LINK, FREE_TEXT, STRIKE_OUT, POPUP, FILE, WIDGET] = [2, 3, 12, 16, 17, 20];
const [PUSH_BUTTON, CHECK_BOX, RADIO_BUTTON, COMBO_BOX, LIST_BOX] = [1, 2, 3, 4, 5];
const HIDDEN_OR_NO_VIEW = 0x22;
const PASSWORD = 1 << 13;
const FIELD_SIZE = 10;
const LONGEST_QUOTE = 60;

export interface Annotations {
  /** Form fields and typed notes, which read where they stand. */
  placed: Glyph[];
  /** Comments, and what is hidden. They follow the page's text. */
  blocks: Block[];
  attachedFiles: number;
}

function valueOf({ pdfium, form }: PdfPage, field: number): string {
  const { api } = pdfium;
  const type = api.FPDFAnnot_GetFormFieldType(form, field);
  if (type === PUSH_BUTTON || api.FPDFAnnot_GetFormFieldFlags(form, field) & PASSWORD) return "";
  if (type === CHECK_BOX || type === RADIO_BUTTON) return api.FPDFAnnot_IsChecked(form, field) ? "☑" : "☐";
  // A list stores a code, and shows a label.
  const count = type === COMBO_BOX || type === LIST_BOX ? api.FPDFAnnot_GetOptionCount(form, field) : 0;
  const labels = Array.from({ length: count }, (_, index) => index)
    .filter((index) => api.FPDFAnnot_IsOptionSelected(form, field, index))
    .map((index) => pdfium.string((to, size) => api.FPDFAnnot_GetOptionLabel(form, field, index, to, size)));
  return (
    labels.join(", ") || pdfium.string((to, size) => api.FPDFAnnot_GetFormFieldValue(form, field, to, size))
  );
}

function fieldOf(page: PdfPage, field: number): Aside {
  const { pdfium, form } = page;
  const { api } = pdfium;
  const label =
    pdfium.string((to, size) => api.FPDFAnnot_GetFormFieldAlternateName(form, field, to, size)) ||
    pdfium
      .string((to, size) => api.FPDFAnnot_GetFormFieldName(form, field, to, size))
      .replace(/^.*\]\.|\[\d+\]$/g, "");
  return {
    type: "aside",
    kind: "Field",
    label: label.trim(),
    text: valueOf(page, field).replace(/\s+/g, " ").trim(),
  };
}

/** The stretches of text that a highlight or a strike-out covers. */
function quadsOf({ pdfium }: PdfPage, annotation: number): Box[] {
  const { api, out, float } = pdfium;
  return Array.from({ length: api.FPDFAnnot_CountAttachmentPoints(annotation) }, (_, index) => {
    api.FPDFAnnot_GetAttachmentPoints(annotation, index, out);
    const corner = (at: number) => ({
      left: float(at),
      right: float(at),
      top: -float(at + 1),
      bottom: -float(at + 1),
    });
    return boundsOf([0, 2, 4, 6].map(corner));
  });
}

function placedAt(box: Box, aside: Aside, glyphs: Glyph[]): Glyph {
  const size = Math.min(FIELD_SIZE, heightOf(box)) || FIELD_SIZE;
  const y = Math.min(middleOf(box), box.top + 1.2 * size) + 0.3 * size;
  // It takes its place in the order from the text that is nearest before it.
  const distance = (glyph: Glyph) => 10 * Math.abs(glyph.y - y) + Math.abs(box.left - glyph.right);
  const nearest = glyphs.reduce(
    (best, glyph) => (best && distance(best) < distance(glyph) ? best : glyph),
    glyphs[0],
  );
  const order = (nearest?.order ?? 0) + 0.5;
  return { ...box, text: "", aside, x: box.left, y, size, turns: nearest?.turns ?? 0, order, group: -1 };
}

/** Also marks the glyphs that are linked or struck out. */
export function annotationsOf(pdfPage: PdfPage, glyphs: Glyph[]): Annotations {
  const { pdfium, page, document } = pdfPage;
  const { api, out } = pdfium;
  const found: Annotations = { placed: [], blocks: [], attachedFiles: 0 };
  const within = (boxes: Box[]) => glyphs.filter((glyph) => boxes.some((box) => hasCentreOf(box, glyph)));

  function noteOf(annotation: number, type: number): Aside {
    const get = (key: string) =>
      pdfium.string((to, size) => pdfium.withStrings.FPDFAnnot_GetStringValue(annotation, key, to, size));
    const covered = within(quadsOf(pdfPage, annotation));
    if (type === STRIKE_OUT) for (const glyph of covered) glyph.struck = true;
    const quote = covered
      .map(({ text, spaced }) => (spaced ? `${text} ` : text))
      .slice(0, LONGEST_QUOTE)
      .join("")
      .trim();
    const label = [get("T") && `by ${get("T")}`, quote && `on "${quote}"`].filter(Boolean).join(" ");
    const text = get("Contents").replace(/\s+/g, " ").trim();
    return { type: "aside", kind: type === FREE_TEXT ? "Note" : "Comment", label, text };
  }

  function add(annotation: number): void {
    const type = api.FPDFAnnot_GetSubtype(annotation);
    api.FPDFAnnot_GetRect(annotation, out);
    const box = boxIn(pdfium);
    if (type === LINK) {
      const action = api.FPDFLink_GetAction(api.FPDFAnnot_GetLink(annotation));
      const link =
        action && pdfium.string((to, size) => api.FPDFAction_GetURIPath(document, action, to, size), "utf8");
      if (link) for (const glyph of within([box])) glyph.link = link;
      return;
    }
    if (type === POPUP) return;
    if (type === FILE) found.attachedFiles++;
    const aside = type === WIDGET ? fieldOf(pdfPage, annotation) : noteOf(annotation, type);
    if (aside.text === "") return;
    if (api.FPDFAnnot_GetFlags(annotation) & HIDDEN_OR_NO_VIEW)
      found.blocks.push({ type: "hidden", kind: "passage", blocks: [aside] });
    else if (aside.kind === "Comment") found.blocks.push(aside);
    else found.placed.push(placedAt(box, aside, glyphs));
  }

  for (let index = 0, count = api.FPDFPage_GetAnnotCount(page); index < count; index++) {
    const annotation = api.FPDFPage_GetAnnot(page, index);
    if (!annotation) continue;
    add(annotation);
    api.FPDFPage_CloseAnnot(annotation);
  }
  return found;
}
