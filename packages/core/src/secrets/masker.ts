import { ToolError } from "../errors.js";
import { isRecord, tryParseJson } from "../json/values.js";
import { matchesWildcards } from "../text/wildcards.js";
import { maskDocument, maskJsonFields, maskLinks, maskXml, replaceBracketed } from "./mask-text.js";
import { isAboutPaging, isSensitiveName, MASK, wordsOf } from "./sensitive-names.js";

/** Field names. `*` stands for any characters, and `owner.email` for a field inside another. */
export interface Masks {
  /** Fields to mask beside the default ones. */
  mask: string[];
  /** Fields to show although they would be masked. */
  unmask: string[];
}

/** Hides personal data and credentials by the name or label of their field. Nothing is changed in place. */
export interface Masker {
  /** Gives the same value where nothing is masked. Text is taken for a whole reply. */
  data: (value: unknown) => unknown;
  /** Rows whose cells are in the order of `names`. */
  rows: (names: string[], rows: unknown[]) => unknown[];
  /** An error that may quote a reply. */
  message: (text: string) => string;
}

/** A default mask spares flags and what only describes the secret. One that the operator names spares nothing. */
type Verdict = "show" | "default" | "named";

/** In `{ name: "マイナンバー", value: "…" }`, one field gives the name of another. */
const LABELS = /(?:^| )(?:name|label|key|title|code)$|^(?:id|path|question|名前|名称|ラベル|質問|이름|질문)$/;
const VALUES = /(?:^| )values?$|^(?:val|content|text|answer|data|内容|回答|내용|답변)$|[値값]$/;
/** These name a field for certain, as a ticket's title does not. The name may be one level down. */
const FIELD_LABELS =
  /(?:^| )(?:field|attribute|property|column|template|definition)(?: name)?$|^(?:type|項目名?|種別|항목명?|종류)$/;
/** Values only beside such a label, as in a history of changes or a list of identity documents. */
const FIELD_VALUES =
  /^(?:from|to|old|new|before|after)(?: string)?$|^(?:number|番号|変更[前後]|번호|변경[전후])$/;
/** The title of a help page, such as "How to reset a password", is no field's name. */
const HEADLINE = /^(?:how|forgot|can(?:not|.t)?|resetting|changing) /i;
const HEADERS = /^(?:columns|column names|headers?|fields|cols)$/;
const ROLES = [
  ["field label", FIELD_LABELS],
  ["label", LABELS],
  ["value", VALUES],
  ["field value", FIELD_VALUES],
  ["header", HEADERS],
] as const;
const DESCRIBES = /^(?:id|type|name|label|kind|description|visibility|secret name)$| at$/;
const MAX_REMEMBERED = 10_000;
const MAX_NAME = 200;
const MAX_TITLE_ROWS = 10;
/** The fields of a result that hold a remote server's whole text, which is masked as a document. */
const WHOLE_TEXTS = ["result", "remoteText"];

const squash = (words: string) => words.replaceAll(" ", "");

function remembered<Value>(compute: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    if (known.size > MAX_REMEMBERED) known.clear();
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

function mapItems(items: unknown[], change: (item: unknown, index: number) => unknown): unknown[] {
  const changed = items.map(change);
  return changed.every((item, index) => item === items[index]) ? items : changed;
}

function mapFields(record: Record<string, unknown>, change: (value: unknown, key: string) => unknown) {
  let copy: Record<string, unknown> | undefined;
  for (const key in record) {
    const changed = change(record[key], key);
    if (changed !== record[key]) (copy ??= { ...record })[key] = changed;
  }
  return copy ?? record;
}

/** A sheet's values come as rows. The header is the first, unless a title or a date stands above it. */
function headerOf(rows: unknown[], isMasked: (name: unknown) => boolean): unknown[] | undefined {
  const top: unknown[][] = rows.slice(0, MAX_TITLE_ROWS).filter(Array.isArray);
  const first = top.find((row) => row.filter(Boolean).length > 1) ?? top[0];
  if (!first || first.some(isMasked)) return first;
  return top.find((row) => row.length > first.length && row.some(isMasked)) ?? first;
}

/** `{ "password": ["is too short"] }` is how most frameworks say why they refused a field. */
const isComplaint = (value: unknown) =>
  Array.isArray(value) &&
  value.every(
    (item) =>
      typeof item === "string" && /^(?!.*\d{4}).*(?:[a-z] [a-z]|[ぁ-ん가-힣])/.test(item.slice(0, MAX_NAME)),
  );

/** `spares` tells the values that are shown whatever their field is called. */
function createWalker({ mask, unmask }: Masks, spares?: (value: unknown) => boolean) {
  // An asterisk marks a required field, or bold text in Markdown.
  const words = remembered((name) => wordsOf(name.slice(-MAX_NAME).replaceAll("*", " ")));
  const matcher = (entries: string[]) => {
    const patterns = entries.map((entry) => squash(wordsOf(entry)).split("*"));
    return (...names: string[]) =>
      patterns.some((parts) => names.some((name) => matchesWildcards(parts, name)));
  };
  const [isNamed, isExempt] = [matcher(mask), matcher(unmask)];

  const verdictsUnder = remembered((parent) =>
    remembered((key): Verdict => {
      const names = [squash(words(key)), squash(words(parent) + words(key))];
      if (isNamed(...names)) return isExempt(...names) && !unmask.includes("*") ? "show" : "named";
      return !isExempt(...names) && isSensitiveName(words(key), words(parent)) ? "default" : "show";
    }),
  );
  const verdictOn = (name: unknown) => (typeof name === "string" ? verdictsUnder("")(name) : "show");
  const isMasked = (name: unknown) => verdictOn(name) !== "show";
  const roleOf = remembered((key) => ROLES.find(([, names]) => names.test(words(key)))?.[0]);

  /** The verdict on the first masked name that a field with this role gives. */
  function labelledBy(record: Record<string, unknown>, role: "label" | "field label"): Verdict {
    for (const key in record) {
      if (roleOf(key) !== role) continue;
      const label = record[key];
      if (typeof label === "string" && HEADLINE.test(label.slice(0, MAX_NAME))) continue;
      const verdict =
        role === "field label" && isRecord(label) ? labelledBy(label, "label") : verdictOn(label);
      if (verdict !== "show") return verdict;
    }
    return "show";
  }

  function hide(value: unknown, verdict: Verdict): unknown {
    if (value === null || value === undefined || value === "" || spares?.(value)) return value;
    if (verdict === "named") return MASK;
    if (Array.isArray(value)) return mapItems(value, (item) => hide(item, verdict));
    if (!isRecord(value)) return typeof value === "boolean" ? value : MASK;
    return mapFields(value, (field, key) =>
      DESCRIBES.test(words(key)) && !isMasked(key) ? walk(field, key) : hide(field, verdict),
    );
  }

  const apply = (value: unknown, key: string, verdict: Verdict) =>
    verdict === "show" ? walk(value, key) : hide(value, verdict);

  function underHeader(header: unknown[], rows: unknown[]): unknown[] {
    const verdicts = header.map((name) => verdictOn(isRecord(name) ? (name.name ?? name.label) : name));
    return mapItems(rows, (row) => {
      if (!Array.isArray(row)) return walk(row, "");
      // A row of two may instead be a name and its value.
      const own =
        row.length === 2 && verdictOn(row[0]) !== "show" ? ["show" as const, verdictOn(row[0])] : verdicts;
      const isHeader = row === header && own === verdicts;
      return isHeader
        ? walk(row, "")
        : mapItems(row, (cell, column) => apply(cell, "", own[column] ?? "show"));
    });
  }

  /** Nothing, if the text is not JSON. */
  function walkJson(text: string): string | undefined {
    const parsed = tryParseJson(text);
    if (parsed === undefined) return undefined;
    const masked = walk(parsed, "");
    return masked === parsed ? text : JSON.stringify(masked);
  }

  const walkEmbeddedJson = (text: string) =>
    replaceBracketed(text, (part) => (/^[[\s]*(?:\{\s*)?"/.test(part) ? walkJson(part) : undefined) ?? part);

  /** A field often holds a whole JSON or XML document. */
  function walkText(text: string, key: string): string {
    const [first] = text.trimStart();
    if (first === "<") return maskXml(walkLinks(text), isMasked);
    if (text.startsWith("mutation")) return maskJsonFields(walkLinks(text), isMasked);
    if (first !== "{" && first !== "[") return walkLinks(text, key);
    return walkJson(text) ?? maskJsonFields(walkLinks(walkEmbeddedJson(text)), isMasked);
  }

  /** `key` is the field that holds the text. */
  function walkLinks(text: string, key = ""): string {
    if (!text.includes("=")) return text;
    const verdicts = verdictsUnder(isAboutPaging(words(key)) ? "next" : "");
    return maskLinks(text, (name) => verdicts(name) !== "show");
  }

  function walkDocument(text: string): string {
    if (/^\s*</.test(text)) return maskXml(walkLinks(text), isMasked);
    const asJson = /^\s*[[{]/.test(text) ? walkJson(text) : undefined;
    return asJson ?? maskDocument(walkLinks(walkEmbeddedJson(text)), isMasked);
  }

  function verdictOnValue(record: Record<string, unknown>, role: "value" | "field value"): Verdict {
    const byField = labelledBy(record, "field label");
    return byField === "show" && role === "value" ? labelledBy(record, "label") : byField;
  }

  function walkRecord(record: Record<string, unknown>, parent: string): unknown {
    const verdicts = verdictsUnder(parent);
    let header: unknown[] | undefined;
    for (const key in record) {
      const value = record[key];
      if (Array.isArray(value) && roleOf(key) === "header") header = value;
    }
    // Labels are judged once for each role, and only in a record that has a value for them.
    let labelled: Map<unknown, Verdict> | undefined;
    return mapFields(record, (value, key) => {
      const role = roleOf(key);
      if ((role === "value" || role === "field value") && !labelled?.has(role))
        (labelled ??= new Map()).set(role, verdictOnValue(record, role));
      const byLabel = labelled?.get(role) ?? "show";
      const verdict = byLabel === "show" ? verdicts(key) : byLabel;
      const isRows = header && verdict === "show" && Array.isArray(value) && value !== header;
      return isRows ? underHeader(header ?? [], value) : apply(value, key, verdict);
    });
  }

  function walk(value: unknown, key: string): unknown {
    if (typeof value === "string") return walkText(value, key);
    if (isRecord(value)) return walkRecord(value, key);
    if (!Array.isArray(value)) return value;
    const header = Array.isArray(value[0]) && headerOf(value, isMasked);
    return header ? underHeader(header, value) : mapItems(value, (item) => walk(item, key));
  }

  return { walk, walkDocument, walkEmbeddedJson, walkLinks, underHeader, isMasked };
}

export function createMasker(masks: Masks): Masker {
  const { walk, walkDocument, walkLinks, underHeader, isMasked } = createWalker(masks);
  const inErrors = createWalker(masks, isComplaint);
  return {
    data(value) {
      if (typeof value === "string") return walkDocument(value);
      const masked = walk(value, "");
      if (!isRecord(masked) || !WHOLE_TEXTS.some((key) => typeof masked[key] === "string")) return masked;
      return mapFields(masked, (field, key) =>
        typeof field === "string" && WHOLE_TEXTS.includes(key) ? walkDocument(field) : field,
      );
    },
    rows: underHeader,
    message: (text) =>
      maskXml(maskJsonFields(walkLinks(inErrors.walkEmbeddedJson(text)), isMasked), isMasked),
  };
}

function pathToMark(value: unknown): string[] | undefined {
  if (typeof value === "string")
    return /\[masked\]|%5Bmasked%5D|^\[redacted\]$/i.test(value) ? [] : undefined;
  if (typeof value !== "object" || value === null) return undefined;
  for (const [key, member] of Object.entries(value)) {
    const path = pathToMark(member);
    if (path) return [key, ...path];
  }
  return undefined;
}

/** Refuses data that holds the mark of a hidden value. Written back, it would replace the real one. */
export function assertUnmasked(data: unknown): void {
  const path = pathToMark(data);
  if (!path) return;
  throw new ToolError(
    `${path.join(".") || "The value"} holds the mark of a masked value, which would overwrite the real one. Nothing was sent.`,
    { advice: "Leave that field out, with an operation that changes only the fields given." },
  );
}
