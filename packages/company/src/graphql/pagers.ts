// The ways to ask for one page of a list after another.
import { isRecord, stringifyJson } from "@kumiki/core/internal";
import { ToolError, UpstreamError } from "@kumiki/core/toolset";
import { astFromValue, type FieldNode, type GraphQLArgument, Kind, type ValueNode } from "graphql";
import { defaultOf, givenValue, type PageState, type Paging, type PagingArgument } from "./paging.js";
import { argumentsOf, type Request } from "./request.js";

/** The most that many servers allow. */
const PAGE_SIZE = 100;

export interface Page {
  items: unknown[];
  state: PageState | undefined;
}

/** A cursor, an offset or a page number. It is null for the first page of a list that is paged by cursor. */
export type Position = unknown;

export interface Pager {
  /** Whether the caller asked for the list from its first row. */
  startsAtFirst: boolean;
  start: () => Promise<Position>;
  /** Changes the query so that it asks for this page. */
  moveTo: (position: Position) => void;
  /** It is undefined after the last page. */
  next: (position: Position, page: Page) => Position;
  /** Whether the server has sent this page before. */
  repeats: (page: Page) => boolean;
}

/** A cursor comes from the server, and need not be of the type that its own schema asks for. */
function literalFor(value: unknown, { name, type }: GraphQLArgument): ValueNode {
  try {
    const literal = astFromValue(value, type);
    if (literal) return literal;
  } catch {
    // It throws for some such values, and gives nothing for others.
  }
  throw new ToolError(`The place of the next page does not fit the argument ${name}.`);
}

/** The arguments of the paged field. The document was parsed for this load alone, so they are changed in place. */
export function argumentsAt(nodes: FieldNode[], { variables }: Request) {
  const given = argumentsOf(nodes[0], variables);
  /** `undefined` leaves the argument out, which older servers understand where they do not know `null`. */
  function set({ argument, member }: PagingArgument, value: unknown): void {
    const group = argumentsOf(nodes[0], variables)[argument.name];
    const whole = member ? { ...(isRecord(group) && group), [member.name]: value } : value;
    const added = (whole === undefined ? [] : [whole]).map((one) => ({
      kind: Kind.ARGUMENT,
      name: { kind: Kind.NAME, value: argument.name },
      value: literalFor(one, argument),
    }));
    for (const node of nodes) {
      const others = (node.arguments ?? []).filter(({ name }) => name.value !== argument.name);
      Object.assign(node, { arguments: [...others, ...added] });
    }
  }
  return { given, set, get: (input: PagingArgument | undefined) => givenValue(input, given) ?? undefined };
}

type Arguments = ReturnType<typeof argumentsAt>;

function byCursor(cursor: PagingArgument, { offset }: Paging, args: Arguments): Pager {
  const seen = new Set<unknown>();
  return {
    startsAtFirst: !args.get(cursor) && !args.get(offset),
    start: async () => null,
    moveTo(position) {
      if (position === null) return;
      seen.add(position);
      args.set(cursor, position);
      // Some servers would skip the same number of rows again on every page.
      if (offset && args.get(offset)) args.set(offset, undefined);
    },
    next(_position, { state }) {
      if (state && !state.hasNext) return undefined;
      if (state?.cursor) return state.cursor;
      throw new ToolError("The server did not say where the next page begins.");
    },
    // Rows can be alike where only a few fields are selected, so the cursor is the better evidence.
    repeats: ({ state }) => state?.hasNext === true && seen.has(state.cursor),
  };
}

function repeatsLastPage(): Pager["repeats"] {
  let last = "";
  return ({ items }) => {
    const previous = last;
    last = stringifyJson(items);
    return last === previous;
  };
}

/** A short page proves nothing, since a server may cap the size in silence. */
const isLast = ({ items }: Page) => items.length === 0;

const byOffset = (offset: PagingArgument, args: Arguments): Pager => ({
  startsAtFirst: !args.get(offset),
  start: async () => Number(args.get(offset) ?? 0),
  moveTo: (position) => args.set(offset, position),
  next: (position, page) => (isLast(page) ? undefined : Number(position) + page.items.length),
  repeats: repeatsLastPage(),
});

function byNumber(number: PagingArgument, args: Arguments, fetchPage: () => Promise<Page>): Pager {
  /** Servers count from 0 or from 1. It is 1 if that page has the rows that come when no page is named. */
  async function firstNumber(): Promise<number> {
    const unnamed = (await fetchPage()).items;
    args.set(number, 1);
    const { items } = await fetchPage();
    const shared = Math.min(unnamed.length, items.length);
    const isSame = stringifyJson(unnamed.slice(0, shared)) === stringifyJson(items.slice(0, shared));
    return unnamed.length === 0 || (shared > 0 && isSame) ? 1 : 0;
  }
  return {
    startsAtFirst: Number(args.get(number) ?? 0) <= 1,
    start: async () => args.get(number) ?? defaultOf(number) ?? firstNumber(),
    moveTo: (position) => args.set(number, position),
    next: (position, page) => (isLast(page) ? undefined : Number(position) + 1),
    repeats: repeatsLastPage(),
  };
}

/** The way to follow a list, if it has one. It also gives the query a page size, if the caller gave none. */
export function pagerFor(paging: Paging, args: Arguments, fetchPage: () => Promise<Page>): Pager | undefined {
  const { cursor, offset, page, limit, pageSize } = paging;
  if (args.given.last ?? args.given.before)
    throw new ToolError("saveAs pages forwards, so it cannot take last or before.", {
      advice: "Leave them out.",
    });
  const sized = (size: PagingArgument | undefined, pager: Pager) => {
    if (size && !args.get(size)) args.set(size, PAGE_SIZE);
    return pager;
  };
  if (cursor) return sized(limit, byCursor(cursor, paging, args));
  const asksForNumbers =
    args.get(page) !== undefined || (args.get(pageSize) !== undefined && args.get(limit) === undefined);
  if (page && (asksForNumbers || !offset)) return sized(pageSize, byNumber(page, args, fetchPage));
  return offset && sized(limit, byOffset(offset, args));
}

const ABOUT_A_LIMIT = /limit|max|at most|(more|less|greater) than|exceed|between|上限|最大|以下|최대|이하/i;

/** The page size under the one sent that a refusal names, as in "Cannot take more than 50 results". */
function allowedSizeIn(error: unknown, sent: number): number | undefined {
  if (!(error instanceof UpstreamError && ABOUT_A_LIMIT.test(error.message))) return undefined;
  const sizes = (error.message.match(/\d+/g) ?? []).map(Number).filter((size) => size > 0 && size < sent);
  return sizes.length > 0 ? Math.max(...sizes) : undefined;
}

/** If the server refuses the page size, the first page is asked for again in one that it allows. */
export function withAllowedSize<Fetched>(
  fetchPage: () => Promise<Fetched>,
  { limit, pageSize, page }: Paging,
  nodes: FieldNode[],
  request: Request,
): () => Promise<Fetched> {
  const asked = argumentsAt(nodes, request);
  // Numbered pages would skip or repeat rows if their size changed on the way.
  let mayChange = true;
  return async () => {
    try {
      return await fetchPage();
    } catch (error) {
      const sent = argumentsAt(nodes, request);
      const chosen = [limit, pageSize].find((size) => sent.get(size) !== undefined);
      const allowed = allowedSizeIn(error, Number(sent.get(chosen)));
      // The caller's page number counts pages of the caller's size.
      if (asked.get(chosen) !== undefined && Number(sent.get(page) ?? 0) > 1) throw error;
      if (!mayChange || !chosen || !allowed) throw error;
      sent.set(chosen, allowed);
      return await fetchPage();
    } finally {
      mayChange = false;
    }
  };
}
