import { EMBEDDED_OBJECT } from "./blocks.js";
import { readers } from "./formats.js";
import { asUnreadable, Reading, type ReadOptions } from "./reading.js";
import { type HiddenCounts, Visibility } from "./render/visibility.js";
import { render } from "./render/render.js";
import type { OutlineEntry, Section } from "./render/sections.js";
import { type DataTable, tablesOf } from "./render/tables.js";
import { Unreadable } from "./unreadable.js";

/** What a reader of the result should know, beside the content. */
export interface Caveats {
  /** Whole sentences: what was hidden, a guessed encoding, pages without text, attachments that were skipped. */
  notes: string[];
  /** How much hidden content was left out. */
  hidden: HiddenCounts;
  /** The encoding that the text was read in, if it had to be guessed. */
  guessedEncoding?: string | undefined;
  /** How many pages are pictures that were not recognised. */
  unreadPages: number;
}

const MOST_NOTES = 8;
const LONGEST_NOTE = 300;

/** Shortens a list of notes to fit in a result. An archive may have a note for each of a thousand files. */
export function briefNotes(notes: string[]): string[] | undefined {
  const shown = notes
    .slice(0, MOST_NOTES)
    .map((note) => (note.length > LONGEST_NOTE ? `${note.slice(0, LONGEST_NOTE).toWellFormed()}…` : note));
  if (notes.length > MOST_NOTES) shown.push(`There are ${notes.length - MOST_NOTES} more such notes.`);
  return shown.length > 0 ? shown : undefined;
}

/** A document as `readDocument` gives it. */
export interface Content extends Caveats {
  /** The document's title, if it has one. */
  title?: string | undefined;
  /** The categories that the document gives itself. */
  categories?: string[] | undefined;
  /** Joined, their texts are the whole document. There is at least one. */
  sections: Section[];
  /** Its headings, in order. */
  outline: OutlineEntry[];
}

export function caveatsOf(reading: Reading, visibility: Visibility): Caveats {
  const notes = [...reading.notes];
  if (visibility.summary) notes.push(`Content that the file hides was left out: ${visibility.summary}.`);
  const { guessedEncoding, unreadPages } = reading;
  return { notes, hidden: visibility.leftOut, guessedEncoding, unreadPages };
}

/** Reads a file as a person sees it. `name` chooses the format. Throws `Unreadable` if it yields nothing. */
export async function readDocument(
  name: string,
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<Content> {
  const reading = new Reading(name, options, readers);
  const document = await reading.parse(bytes);
  const visibility = new Visibility(options.includeHidden);
  try {
    const { sections, outline } = render(document, visibility, (sentence) => reading.note(sentence));
    if (sections.length === 0) {
      const { summary } = visibility;
      if (summary) throw new Unreadable(`has only hidden content (${summary})`);
      throw new Unreadable(
        reading.notes.has(EMBEDDED_OBJECT) ? "has only embedded objects, which are not read" : "has no text",
      );
    }
    const { title, categories } = document;
    return { title, categories, sections, outline, ...caveatsOf(reading, visibility) };
  } catch (error) {
    // A sheet's rows are parsed as they are rendered.
    throw asUnreadable(error);
  }
}

/** Reads a file's tables as data. Rows are parsed as they are asked for, so call `caveats` after reading them. */
export async function readTables(
  name: string,
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<{ tables: Iterable<DataTable>; caveats: () => Caveats }> {
  const reading = new Reading(name, options, readers);
  const { blocks } = await reading.parse(bytes);
  const visibility = new Visibility(options.includeHidden);
  return { tables: tablesOf(blocks, visibility), caveats: () => caveatsOf(reading, visibility) };
}
