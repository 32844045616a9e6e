// Reads the data of a reply along its query.
import { setImmediate as nextTurn } from "node:timers/promises";
import { getOrInsert, isRecord, type Masker } from "@kumiki/core/internal";
import { isUsualLimit, USUAL_PAGE_SIZES } from "../service/page-sizes.js";
import { maskerFor } from "./mask.js";
import { defaultOf, givenValue, MORE, nameOf, type PageState, pageStateOf, pagingOf } from "./paging.js";
import { argumentsOf, fieldAt, type Request } from "./request.js";
import { pagedFieldOf, pathOf, rootSelectionOf, type Selection } from "./selection.js";

type Data = Record<string, unknown>;

/** Other calls get a turn after this many fields of a large reply. */
const FIELDS_A_TURN = 10_000;
const OUR_ALIASES = new Set(Object.values(MORE));

export interface Reading {
  data: Data;
  /** What each paged field said, by its path without list positions. If any at a path has more, that one is kept. */
  pages: Map<string, PageState & { cursorArgument: string | undefined }>;
  /** The paths of lists that fill their page, where the server does not say whether more follow. */
  fullLists: Set<string>;
}

function fillsPage(request: Request, list: Selection, length: number): boolean {
  const node = pagedFieldOf(request, list)?.nodes[0];
  const field = fieldAt(request, node);
  if (!field) return list.keys.length === 1 && isUsualLimit(length);
  if (length === 0 || pagingOf(field).question) return false;
  const { limit, pageSize } = pagingOf(field);
  const given = argumentsOf(node, request.variables);
  const sizes = [limit, pageSize].map((input) => givenValue(input, given) ?? defaultOf(input));
  return sizes.includes(length) || USUAL_PAGE_SIZES.has(length);
}

/** Takes out the answers to our own paging questions, and masks each field by its real name. */
export async function readData(request: Request, data: Data, masker: Masker): Promise<Reading> {
  const pages: Reading["pages"] = new Map();
  const fullLists = new Set<string>();
  const maskers = new Map<Selection, (record: Data) => void>();
  let fieldsRead = 0;

  function notePage(result: Data, selection: Selection): void {
    const [state, field] = [pageStateOf(result), fieldAt(request, selection.nodes[0])];
    if (!state || !field || pages.get(pathOf(selection))?.hasNext) return;
    const { cursor } = pagingOf(field);
    pages.set(pathOf(selection), { ...state, cursorArgument: cursor && nameOf(cursor) });
  }

  async function readRecord(value: Data, selection: Selection): Promise<Data> {
    if ((fieldsRead += selection.children().size) > FIELDS_A_TURN) fieldsRead = await nextTurn(0);
    notePage(value, selection);
    const record = Object.fromEntries(Object.entries(value).filter(([key]) => !OUR_ALIASES.has(key)));
    for (const [key, child] of selection.children()) {
      if (!Object.hasOwn(record, key)) continue;
      const inner = record[key];
      if (Array.isArray(inner) && fillsPage(request, child, inner.length)) fullLists.add(pathOf(child));
      if (child.nodes.some(({ selectionSet }) => selectionSet)) record[key] = await read(inner, child);
    }
    getOrInsert(maskers, selection, () => maskerFor(request, selection, masker))(record);
    return record;
  }

  async function read(value: unknown, selection: Selection): Promise<unknown> {
    if (!Array.isArray(value)) return isRecord(value) ? readRecord(value, selection) : value;
    const items = [];
    for (const item of value) items.push(await read(item, selection));
    return items;
  }

  return { data: await readRecord(data, rootSelectionOf(request)), pages, fullLists };
}

/** The length of the longest list that is not inside another, if there is one. */
export function countRows(data: unknown): number | undefined {
  if (Array.isArray(data)) return data.length;
  const counts = Object.values(isRecord(data) ? data : {}).flatMap((field) => countRows(field) ?? []);
  return counts.length > 0 ? Math.max(...counts) : undefined;
}
