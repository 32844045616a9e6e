// How a schema pages its lists.
import { getOrInsert, isRecord } from "@kumiki/core/internal";
import {
  getNamedType,
  type GraphQLArgument,
  type GraphQLInputField,
  isInputObjectType,
  isLeafType,
} from "graphql";
import { type Field, isList, keyOf, subfieldsOf } from "./types.js";

const LIMITS = ["first", "limit", "take", "pagesize", "perpage", "size", "count", "top", "last"];
const OFFSETS = ["offset", "skip"];
const PAGES = ["page", "pagenumber", "pageno", "pageindex", "currentpage"];
const CURSORS = ["after", "nexttoken", "pagetoken", "cursor", "nextcursor"];
const NEXT_CURSORS = ["nexttoken", "nextpagetoken", "nextcursor"];
/** Arguments that hold the others, as in `pagination: { limit: 10 }`. */
const GROUPS = ["pagination", "paging", "paginate", "page", "options"];

/** An argument, or a field of one. */
export interface PagingArgument {
  argument: GraphQLArgument;
  member?: GraphQLInputField;
}

/** Under these aliases each list is asked whether it has more, whether or not the caller thought of asking. */
export const MORE = { pageInfo: "kumikiPageInfo", edges: "kumikiEdges", next: "kumikiNext" };

export interface Paging {
  /** Whether any argument pages the field, even in a way that cannot be followed. */
  isPaged: boolean;
  limit: PagingArgument | undefined;
  /** The size of a numbered page. Some servers have this beside a limit, and refuse a mixture. */
  pageSize: PagingArgument | undefined;
  offset: PagingArgument | undefined;
  page: PagingArgument | undefined;
  /** It is absent unless the reply can give the next cursor. */
  cursor: PagingArgument | undefined;
  /** The selections that ask whether there is more. It is empty if the reply cannot say. */
  question: string;
}

/** What a reply says of the rest of a list. */
export interface PageState {
  hasNext: boolean;
  hasPrevious: boolean;
  cursor: unknown;
}

const withKey = <Item extends { name: string }>(items: readonly Item[], keys: string[]) =>
  keys.flatMap((key) => items.filter(({ name }) => keyOf(name) === key));

const inputOf = ({ argument, member }: PagingArgument) => member ?? argument;

/** `page: String` and `skip: Boolean` mean something else. */
const isNumber = (input: PagingArgument) =>
  /int|float|long|num/i.test(getNamedType(inputOf(input).type).name);

function argumentsNamed({ args }: Field, keys: string[], groupedKeys = keys): PagingArgument[] {
  const grouped = withKey(args, GROUPS).flatMap((argument) => {
    const type = getNamedType(argument.type);
    const members = isInputObjectType(type) ? Object.values(type.getFields()) : [];
    return withKey(members, groupedKeys).map((member) => ({ argument, member }));
  });
  return [...withKey(args, keys).map((argument) => ({ argument })), ...grouped];
}

function questionFor(field: Field): { question: string; givesCursor: boolean } {
  const subfields = isList(field) ? [] : subfieldsOf(field);
  const namesIn = (key: string) => subfieldsOf(withKey(subfields, [key])[0]).map(({ name }) => name);
  const facts = namesIn("pageinfo").filter((name) => /^(hasNextPage|hasPreviousPage|endCursor)$/.test(name));
  if (facts.includes("hasNextPage")) {
    const pageInfo = `${MORE.pageInfo}: ${withKey(subfields, ["pageinfo"])[0]?.name} { ${facts.join(" ")} }`;
    if (facts.includes("endCursor")) return { question: pageInfo, givesCursor: true };
    // The first connections had a cursor only on each edge.
    if (namesIn("edges").includes("cursor"))
      return { question: `${pageInfo} ${MORE.edges}: edges { cursor }`, givesCursor: true };
    return { question: pageInfo, givesCursor: false };
  }
  const next = withKey(subfields, NEXT_CURSORS).find(({ type }) => isLeafType(getNamedType(type)));
  return { question: next ? `${MORE.next}: ${next.name}` : "", givesCursor: next !== undefined };
}

function readPaging(field: Field): Paging {
  const { question, givesCursor } = questionFor(field);
  const limit = argumentsNamed(field, LIMITS).find(isNumber);
  const offset = argumentsNamed(field, OFFSETS, [...OFFSETS, "start"]).find(isNumber);
  const page = argumentsNamed(field, PAGES).find(isNumber);
  const [cursor] = argumentsNamed(field, CURSORS);
  const hasGroup = field.args.some(({ name }) => /^pagin/i.test(name));
  return {
    isPaged: Boolean(limit ?? offset ?? page ?? cursor) || hasGroup || question !== "",
    limit,
    pageSize: argumentsNamed(field, ["pagesize", "perpage"]).find(isNumber) ?? limit,
    offset,
    page,
    cursor: givesCursor ? cursor : undefined,
    question,
  };
}

const pagings = new WeakMap<Field, Paging>();

export const pagingOf = (field: Field): Paging => getOrInsert(pagings, field, () => readPaging(field));

export const nameOf = ({ argument, member }: PagingArgument): string =>
  member ? `${argument.name}.${member.name}` : argument.name;

export const defaultOf = (input: PagingArgument | undefined): unknown => input && inputOf(input).defaultValue;

/** The value of a paging argument among the arguments that a field was given. */
export function givenValue(input: PagingArgument | undefined, given: Record<string, unknown>): unknown {
  const value = input && given[input.argument.name];
  if (!input?.member) return value;
  return isRecord(value) ? value[input.member.name] : undefined;
}

/** Reads the answer to `question` from what a paged field returned. */
export function pageStateOf(result: Record<string, unknown>): PageState | undefined {
  const { [MORE.pageInfo]: info, [MORE.edges]: edges, [MORE.next]: next } = result;
  if (next !== undefined) return { hasNext: Boolean(next), hasPrevious: false, cursor: next };
  if (!isRecord(info) || typeof info.hasNextPage !== "boolean") return undefined;
  const last: unknown = Array.isArray(edges) && edges.at(-1);
  const cursor = isRecord(last) ? last.cursor : info.endCursor;
  return { hasNext: info.hasNextPage, hasPrevious: info.hasPreviousPage === true, cursor };
}
