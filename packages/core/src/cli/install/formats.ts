import { parse as parseToml, patch as patchToml } from "@decimalturn/toml-patch";
import { applyEdits, modify, parse, type ParseError, printParseErrorCode } from "jsonc-parser";
import { isRecord } from "../../values/json.js";

export type Table = Record<string, unknown>;

export interface Format {
  /** Throws for text that is not valid. */
  parse: (text: string) => unknown;
  /** Sets `section.name`, and leaves the rest of the text as it is. */
  withEntry: (text: string, section: string, name: string, entry: Table) => string;
}

export const tableIn = (parent: unknown, key: string): Table =>
  isRecord(parent) && isRecord(parent[key]) ? parent[key] : {};

/** JSON with comments and trailing commas. */
export const json: Format = {
  parse(text) {
    const errors: ParseError[] = [];
    const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    const [first] = errors;
    if (!first) return value === undefined ? {} : value;
    throw new Error(
      `${printParseErrorCode(first.error)} on line ${text.slice(0, first.offset).split("\n").length}`,
    );
  },
  withEntry(text, section, name, entry) {
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
    const formattingOptions = { insertSpaces: indent[0] === " ", tabSize: indent.length };
    // Going first leaves each comment that trails another entry beside that entry.
    const edits = modify(text, [section, name], entry, { formattingOptions, getInsertionIndex: () => 0 });
    return applyEdits(text, edits) + (text === "" ? "\n" : "");
  },
};

/** Gives a new entry a table at the end, unless it already exists or its section is an inline table. */
function withHeader(text: string, header: string): string {
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const extended = (text && text.trimEnd() + newline + newline) + header + newline;
  try {
    parseToml(extended);
    return extended;
  } catch {
    return text;
  }
}

export const toml: Format = {
  parse: (text): unknown => parseToml(text),
  withEntry(text, section, name, entry) {
    const document = parseToml(text) as Table;
    const updated = { ...document, [section]: { ...tableIn(document, section), [name]: entry } };
    return patchToml(withHeader(text, `[${section}.${name}]`), updated, { inlineTableStart: 1 });
  },
};
