import { getOrInsert, isRecord } from "@kumiki/core/internal";
import { nameKey } from "../../../service/names.js";

// The fields with which APIs say that there are more pages. There is no standard, so this goes by their names,
// written here in lower case and without separators.

const NAMES = {
  /** True if there is more. */
  more: /^(is|has|exists?)?(more|next)(pages?|results?|items?(incollection)?|records?|data|rows|entries)?(available|exists?|yn|flag|flg)?$|^(次|続き)(ページ|頁)?(あり|有無|フラグ)$|^다음(페이지)?(여부|존재여부|있음)$/,
  /** True if something was left out. False says nothing of other pages. */
  cut: /^(is)?(truncated|partial(results?)?|incomplete(results?|search)?|exceededtransferlimit)$/,
  /** How many items are still to come. */
  remaining:
    /^(remaining(items?|results?|records?|rows)(count)?|(items|results|records|rows)remaining|残り?件数|남은건수)$/,
  /** False if there is more. */
  last: /^(is)?(last|end|final)(page)?$|^endof(stream|list|results)$|^最終ページ$|^마지막(페이지)?(여부)?$/,
  /** Leads to the next page. */
  next: /^(odata|hydra)?next(page|records?|results?|batch)(link|ur[il]|href|cursor|token|key|number|no|num|id|info|params?|path)?$|^(odata)?next(link|ur[il]|href|cursor(mark)?|(continuation)?token|key|marker|offset|start\w*|position|range|maxid)$|^(hydranext|continuation(token|cursor|key)?|lastevaluatedkey|sforcelocator)$|^次(の)?(ページ|頁)|^다음페이지/,
  /** May lead to the next page, but is also given on the last one, or means something else. */
  cursor:
    /^(next(id)?|(end|after|page)?cursor|after(key|token|url)?|marker|bookmark|scroll(id|param)|(page|paging|pagination)token|continue|startingafter|searchafter|커서|カーソル)$/,
  /** How many items there are on all pages. */
  total:
    /^tot(al)?(item|result|record|row|hit|element|entry|data|search|match)?s?(count|cnt|size|num(ber)?|available|found)$|^total(items|results|records|rows|hits|elements|entries|matches)$|^(odata|all|hit|match|listtotal|pageable|filter(ed)?)(count|cnt)$|^(numfound|nbhits|resultsavailable|records(total|filtered)|numberof(records|results)|numbermatched|resultsizeestimate|estimatedtotalhits|hydratotalitems)$|^(総|全|合計|該当|ヒット|検索結果)件数$|^(총|전체)(건수|개수|갯수|결과수|데이터수)$/,
  /** The same, or the number on this page, or a sum of money. */
  count: /^(total|count|(item|result|record|row)s?count|hits|found|件数|総数|건수|개수)$/,
  pages:
    /^(tot(al)?|num(berof)?|nb|max|last|all)pages?(count|cnt|no|num(ber)?)?$|^(pages|page(count|cnt|total))$|^(総|全)(ページ|頁)数$|^(총|전체)페이지(수)?$/,
  /** How many items a page holds. */
  size: /^(limit|(items|results|records|rows|hits)?perpage|page(size|len(gth)?|limit|unit)|size|top|take|first|rows|display|max(results|items|records|count)?|numofrows|countperpage|psize|(表示|取得)件数|페이지크기)$/,
  position:
    /^((current|cur)?page(no|num(ber)?|index)?|offset|skip|start(at|index|position)?|resultsstart|pindex|ページ(番号)?|페이지(번호)?)$/,
};

export type Kind = keyof typeof NAMES;

export interface Sign {
  kinds: Kind[];
  path: string;
  value: unknown;
  isHeader?: boolean;
  /** The API stopped counting at this total. */
  isLowerBound?: boolean;
}

const MOST_REMEMBERED = 5000;
const LONGEST_NAME = 100;

/** An API uses the same few names in every reply, and classifying one takes a dozen patterns. */
function remembering<Answer>(classify: (name: string) => Answer): (name: string) => Answer {
  const answers = new Map<string, Answer>();
  return (whole) => {
    const name = whole.slice(0, LONGEST_NAME);
    if (answers.size >= MOST_REMEMBERED) answers.clear();
    return getOrInsert(answers, name, () => classify(name));
  };
}

export const plain = remembering(nameKey);

export const kindsOf = remembering((name) =>
  (Object.keys(NAMES) as Kind[]).filter((kind) => NAMES[kind].test(plain(name))),
);

export const kindsOfHeader = remembering((name): Kind[] => {
  if (/rate-?limit|quota|nextjs/.test(name)) return [];
  if (name.startsWith("x-ms-continuation")) return ["next"];
  const bare = name.replace(/^(x-)?(pagination-|paging-)?/, "");
  // In a header, a total is never a sum of money.
  const kindsAs = (words: string): Kind[] => (words === "total" ? ["total"] : kindsOf(words));
  const own = kindsAs(bare);
  if (own.length > 0) return own;
  // A vendor's name may come first, as in `X-WP-Total`. `X-Cache-Hits` shows why only the clear names count then.
  return kindsAs(bare.replace(/^[^-]*-/, "")).filter((kind) => !["count", "size", "position"].includes(kind));
});

export const isPagingHeader = (name: string): boolean => kindsOfHeader(name).length > 0;

export const setsPageSize = (parameter: string): boolean =>
  /^(count|hits)$/.test(parameter) || kindsOf(parameter).includes("size");

/** Beside such a field, a bare `total` is a sum of money. */
export const isAboutMoney = (name: string): boolean =>
  /^(currency(code)?|subtotal|tax(amount|total)?|通貨|小計|(消費)?税額?|통화|소계|부가세)$/.test(plain(name));

export const isAmount = (name: string): boolean =>
  /count|cnt|total|amount|price|件数|人数|金額|건수|금액/.test(plain(name));

export const numberIn = (value: unknown): number | undefined => {
  const digits = typeof value === "string" ? value.replaceAll(",", "").trim() : String(value as number);
  return /^\d+$/.test(digits) ? Number(digits) : undefined;
};

export function flagIn(value: unknown): boolean | undefined {
  const text = typeof value === "object" ? "" : String(value as string);
  return /^(true|y|yes|1|あり|有)$/i.test(text)
    ? true
    : /^(false|n|no|0|なし|無)$/i.test(text)
      ? false
      : undefined;
}

export const leadsOn = (value: unknown): boolean =>
  isRecord(value)
    ? Object.values(value).some(leadsOn)
    : Array.isArray(value)
      ? value.length > 0
      : !/^(|null|none|false|0|-1|n)$/i.test(String(value as string));

/** The sign that a field is, if it is one. `kinds` are those of its name. */
export function signIn(name: string, value: unknown, kinds: Kind[], path: string): Sign | undefined {
  if (kinds.length === 0) return undefined;
  // A `last` is also a surname or a price, which could be read as "no".
  if (name === "last" && (value === 0 || value === "No")) return undefined;
  // Airtable calls its cursor `offset`.
  if (name === "offset" && typeof value === "string" && numberIn(value) === undefined)
    return { kinds: ["next"], path, value };
  if (typeof value !== "object" || value === null) return { kinds, path, value };
  // Elasticsearch writes a total as `{ value }`.
  if (name === "total" && isRecord(value) && typeof value.value === "number" && "relation" in value)
    return { kinds: ["total"], path, value: value.value, isLowerBound: value.relation === "gte" };
  return kinds.includes("next") || /^(next|searchafter)$/.test(plain(name))
    ? { kinds, path, value }
    : undefined;
}

/** The field in which Elasticsearch says that its hits are from only part of the index, if it does. */
export function unfinishedSearch(reply: Record<string, unknown>): string | undefined {
  if (!isRecord(reply.hits)) return undefined;
  if (isRecord(reply._shards) && reply._shards.failed) return "_shards.failed";
  return ["timed_out", "terminated_early"].find((name) => reply[name] === true);
}
