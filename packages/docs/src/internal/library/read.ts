import { foldSpelling } from "@kumiki/core/text";
import { pageOf, RESULT_BUDGET, sizeOf, ToolError } from "@kumiki/core/toolset";
import { isDrawable, tableAt } from "@kumiki/formats";
import { type Catalog, isDocument, isSkipped } from "./catalog.js";
import { dateOf, type Extent, type FileInfo, trailOf } from "./document.js";
import type { View } from "./engine.js";
import { quotedList, suggestPaths } from "./mentions.js";
import { outlineOf } from "./outline.js";

export interface ReadRequest {
  path: string;
  section?: string | undefined;
  page?: number | undefined;
  offset?: number | undefined;
  outline?: boolean | undefined;
  image?: boolean | undefined;
}

/** A file that the caller may read. `root` is absent on a replica that has the index but not the folder. */
export interface FoundFile {
  file: FileInfo;
  root: string | undefined;
}

const LOOK_INSTEAD = "Pass image: true to look at it.";

interface Span {
  start: number;
  end: number;
}

/** The trail down to the wanted heading, which may be given with some of those above it. */
function trailTo(wanted: string, { headings }: Extent): string[] | undefined {
  const depth = headings.findLastIndex((_, last) =>
    headings.some(
      (_, first) => first <= last && foldSpelling(trailOf(headings.slice(first, last + 1))) === wanted,
    ),
  );
  return depth < 0 ? undefined : headings.slice(0, depth + 1);
}

/** A heading's text with that of its subheadings. Of several with one name, it is the one at or after `offset`. */
function spanOfSection(outline: Extent[], section: string, offset: number): Span {
  const written = foldSpelling(section).replace(/^#+\s+/, "");
  // 第36条 stands for 第36条(時間外労働).
  const isWhole = outline.some((extent) => trailTo(written, extent));
  const headings = isWhole ? [] : outline.flatMap((extent) => extent.headings.map(foldSpelling));
  const wanted =
    headings.find((name) => name.startsWith(written) && /^[\s(:.]\D/.test(name.slice(written.length))) ??
    written;
  const first = outline.findIndex((extent) => extent.end > offset && trailTo(wanted, extent));
  const found = outline[first] ?? outline.findLast((extent) => trailTo(wanted, extent));
  const trail = found && trailTo(wanted, found);
  if (!found || !trail) {
    const trails = [...new Set(outline.map((extent) => trailOf(extent.headings)).filter(Boolean))];
    const those = trails.length > 0 ? `Its sections are: ${quotedList(trails)}.` : "It has no headings.";
    throw new ToolError(`The document has no section "${section}". ${those}`, {
      advice: "Use one that exists, or leave section out.",
    });
  }
  const after = outline.find(
    ({ start, headings }) => start > found.start && trail.some((name, depth) => headings[depth] !== name),
  );
  return { start: found.start, end: after?.start ?? outline.at(-1)?.end ?? 0 };
}

function spanOf(outline: Extent[], { section, page, offset = 0 }: ReadRequest): Span {
  const extents = page === undefined ? outline : outline.filter((extent) => extent.page === page);
  if (extents.length === 0) {
    const last = outline.at(-1)?.page;
    throw new ToolError(
      last ? `Page ${page} has no text. The last with text is ${last}.` : "The document has no pages.",
      {
        advice: `Correct page, or leave it out.${last ? " For a scanned page of a PDF, pass image: true." : ""}`,
      },
    );
  }
  const span = section
    ? spanOfSection(extents, section, offset)
    : { start: extents[0]?.start ?? 0, end: extents.at(-1)?.end ?? 0 };
  if (offset > 0 && offset >= span.end) {
    throw new ToolError(`offset ${offset} is past the end, which is at ${span.end}.`, {
      advice: "The document may have changed. Search again, or leave offset out.",
    });
  }
  return { start: Math.max(span.start, offset), end: span.end };
}

export function locate(catalog: Catalog, path: string): FileInfo {
  const file = catalog.fileAt(path);
  if (file) return file;
  if (catalog.pathsAt(path).length > 0)
    throw new ToolError(`"${path}" is a folder.`, { advice: "Use list-internal-docs to see its files." });
  throw new ToolError(`No indexed document has the path "${path}".${suggestPaths(catalog, path)}`, {
    advice:
      "Use a file's path from search-internal-docs or list-internal-docs, which is relative to the documents folder.",
  });
}

export function whyNotRead(file: FileInfo): ToolError {
  if (!isSkipped(file))
    return new ToolError(`${file.path} is being indexed.`, { advice: "Try again shortly." });
  const advice = isDrawable(file.path) && file.reason.startsWith("has no text") ? LOOK_INSTEAD : undefined;
  return new ToolError(`${file.path} was skipped: it ${file.reason}.`, { advice });
}

/** The numbers of the sections that one result can show, from the start of the span. */
function sectionsFor(extents: Extent[], span: Span): number[] {
  const from = Math.max(
    0,
    extents.findIndex(({ end }) => end > span.start),
  );
  const to = extents.findLastIndex(
    ({ start }) => start <= Math.min(span.end - 1, span.start + RESULT_BUDGET),
  );
  return Array.from({ length: Math.max(0, to - from) + 1 }, (_, index) => from + index);
}

/** Reads from the index, never from the disk, so only what was indexed can be reached by any path. */
export async function read(
  view: View,
  document: FileInfo,
  reading: ReadRequest,
  url?: string,
): Promise<object> {
  if (!isDocument(document)) throw whyNotRead(document);
  const extents = await view.outline(document);
  const span = spanOf(extents, reading);
  const numbers = sectionsFor(extents, span).slice(0, reading.outline ? 1 : undefined);
  const found = await view.sections(numbers.map((number) => ({ document, number })));
  const sections = found.filter((section) => section !== undefined);
  if (sections.length < found.length) throw whyNotRead(document);

  const { title, path, notes } = document;
  const file = { title, path, url, modified: dateOf(document), notes, length: extents.at(-1)?.end ?? 0 };
  if (reading.outline) return { ...file, ...outlineOf(extents, span, RESULT_BUDGET - sizeOf(file) - 60) };
  const [first] = sections;
  const about = {
    ...file,
    heading: span.start > 0 || reading.section ? trailOf(first?.headings ?? []) || undefined : undefined,
    page: first?.page,
    frontMatter: span.start === 0 ? first?.frontMatter : undefined,
    tableHeader:
      first &&
      tableAt(first, span.start - first.offset)
        ?.header.slice(0, RESULT_BUDGET / 4)
        .toWellFormed(),
    offset: span.start,
  };
  const rest = sections
    .map(({ text }) => text)
    .join("")
    .slice(span.start - (first?.offset ?? 0));
  const { text, nextOffset } = pageOf(rest, 0, RESULT_BUDGET - sizeOf(about) - 60);
  const ocr =
    sections.some((section) => section.ocr && section.offset < span.start + text.length) || undefined;
  return { ...about, ocr, text, nextOffset: nextOffset === undefined ? undefined : span.start + nextOffset };
}
