import { textOf } from "./description/nodes.js";
import type { Operation } from "./description/operations.js";

const TAGS = /<\/?(p|br|b|i|a|em|strong|code|pre|ul|ol|li|div|span|h\d|table|t[rdh]|img|font)\b[^<>]*>/gi;

/** A description's Markdown or HTML as one line of at most `length` characters. */
export function oneLine(written: unknown, length: number): string {
  const text = textOf(written);
  const start = text.slice(0, length * 4);
  const plain = start
    .replace(TAGS, " ")
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .replace(/\s+/g, " ")
    .trim();
  const isWhole = plain.length <= length && start.length === text.length;
  return isWhole ? plain : `${plain.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…`;
}

export const summaryOf = ({ node, pathItem }: Operation, length: number): string =>
  oneLine(node.summary || node.description || pathItem.summary || pathItem.description, length);
