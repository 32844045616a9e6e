import { readFile, stat } from "node:fs/promises";
import { decodeText, foldSpelling, foldText, guessEncoding } from "@kumiki/core/text";
import { messageOf } from "@kumiki/core/toolset";
import { whyUnreadable } from "../folder/unreadable.js";
import { LocatedError } from "../library/located-error.js";
import { Thesaurus } from "./thesaurus.js";

const LARGEST_MB = 5;
/** How a workbook and an older Office file begin. */
const OFFICE_SIGNATURES = ["504b0304", "d0cf11e0"];
const ONE_WAY = /=>|->|[→⇒]/;
const SEPARATOR = /[,、;=|\t]|: /;
const CELL = /\s*"[^"]*"\s*|[^,、;=|\t]+/g;

function wordsIn(text: string): string[] {
  const cells = SEPARATOR.test(text) ? (text.replace(/: /, ",").match(CELL) ?? []) : [text];
  return cells
    .map((cell) =>
      foldSpelling(
        cell
          .trim()
          .replace(/^"(.*)"$/, "$1")
          .trim(),
      ),
    )
    .filter(Boolean);
}

/** Each line is words that mean the same, or `a, b => c` for words that find `c` but are not found by it. */
export function parseSynonyms(text: string): Thesaurus {
  const thesaurus = new Thesaurus();
  for (const written of foldText(text).split(/\r\n?|\n/)) {
    const line = written.replace(/(?:^|\s)(?:#|\/\/).*|^\s*[-*・] ?/g, "").trim();
    const isSpaced = !SEPARATOR.test(line) && !ONE_WAY.test(line);
    const [from = [], to] = (isSpaced ? line.replace(/ +/g, "\t") : line).split(ONE_WAY).map(wordsIn);
    const group = (to ?? from).join("\t");
    if (to || from.length > 1) for (const word of new Set(from)) thesaurus.add(word, group);
  }
  return thesaurus;
}

/** Returns what gives the company's own synonyms. It reads the file again when that has changed. */
export function watchSynonyms(file: string, encoding: string | undefined): () => Promise<Thesaurus> {
  let last: { version: string; thesaurus: Thesaurus } | undefined;

  async function load(): Promise<Thesaurus> {
    const { size, mtimeMs, ino } = await stat(file);
    const version = `${size}:${mtimeMs}:${ino}`;
    if (last?.version === version) return last.thesaurus;
    if (size > LARGEST_MB * 1e6) throw new Error(`is larger than ${LARGEST_MB} MB`);
    const bytes = await readFile(file);
    if (OFFICE_SIGNATURES.includes(bytes.toString("hex", 0, 4)))
      throw new Error("is not text; save it as CSV");
    const guess = await guessEncoding(bytes);
    const text = await decodeText(bytes, guess && !/^utf/i.test(guess) ? (encoding ?? guess) : guess);
    last = { version, thesaurus: parseSynonyms(text) };
    return last.thesaurus;
  }

  return () =>
    load().catch((error: NodeJS.ErrnoException) => {
      const reason = error.code ? whyUnreadable(error) : messageOf(error);
      throw new LocatedError(
        `The synonyms file ${file} ${reason}.`,
        `The synonyms file ${reason}.`,
        "The operator should check DOCS_SYNONYMS.",
      );
    });
}
