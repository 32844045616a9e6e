import { isRecord } from "@kumiki/core/internal";
import { USUAL_PAGE_SIZES, USUAL_WINDOWS } from "../../../service/page-sizes.js";
import { headerSigns, outlineOfText } from "./other-sources.js";
import {
  flagIn,
  isAboutMoney,
  isAmount,
  type Kind,
  kindsOf,
  leadsOn,
  numberIn,
  plain,
  type Sign,
  signIn,
  unfinishedSearch,
} from "./signs.js";

/** Objects that describe the list beside them. */
const METADATA =
  /meta|pag(e|ing|ination)|links?$|cursors?$|^(head(er)?|common|summary|info|total|next)$|^result(inf|info|set)$/;
const MAIN_LIST =
  /^(data|items?|results?|records|rows?|values?|content|list|entries|hits|edges|nodes|documents)$/;
const IDENTITY = ["id", "name", "title"];
const MAX_FINDINGS = 4;
const MAX_FIELDS = 12;
const LONGEST_FIELD = 2000;

/** What is known of a request and its reply, apart from the body. */
export interface PagingContext {
  status: number;
  headers: Record<string, string | undefined>;
  /** The operation's parameters that choose a page. */
  parameters: string[];
  /** The page size that was asked for, or else its default. */
  pageSize: number | undefined;
  /** It may come in pages all the same, because nothing describes it or because the same list does elsewhere. */
  mayHavePages?: boolean;
}

export interface Paging {
  /** False where the only sign is a full page, or a field that has other meanings too. */
  isCertain: boolean;
  /** Each is a clause, such as `entries has 100 of 1856 items (total_count)`. */
  reasons: string[];
  /** The body's own paging fields, by path. */
  fields: Record<string, unknown>;
}

export interface List {
  path: string;
  items: unknown[];
  isMain: boolean;
  /** The object that holds it. */
  owner?: unknown;
  /** Those of the objects around it, the nearest first. */
  signs: Sign[];
}

/** An object's signs, with those of the metadata in it, and the lists that they may concern. */
interface Envelope {
  signs: Sign[];
  lists: List[];
}

export const namesMainList = (key: string): boolean => MAIN_LIST.test(key.toLowerCase());

const join = (path: string, key: string) => (path ? `${path}.${key}` : key);

/** Such as `[{ head }, { row }]` or `[metadata, items]`, which stand for one object. */
function isTuple(items: unknown[]): boolean {
  if (items.length < 2 || items.length > 3 || !items.every((item) => typeof item === "object" && item))
    return false;
  const keys = items.flatMap((item) => (isRecord(item) ? Object.keys(item) : []));
  return keys.length > 0 && new Set(keys).size === keys.length;
}

/**
 * Of three numbers as in `{ total, count, messages_count, messages }`, where `count` is the length of this page, the one
 * named after the list counts what matches, and `total` the whole collection.
 */
function withMatchesAsTotal(signs: Sign[], record: Record<string, unknown>, path: string): Sign[] {
  if (!("total" in record && "count" in record)) return signs;
  const name = Object.keys(record).find((key) => {
    const list = record[key.replace(/_count$|Count$/, "")];
    return (
      Array.isArray(list) &&
      list.length === record.count &&
      Number(numberIn(record[key])) >= list.length &&
      list !== record[key]
    );
  });
  if (name === undefined) return signs;
  const others = signs.filter((sign) => ![join(path, "total"), join(path, name)].includes(sign.path));
  return [...others, { kinds: ["total"], path: join(path, name), value: record[name] }];
}

class PagingFinder {
  readonly found: Paging = { isCertain: false, reasons: [], fields: {} };
  /** Whether the reply says how much there is, or that this is the end. */
  #isAccountedFor = false;

  constructor(private readonly context: PagingContext) {}

  examine(body: unknown): Envelope {
    const { signs, lists } = this.#collect(body, "", "", false);
    const all = [...signs, ...headerSigns(this.context.status, this.context.headers)];
    this.#judge({ signs: all, lists }, body, false, this.context.parameters.length > 0);

    this.#noticeFullPage(lists, all, signs);
    return { signs: all, lists };
  }

  #noticeFullPage(lists: List[], all: Sign[], signs: Sign[]): void {
    const list = mainOf(lists);
    if (!list || this.#isAccountedFor || this.found.reasons.length > 0) return;
    const { parameters, pageSize, mayHavePages } = this.context;
    const stated = all.find(({ kinds, path }) => kinds.includes("size") && path !== "size");
    const size = numberIn(stated?.value) ?? pageSize;
    // A server may give fewer than were asked for, and its own limit is a round number.
    const isFull =
      list.items.length === size ||
      ((parameters.length > 0 || mayHavePages) && !stated && USUAL_PAGE_SIZES.has(list.items.length));
    if (isFull && list.items.length > 0)
      this.#report(
        `${list.path || "the list"} has ${list.items.length} items, as a full page would`,
        false,
        signs,
      );
  }

  /** Spares the items of a long list the full examination. */
  #hasSign(value: unknown): boolean {
    if (typeof value !== "object" || value === null) return false;
    if (Array.isArray(value)) return value.some((item) => this.#hasSign(item));
    for (const key in value) {
      const member: unknown = value[key as keyof object];
      if (kindsOf(key).length > 0 || member === "next" || this.#hasSign(member)) return true;
    }
    return false;
  }

  #collect(value: unknown, path: string, key: string, isInItem: boolean): Envelope {
    const envelope: Envelope = { signs: [], lists: [] };
    if (Array.isArray(value)) return this.#collectList(value, path, key, isInItem);
    if (!isRecord(value)) return envelope;
    for (const [name, member] of Object.entries(value)) {
      const sign = signIn(name, member, kindsOf(name), join(path, name));
      if (sign) envelope.signs.push(sign);
      if (typeof member !== "object" || member === null || (sign && !Array.isArray(member))) continue;

      const inner = this.#collect(member, join(path, name), name, isInItem);
      for (const list of inner.lists) envelope.lists.push(list);
      if (inner.signs.length === 0) continue;
      if (METADATA.test(plain(name))) envelope.signs.push(...inner.signs.slice(0, MAX_FIELDS));
      else {
        this.#judge(inner, member, isInItem);
        // A total with no list beside it may concern one further out.
        const total = inner.lists.length === 0 && inner.signs.find(({ kinds }) => kinds.includes("total"));
        if (total) envelope.signs.push({ ...total, kinds: ["count"] });
      }
    }
    const unfinished = unfinishedSearch(value);
    if (unfinished) envelope.signs.push({ kinds: ["cut"], path: join(path, unfinished), value: true });
    envelope.signs = withMatchesAsTotal(envelope.signs, value, path);
    for (const list of envelope.lists) {
      list.owner ??= value;
      list.signs.push(...envelope.signs.slice(0, 2 * MAX_FIELDS));
    }
    return envelope;
  }

  #collectList(items: unknown[], path: string, key: string, isInItem: boolean): Envelope {
    if (/^_?links?$/i.test(key) && path) {
      const next = items.filter(isRecord).find(({ rel, relation }) => (rel ?? relation) === "next");
      if (next) return { signs: [{ kinds: ["next"], path: `${path}.next`, value: next }], lists: [] };
      if (items.every((item) => isRecord(item) && (item.rel ?? item.relation)))
        return { signs: [], lists: [] };
    }
    const own = { path, items, isMain: namesMainList(key), signs: [] };
    if (isTuple(items)) {
      const parts = items.map((item, index) => this.#collect(item, `${path}[${index}]`, key, isInItem));
      const [signs, lists] = [parts.flatMap((part) => part.signs), parts.flatMap((part) => part.lists)];
      if (signs.length > 0) return { signs, lists };
      return { signs: [], lists: [own] };
    }
    // An item can hold a page of its own, as an invoice does of its lines.
    const known = this.found.reasons.length;
    for (const item of items) {
      if (this.found.reasons.length > known) break;
      if (isRecord(item) && this.#hasSign(item))
        this.#judge(this.#collect(item, `${path}[]`, "", true), item, true);
    }
    return { signs: [], lists: [own] };
  }

  /** Reports the clearest sign in an envelope. `isPaged` means that the request could choose a page of it. */
  #judge({ signs, lists }: Envelope, owner: unknown, isInItem: boolean, isPaged = false): void {
    if (signs.length === 0) return;
    const all = (kind: Kind) => signs.filter(({ kinds }) => kinds.includes(kind));
    const numbers = (kind: Kind) => all(kind).flatMap((sign) => numberIn(sign.value) ?? []);
    const above = (kind: Kind, least: number) =>
      all(kind).find(({ value }) => (numberIn(value) ?? 0) > least);
    const flagged = (kind: Kind, flag: boolean) =>
      all(kind).find(
        ({ value, kinds }) => flagIn(value) === flag && !(kinds.includes("pages") && numberIn(value)),
      );
    const list = mainOf(lists);
    const [size] = numbers("size");
    const hasPageFields = size !== undefined && numbers("position").length > 0;
    // An order's `total` and a book's `pages` are not about paging.
    const isRecordItself =
      !hasPageFields && !isPaged && (isInItem || (isRecord(owner) && IDENTITY.some((key) => key in owner)));
    const mayBePage = list !== undefined && !isRecordItself;

    const shown = list?.items.length ?? (hasPageFields ? size : undefined);
    const inAllLists = lists.reduce((sum, { items }) => sum + items.length, 0);
    const total = shown === undefined ? undefined : above("total", shown);
    const isMoney = !hasPageFields && !isPaged && isRecord(owner) && Object.keys(owner).some(isAboutMoney);
    const count = shown === undefined || isRecordItself || isMoney ? undefined : above("count", shown);
    const excess = [total, count].find((sign) => {
      const stated = numberIn(sign?.value);
      return stated !== undefined && stated !== inAllLists && !(list && !isPaged && addsUpTo(list, stated));
    });
    const hasAll =
      shown !== undefined &&
      !excess &&
      [...all("total"), ...all("count")].some(({ path, value }) => /tot/i.test(path) && numberIn(value));
    const pointers = [...all("next"), ...all("cursor").filter(({ path }) => /next$/i.test(path))];
    const saysEnd = Boolean(flagged("more", false) ?? flagged("last", true));
    const hasEnded = saysEnd || hasAll || pointers.some(({ value }) => !leadsOn(value));
    if (!isInItem) this.#isAccountedFor ||= hasEnded || numbers("total").length + numbers("pages").length > 0;

    const pages = mayBePage || hasPageFields ? above("pages", 1) : undefined;
    // With nothing else about paging, these may be a document's `pages` or a payment's `partial`.
    const isClear = ({ path, isHeader }: Sign) =>
      Boolean(isHeader) || isPaged || signs.length > 1 || !/^(pages|(is_?)?partial)$/i.test(path);
    const notLast = flagged("last", false);
    const flag =
      flagged("cut", true) ??
      (mayBePage ? above("remaining", 0) : undefined) ??
      all("more").find(({ value, kinds }) => flagIn(value) && (mayBePage || !kinds.includes("cursor"))) ??
      (mayBePage || notLast?.isHeader ? notLast : undefined);
    const next = saysEnd ? undefined : all("next").find(({ value }) => leadsOn(value) && (list || !isInItem));
    const cursors = !mayBePage || saysEnd ? [] : hasEnded ? pointers : all("cursor");
    const cursor = cursors.find(({ value }) => leadsOn(value));

    if (excess) {
      const isSure = excess === total || Boolean(flag ?? next ?? pages ?? cursor) || hasPageFields;
      const cap = USUAL_WINDOWS.includes(Number(numberIn(excess.value)))
        ? ", where a search may stop counting"
        : "";
      const amount = `${shown} of ${numberIn(excess.value)} items`;
      this.#report(`${list?.path || "the list"} has ${amount} (${excess.path}${cap})`, isSure, signs);
    } else if (pages)
      this.#report(`there are ${numberIn(pages.value)} pages (${pages.path})`, isClear(pages), signs);
    else if (flag) this.#report(`${flag.path} says that there is more`, isClear(flag), signs);
    else if (next) this.#report(`${next.path} leads to a next page`, true, signs);
    else if (cursor) this.#report(`${cursor.path} leads on`, /next$/i.test(cursor.path), signs);
  }

  #report(reason: string, isCertain: boolean, signs: Sign[]): void {
    const { found } = this;
    if (found.reasons.length >= MAX_FINDINGS && (found.isCertain || !isCertain)) return;
    found.isCertain ||= isCertain;
    found.reasons.push(reason);
    for (const { path, value, isHeader } of signs) {
      const isWanted = !isHeader && !path.includes("[]") && JSON.stringify(value).length <= LONGEST_FIELD;
      if (isWanted && Object.keys(found.fields).length < MAX_FIELDS) found.fields[path] = value;
    }
  }
}

/** Whether a total is the sum of a field of the items, as in a breakdown by status, rather than their number. */
function addsUpTo({ items }: List, total: number): boolean {
  const sumOf = (key: string) =>
    items.reduce<number>((sum, item) => sum + ((isRecord(item) ? numberIn(item[key]) : 0) ?? 0), 0);
  const [first] = items;
  return isRecord(first) && Object.keys(first).some((key) => isAmount(key) && sumOf(key) === total);
}

/** The list that paging fields most likely concern. */
export function mainOf(lists: List[]): List | undefined {
  const named = lists.filter(({ isMain }) => isMain);
  return (named.length > 0 ? named : lists).reduce<List | undefined>(
    (longest, list) => (longest && longest.items.length >= list.items.length ? longest : list),
    undefined,
  );
}

/** A body's lists, and the signs of paging in it and in the headers. */
export function examine(body: unknown, context: PagingContext): Envelope & { paging: Paging | undefined } {
  const finder = new PagingFinder(context);
  const { signs, lists } = finder.examine(body);
  return { signs, lists, paging: finder.found.reasons.length > 0 ? finder.found : undefined };
}

/** The signs, in a reply's body and headers, that it is only part of the data. */
export function findPaging(body: unknown, mediaType: string, context: PagingContext): Paging | undefined {
  return examine(typeof body === "string" ? outlineOfText(body, mediaType) : body, context).paging;
}
