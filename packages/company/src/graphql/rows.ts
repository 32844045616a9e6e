// Follows every page of the one list that a query asks for.
import { isRecord } from "@kumiki/core/internal";
import { type RowBatch, ToolError } from "@kumiki/core/toolset";
import type { FieldNode } from "graphql";
import { isUsualLimit } from "../service/page-sizes.js";
import type { Answer } from "./execute.js";
import { argumentsAt, type Page, type Pager, pagerFor, type Position, withAllowedSize } from "./pagers.js";
import { pagingOf } from "./paging.js";
import { watchingForRepeats } from "./repeated-rows.js";
import { fieldAt, type Request } from "./request.js";
import type { Rules } from "./rules.js";
import { pagedFieldOf, pathOf, rootSelectionOf, type Selection } from "./selection.js";
import { listErrors } from "./send.js";
import { isList } from "./types.js";

/** Where a load goes on, and what has gone wrong so far. */
interface Resume {
  position: Position;
  problem?: string | undefined;
}

interface RowPage extends Page {
  rows: unknown[];
  total: number | undefined;
  /** Why the table will be incomplete even when every page is in. */
  problem: string | undefined;
}

/** The outermost lists of objects in the query. */
function* listsIn(
  request: Request,
  parent: Selection,
  withoutLists = new Set<FieldNode>(),
): Generator<Selection> {
  for (const child of parent.children().values()) {
    const field = fieldAt(request, child.nodes[0]);
    // A fragment can be spread in very many places, and is searched in one.
    if (!field || child.nodes.every((node) => !node.selectionSet || withoutLists.has(node))) continue;
    let hasList = false;
    for (const list of isList(field) ? [child] : listsIn(request, child, withoutLists)) {
      hasList = true;
      yield list;
    }
    if (!hasList) for (const node of child.nodes) withoutLists.add(node);
  }
}

function theListIn(request: Request): Selection | undefined {
  const [list, another] = listsIn(request, rootSelectionOf(request));
  if (!list || !another) return list;
  throw new ToolError(
    `saveAs keeps one list, and this query has both ${pathOf(list)} and ${pathOf(another)}.`,
    {
      advice: "Save each from a query of its own.",
    },
  );
}

const valueAt = (data: unknown, keys: string[]) =>
  keys.reduce((inner, key) => (isRecord(inner) ? inner[key] : undefined), data);

/** An edge's own fields stand beside those of its node. */
function rowOf(item: unknown, list: Selection): unknown {
  if (list.nodes[0]?.name.value !== "edges" || !isRecord(item) || !isRecord(item.node)) return item ?? {};
  const { node, cursor: _cursor, ...edge } = item;
  return Object.keys(edge).length > 0 ? { ...node, edge } : node;
}

/** `followed` are the paths whose pages are being fetched. */
function problemIn({ errors, pages, fullLists }: Answer, followed: string[]): string | undefined {
  if (errors.length > 0)
    return `Some fields failed, and are null in the table: ${listErrors(errors.slice(0, 3))}`;
  const cut = [...pages].flatMap(([path, { hasNext }]) => (hasNext ? path : []));
  const inner = [...cut, ...fullLists].filter((path) => !followed.includes(path));
  return inner.length > 0
    ? `${inner.join(", ")} holds only one page in some rows. Save that list from a query of its own.`
    : undefined;
}

function pageIn(answer: Answer, list: Selection, paged: Selection | undefined): RowPage {
  const items = valueAt(answer.data, list.keys);
  if (!Array.isArray(items))
    throw new ToolError(`The reply has no list at ${pathOf(list)}. ${listErrors(answer.errors)}`.trim());
  const total = paged && valueAt(answer.data, [...paged.keys, "totalCount"]);
  return {
    items,
    rows: items.map((item) => rowOf(item, list)),
    state: paged && answer.pages.get(pathOf(paged)),
    total: typeof total === "number" ? total : undefined,
    problem: problemIn(
      answer,
      [list.keys, paged?.keys, list.parent?.keys].map((keys) => keys?.join(".") ?? ""),
    ),
  };
}

async function* everyPage(
  pager: Pager,
  fetchPage: () => Promise<RowPage>,
  { position, problem }: Resume,
): AsyncIterable<RowBatch> {
  for (;;) {
    pager.moveTo(position);
    const page = await fetchPage();
    if (pager.repeats(page))
      return yield {
        rows: [],
        incomplete: "The server sent the same page again. Select an id, or narrow the query.",
      };
    const batch = {
      rows: page.rows,
      ...(pager.startsAtFirst && page.total !== undefined && { total: page.total }),
    };
    problem ??= page.problem;
    position = pager.next(position, page);
    if (position === undefined) return yield { ...batch, incomplete: problem };
    yield { ...batch, next: { position, problem } satisfies Resume };
  }
}

function onlyPage({ rows, state, total, problem }: RowPage, paged: Selection | undefined): RowBatch {
  const isWhole = paged ? state?.hasNext === false || total === rows.length : !isUsualLimit(rows.length);
  const unknownEnd = paged
    ? `${pathOf(paged)} is paged in a way that cannot be followed, so this may be one page. Save each page from a query of its own.`
    : `The list has exactly ${rows.length} rows and no way to page, so that is probably a limit of the server's own. Use a field that pages, or save the list in parts by its filters.`;
  return {
    rows,
    ...(total !== undefined && { total }),
    incomplete: problem ?? (isWhole ? undefined : unknownEnd),
  };
}

export async function* allRows(
  request: Request,
  rules: Rules,
  fetch: () => Promise<Answer>,
  resume: unknown,
): AsyncIterable<RowBatch> {
  const list = theListIn(request);
  if (!list) {
    const answer = await fetch();
    return yield { rows: [answer.data], incomplete: problemIn(answer, []) };
  }
  const paged = pagedFieldOf(request, list);
  const field = fieldAt(request, paged?.nodes[0]);
  const fetchAsAsked = async () => pageIn(await fetch(), list, paged);
  if (!paged || !field) return yield onlyPage(await fetchAsAsked(), paged);
  const [paging, args] = [pagingOf(field), argumentsAt(paged.nodes, request)];
  const fetchPage = withAllowedSize(fetchAsAsked, paging, paged.nodes, request);
  const pager = pagerFor(paging, args, fetchPage);
  if (!pager) return yield onlyPage(await fetchPage(), paged);
  const from = (resume as Resume | undefined) ?? { position: await pager.start() };
  yield* everyPage(pager, watchingForRepeats(fetchPage, request, list, rules), from);
}
