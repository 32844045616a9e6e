import { posix } from "node:path";
import { matchesWildcards } from "@kumiki/core/internal";
import { foldSpelling, foldText } from "@kumiki/core/text";
import { RESULT_BUDGET, takeFitting, ToolError } from "@kumiki/core/toolset";
import { type Catalog, isDocument, isSkipped } from "./catalog.js";
import { dateOf, type FileInfo } from "./document.js";
import { describeUnfinished, pathsAt } from "./mentions.js";
import { isWithin } from "./paths.js";
import { withoutExtension } from "./scoring.js";

const ROOM_FOR_NOTES = 2000;

/** What people call a kind of file, and its extensions. */
const KINDS: Record<string, string | undefined> = {
  word: "doc docx docm",
  excel: "xls xlsx xlsm",
  powerpoint: "ppt pptx pptm",
  hangul: "hwp hwpx",
  markdown: "md markdown mdx",
  mail: "eml msg",
  image: "jpg jpeg png gif bmp tif tiff webp",
};

export interface ListRequest {
  path?: string | undefined;
  name?: string | undefined;
  type?: string | undefined;
  modifiedFrom?: string | undefined;
  modifiedTo?: string | undefined;
  sort?: "name" | "modified" | undefined;
  offset?: number | undefined;
  limit: number;
}

interface FolderInfo extends FileInfo {
  files: number;
}

/** The year before each Japanese era's first. */
const ERAS: Record<string, number> = { 令和: 2018, r: 2018, 平成: 1988, h: 1988, 昭和: 1925, s: 1925 };
const ERA_YEAR = /^(令和|平成|昭和|[rhs]) ?(\d{1,2})/;

/** The first moment of a year, month or day in the server's time zone, and the first after it. */
function periodOf(argument: string, written: string): [start: number, end: number] {
  const parts =
    /^(\d{4})(?:\s*[-/.年년]\s*(\d{1,2})(?:\s*[-/.月월]\s*(\d{1,2}))?)?(?:[年月日년월일.]|t.*)?$/.exec(
      foldSpelling(written).replace(
        ERA_YEAR,
        (_, era: string, year: string) => `${(ERAS[era] ?? 0) + Number(year)}`,
      ),
    );
  const [year = Number.NaN, month, day] = (parts ?? [])
    .slice(1)
    .map((part) => (part ? Number(part) : undefined));
  const start = new Date(year, (month ?? 1) - 1, day ?? 1);
  if (start.getMonth() !== (month ?? 1) - 1)
    throw new ToolError(`${argument} is not a date: "${written}".`, {
      advice: "Write it as 2024-04-01, 2024-04 or 2024.",
    });
  const end = day ? new Date(year, start.getMonth(), day + 1) : new Date(year, month ?? 12, 1);
  return [start.getTime(), end.getTime()];
}

function testsOf({ name, type, modifiedFrom, modifiedTo }: ListRequest): ((file: FileInfo) => boolean)[] {
  const tests: ((file: FileInfo) => boolean)[] = [];
  if (name) {
    const patterns = foldSpelling(name)
      .split(/\s+/)
      .map((word) => (word.includes("*") ? word : `*${word}*`).split("*"));
    tests.push((file) => {
      const names = [posix.basename(file.path), isDocument(file) ? file.title : ""].map(foldSpelling);
      return patterns.every((parts) => names.some((text) => matchesWildcards(parts, text)));
    });
  }
  if (type) {
    const named = foldText(type).match(/[a-z\d]+/g) ?? [];
    const extensions = new Set(
      named.flatMap((kind) => [kind, ...(Object.hasOwn(KINDS, kind) ? (KINDS[kind]?.split(" ") ?? []) : [])]),
    );
    tests.push(({ path }) => extensions.has(foldText(posix.extname(path).slice(1))));
  }
  if (modifiedFrom) {
    const [start] = periodOf("modifiedFrom", modifiedFrom);
    tests.push(({ modified = Number.NaN }) => modified >= start);
  }
  if (modifiedTo) {
    const [, end] = periodOf("modifiedTo", modifiedTo);
    tests.push(({ modified = Number.NaN }) => modified < end);
  }
  return tests;
}

/** The files that are directly in one of `roots`, and the subfolders that hold the others. */
function oneLevel(files: FileInfo[], roots: string[]): FileInfo[] {
  const folders = new Map<string, FolderInfo>();
  const direct = files.filter(({ path, modified }) => {
    const root = roots.find((folder) => isWithin(path, folder)) ?? "";
    const end = path.indexOf("/", root.length + 1);
    if (end < 0 || end === path.length - 1) return true;
    const folder = folders.get(path.slice(0, end)) ?? { path: path.slice(0, end), files: 0 };
    folder.files++;
    if (modified !== undefined) folder.modified = Math.max(folder.modified ?? modified, modified);
    folders.set(folder.path, folder);
    return false;
  });
  return [...folders.values(), ...direct];
}

const isFolder = (item: FileInfo): item is FolderInfo => "files" in item;

/** Without a filter it shows one level of a folder. With one, or by date, it shows the files at every level. */
export function list(catalog: Catalog, browsing: ListRequest, linkTo: (path: string) => string | undefined) {
  const { path, sort = "name", offset = 0, limit } = browsing;
  const roots = path ? pathsAt(catalog, path) : [""];
  const tests = testsOf(browsing);
  const files = catalog.files.filter(
    (file) => roots.some((root) => isWithin(file.path, root)) && tests.every((test) => test(file)),
  );
  const items = tests.length === 0 && sort === "name" ? oneLevel(files, roots) : files;
  const { compare } = new Intl.Collator("ja", { numeric: true });
  items.sort(
    (a, b) =>
      (sort === "modified"
        ? (b.modified ?? 0) - (a.modified ?? 0)
        : Number(isFolder(b)) - Number(isFolder(a))) || compare(a.path, b.path),
  );
  const described = items.slice(offset, offset + limit).map((item) => ({
    path: item.path,
    files: isFolder(item) ? item.files : undefined,
    title:
      isDocument(item) && item.title !== withoutExtension(posix.basename(item.path)) ? item.title : undefined,
    modified: dateOf(item),
    bytes: item.size,
    unreadable: isSkipped(item) ? `It ${item.reason}.` : undefined,
    url: isFolder(item) ? undefined : linkTo(item.path),
  }));
  const shown = takeFitting(described, RESULT_BUDGET - ROOM_FOR_NOTES);
  const unfinished = describeUnfinished(catalog);
  return {
    folders: shown.filter((item) => item.files),
    files: shown.filter((item) => !item.files),
    total: items.length,
    nextOffset: offset + shown.length < items.length ? offset + shown.length : undefined,
    languages: catalog.languages,
    notes: unfinished && [unfinished],
  };
}
