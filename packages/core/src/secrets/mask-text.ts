// Fields inside text, where a reply is XML, CSV, a Markdown table or lines of `name: value`.
import { unescape } from "node:querystring";
import { maskColumns } from "./mask-columns.js";
import { type IsMasked, MASK } from "./sensitive-names.js";

const JSON_FIELD =
  /((?:"((?:[^"\\\n]|\\.){1,80})"|\b(\w{1,80}))\s*:\s*)("(?!")(?:.*?(?<!\\)(?:\\\\)*"|.*)|-?\d[\d.]*)/g;
/** As Python prints a dictionary, which is what many MCP servers return. */
const PYTHON_FIELD = /('([^'\\\n]{1,80})':\s*)(?:(['"])(?!\3)(?:.*?(?<!\\)(?:\\\\)*\3|.*)|-?\d[\d.]*)/g;
const FORM_FIELD = /(?<=^|&)([^\s&=]{1,240})=[^\s&]+/g;
/** A link's query, or its fragment, where OAuth puts a token. */
const LINK_QUERY = /(?<=[^\s"'<>])[?#][^\s"'<>]+/g;
/** A value ends at a comma or a bar too, or the cells after it in a table would move to other columns. */
const LINK_FIELD = /(?<=[?#&;])([^?#&;=,|]{1,240})=[\w.~%+/=:@!$*[\]-]+/g;
/** A YAML value that goes on in indented lines, as a private key does. */
const YAML_BLOCK = /^(( {0,80})([^\s:][^\n:]{0,79}): )[|>][+-]?\r?$(?:\n\2 .*\r?)+/gm;
const XML_PAIR =
  /(<((?:\w{1,20}:)?(?:name|label|key))>([^<]{1,80})<\/\2>\s*<(?:\w{1,20}:)?value(?:\s[^<>]*)?(?<!\/)>)(?:<!\[CDATA\[[^]*?(?:\]\]>|$)|[^<]+)/gi;
const XML_START = /<(?:[\w.-]+:)?([\p{L}_][\p{L}\p{N}_.-]{0,80})(\s[^<>]*)?(?<!\/)>/gu;
const XML_LABEL = /\s(?:name|label|key)=["']([^"'<>]{1,80})["']/;
const XML_ATTRIBUTE = /(\s([\p{L}_][\p{L}\p{N}_.:-]{0,80})=)("[^"<]+"|'[^'<]+')/gu;
const LABELLED_LINE = /^([\s>*-]{0,20}([^\n:：=]{1,80})[:：=](?:\*\*)?[ \t　]*)(\S.*)$/gm;

/** JSON that cannot be parsed, because it is cut short or stands inside a sentence, and the arguments in GraphQL. */
export const maskJsonFields = (text: string, isMasked: IsMasked): string =>
  text
    .replace(JSON_FIELD, (field, start: string, quoted: string | undefined, bare: string) =>
      isMasked(quoted ?? bare) ? `${start}"${MASK}"` : field,
    )
    .replace(PYTHON_FIELD, (field, start: string, name: string) =>
      isMasked(name) ? `${start}'${MASK}'` : field,
    );

/** The parameters of links, wherever in the text they stand. */
export const maskLinks = (text: string, isMasked: IsMasked): string =>
  text.replace(LINK_QUERY, (query) =>
    query.replace(LINK_FIELD, (field, name: string) =>
      isMasked(unescape(name)) ? `${name}=${MASK}` : field,
    ),
  );

/** Passes each outermost pair of brackets through `change`. In JSON that is cut short, those are its whole parts. */
export function replaceBracketed(text: string, change: (part: string) => string): string {
  const open: number[] = [];
  const spans: [start: number, end: number][] = [];
  let isQuoted = false;
  for (const { 0: mark, index } of text.matchAll(/\\.|["\n[\]{}]/g)) {
    if (mark === "\n") isQuoted = false;
    else if (mark === '"') isQuoted = open.length > 0 && !isQuoted;
    else if (isQuoted) continue;
    else if (mark === "{" || mark === "[") open.push(index);
    else if (mark === "}" || mark === "]") {
      const start = open.pop();
      if (start === undefined) continue;
      while ((spans.at(-1)?.[0] ?? -1) > start) spans.pop();
      spans.push([start, index + 1]);
    }
  }
  const parts = spans.map(
    ([start, end], at) => text.slice(spans[at - 1]?.[1] ?? 0, start) + change(text.slice(start, end)),
  );
  return parts.join("") + text.slice(spans.at(-1)?.[1] ?? 0);
}

export function maskXml(text: string, isMasked: IsMasked): string {
  let masked = "";
  let copied = 0;
  for (const { 0: tag, 1: name = "", 2: attributes = "", index } of text.matchAll(XML_START)) {
    const label = XML_LABEL.exec(attributes)?.[1];
    if (index < copied || !(isMasked(name) || (label && isMasked(label)))) continue;
    const start = index + tag.length;
    const end = text.indexOf(`</${/[^<>\s]+/.exec(tag)?.[0]}>`, start);
    if (end === start) continue;
    masked += text.slice(copied, start) + MASK;
    copied = end < 0 ? text.length : end;
  }
  const paired = (masked + text.slice(copied)).replace(XML_PAIR, (pair, start: string, _tag, name: string) =>
    isMasked(name) ? start + MASK : pair,
  );
  return paired.replace(/<[^<>]+>/g, (tag) => {
    const label = XML_LABEL.exec(tag)?.[1];
    return tag.replace(XML_ATTRIBUTE, (attribute, start: string, name: string) =>
      isMasked(name === "value" && label ? label : name) ? `${start}"${MASK}"` : attribute,
    );
  });
}

/** For text that is a whole reply. Prose inside a field is left alone. */
export function maskDocument(text: string, isMasked: IsMasked): string {
  const fields = maskXml(maskJsonFields(text, isMasked), isMasked)
    .replace(YAML_BLOCK, (block, start: string, _indent, name: string) =>
      isMasked(name) ? start + MASK : block,
    )
    .replace(FORM_FIELD, (field, name: string) => (isMasked(unescape(name)) ? `${name}=${MASK}` : field));
  return maskColumns(fields, isMasked).replace(
    LABELLED_LINE,
    (line, start: string, name: string, value: string) =>
      isMasked(name) && !value.includes(MASK) ? start + MASK : line,
  );
}
