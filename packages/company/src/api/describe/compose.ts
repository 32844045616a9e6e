import type { Shape } from "../schema/shape.js";
import { type Detail, Outline } from "./outline.js";

/** An account is kept well under the limit of a result, because all of it stays in the model's context. */
const BUDGET = 12_000;
const LABELS_LISTED = 40;
const DETAILS: Detail[] = [
  { depth: 4, noteLength: 400, values: 30 },
  { depth: 2, noteLength: 200, values: 20 },
  { depth: 1, noteLength: 140, values: 10 },
];

/** Writes the fixed part of an account. It calls `next` between what is sent and what comes back. */
export type Opening = (outline: Outline, next: () => void) => string[];

/** The opening, then as many of the definitions that it leads to as fit: the request's before the response's. */
function write(opening: Opening, detail: Detail, defined: Set<Shape>): { text: string; isWhole: boolean } {
  const outline = new Outline(detail);
  let ofRequest = new Set<Shape>();
  const blocks = [opening(outline, () => (ofRequest = new Set(outline.referred.keys()))).join("\n")];
  let size = blocks.join().length;

  function define(shape: Shape, queue: Set<Shape>, limit: number): void {
    const label = outline.referred.get(shape) ?? "";
    if (defined.has(shape) || size >= limit) return;
    const known = outline.referred.size;
    const block = outline.definition(label, shape);
    const fresh = [...outline.referred.keys()].slice(known);
    if (size + block.length > limit) {
      for (const one of fresh) outline.referred.delete(one);
      return;
    }
    defined.add(shape);
    blocks.push(block);
    size += block.length + 2;
    for (const one of fresh) queue.add(one);
  }

  const ofResponse = new Set([...outline.referred.keys()].filter((shape) => !ofRequest.has(shape)));
  for (const shape of ofRequest) define(shape, ofRequest, ofResponse.size > 0 ? BUDGET * 0.8 : BUDGET);
  for (const shape of ofResponse) define(shape, ofResponse, BUDGET);
  const skipped = [...outline.referred].filter(([shape]) => !defined.has(shape)).map(([, label]) => label);
  if (skipped.length > 0) {
    const more = skipped.length > LABELS_LISTED ? " and others named above" : "";
    blocks.push(
      `Not shown: ${skipped.slice(0, LABELS_LISTED).join(", ")}${more}. Call describe-api again with one of them as schema.`,
    );
  }
  return { text: blocks.join("\n\n"), isWhole: skipped.length === 0 && size <= BUDGET };
}

/** Writes at the richest level of detail that leaves nothing out, or else at the tersest. */
export function compose(opening: Opening, alreadyDefined?: Shape): string {
  let account = { text: "", isWhole: false };
  for (const detail of DETAILS) {
    if (!account.isWhole) account = write(opening, detail, new Set(alreadyDefined && [alreadyDefined]));
  }
  return account.text;
}
