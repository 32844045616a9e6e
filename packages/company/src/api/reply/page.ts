import { hash } from "node:crypto";
import { isRecord, type PackedJson, packJson } from "@kumiki/core/internal";
import { ToolError } from "@kumiki/core/subprocess";
import { nodeOf } from "../description/nodes.js";
import { asRow, columnNamesIn } from "./column-names.js";
import { concealed, withoutSecrets } from "./conceal.js";
import { listsErrors, readContent, reportsFailure, type Unusable } from "./content.js";
import { applySelect, type BodyJob } from "./read.js";
import { sketch, valueAt } from "./sketch.js";
import { examine, findPaging, type List, mainOf, type Paging } from "./paging/find.js";
import { type Kind, kindsOf, plain, type Sign } from "./paging/signs.js";

/** Lists that stand beside the records and are not they. */
const SIDE_LIST =
  /(^|\.)_?(errors|warnings|infos|messages_?info|links|included|includes|\w*facets|aggregations|sort|meta(data)?|response_metadata|pag(ing|ination|eable))($|\.)/i;
const ID_FIELDS = ["id", "_id", "$id", "Id", "ID", "uuid", "gid", "sid"];
/** A record may have a `size` or a `count` of its own, but not these. */
const SURE_SIGNS: Kind[] = ["total", "next", "more"];
const OUTCOME = /^(result|status|response|err(or)?|ret(urn)?)?code$|^(status|result)$/;

export interface PageJob extends BodyJob {
  /** Where the first page had its rows, and what else it had. */
  layout: Layout | undefined;
  /** The positions of rows to leave out, which were on an earlier page. */
  omit: number[];
  /** Where the caller says that the cursor is: in the body, or in its last row. */
  cursorField: string | undefined;
}

export interface Layout {
  /** Absent where the reply is one record. */
  list: string | undefined;
  fields: string[];
  /** What its fields such as `code` or `status` say, which is how it says that all went well. */
  outcome: string;
  /** The names of the cells, where each row is a list. */
  columns?: string[] | undefined;
}

/** What a row is recognised by on another page. */
export interface Mark {
  id: string | undefined;
  digest: string;
}

export interface PageData {
  kind: "page";
  rows: PackedJson;
  /** One for each item that the API sent, whatever `select` and `omit` make of them. */
  marks: Mark[];
  /** It has no body, or is `null` where the first page was an object, so it does not say that the list has ended. */
  isBlank: boolean;
  layout: Layout;
  signs: Sign[];
  paging: Paging | undefined;
  /** The names of text fields beside the list that are no known sign. One may be a cursor. */
  unexplained: string[];
  cursor: unknown;
  notes: string[];
}

function markOf(item: unknown): Mark {
  const row = nodeOf(item);
  const field = ID_FIELDS.find((name) => row[name] != null);
  // kintone wraps each value in an object.
  const id = field && (nodeOf(row[field]).value ?? row[field]);
  return {
    id: typeof id === "string" || typeof id === "number" ? String(id) : undefined,
    digest: hash("sha1", JSON.stringify(item), "base64"),
  };
}

/** The list that holds the records, unless the reply is itself one record. */
function chooseList(lists: List[], { select, paging }: PageJob): List | undefined {
  const whole = lists.find(({ path }) => path === "");
  const named = select
    ?.replaceAll('"', "")
    .replace(/[[|].*/s, "")
    .trimEnd();
  const chosen = whole ?? lists.find(({ path }) => path === named);
  if (chosen) return chosen;
  const isOfRecord = ({ owner, isMain, signs }: List) =>
    !isMain &&
    !signs.some(({ kinds }) => kinds.some((kind) => SURE_SIGNS.includes(kind))) &&
    paging.parameters.length === 0 &&
    markOf(owner).id !== undefined;
  const candidates = lists.filter((list) => !SIDE_LIST.test(list.path) && !isOfRecord(list));
  const ofRecords = candidates.filter(({ items: [first] }) => typeof first !== "string");
  return mainOf(ofRecords.length > 0 ? ofRecords : candidates);
}

function outcomeOf(value: unknown, depth = 3): string {
  const parts = Object.entries(depth > 0 ? nodeOf(value) : {}).map(([key, member]) =>
    typeof member === "object"
      ? outcomeOf(member, depth - 1)
      : OUTCOME.test(plain(key))
        ? JSON.stringify(member)
        : "",
  );
  return parts.join("");
}

/** Whether a later page without rows is the end, and no failure. Some APIs leave an empty list out. */
function isEmptyPage(body: unknown, list: List | undefined, { fields, outcome }: Layout): boolean {
  if (!isRecord(body)) return body === null || (Array.isArray(body) && body.length === 0);
  const isKnown = (key: string) => fields.includes(key) || kindsOf(key).length > 0;
  return [outcome, ""].includes(outcomeOf(body)) && (list !== undefined || Object.keys(body).every(isKnown));
}

/** What a reply without a list holds: one record, or nothing but an envelope. */
function loneItems(body: unknown, { layout, paging }: PageJob): unknown[] {
  // JSON that was made from XML has no list around a single item.
  if (layout) return [layout.list ? valueAt(body, layout.list) : undefined].filter(isRecord);
  const values = Object.entries(nodeOf(body)).flatMap(([key, value]) => (SIDE_LIST.test(key) ? [] : [value]));
  const holdsData =
    markOf(body).id !== undefined || values.some((value) => Object.keys(nodeOf(value)).length > 0);
  const isBlank = typeof body === "object" && values.every((value) => value === null);
  return isBlank || (paging.parameters.length > 0 && !holdsData) ? [] : [body];
}

/** The cursor that the caller pointed to. It is sent back, where an API could echo it, so it is taken masked. */
function namedCursor(body: unknown, items: unknown[], field: string, job: PageJob): unknown {
  // Masking cannot tell that a bare `token` beside the list is a cursor.
  const source = /^([a-z_]+\.)*token$/i.test(field) ? body : concealed(body, job);
  return (
    valueAt(source, field) ??
    valueAt(concealed(items.at(-1), job), field) ??
    job.paging.headers[field.toLowerCase()]
  );
}

async function selectRows(body: unknown, list: List | undefined, job: PageJob & { select: string }) {
  const { body: selected, note, selectTimedOut } = await applySelect(body, job.select, job);
  if (Array.isArray(selected)) return selected as unknown[];
  if (selectTimedOut) return undefined;
  if (isRecord(selected) && !list) return [selected];
  throw new ToolError(
    `${note?.replace(" This is the reply's shape.", "") ?? "select gives no list."} A page has the shape ${sketch(body)}.`,
    { advice: "With saveAs, select must give the rows of one page. Sum and count them with query-tables." },
  );
}

function listNotes(list: List | undefined, lists: List[], paging: Paging | undefined, job: PageJob) {
  const partial = paging?.reasons.filter((reason) => reason.includes("[]")) ?? [];
  const others = lists
    .filter((one) => one !== list && isRecord(one.items[0]) && !SIDE_LIST.test(one.path))
    .map(({ path }) => path);
  const taken = list ? `The rows are those of ${list.path}` : "The reply was kept as one row";
  return [
    ...partial.map((reason) => `A list inside some rows is only its first page: ${reason}.`),
    ...(others.length > 0 && !job.select && !job.layout
      ? [`${taken}. For ${others.slice(0, 5).join(" or ")} instead, name it in select.`]
      : []),
  ];
}

/** Reads one page of a load: its rows, masked and selected, and all that it says about other pages. */
export async function readPage(
  job: PageJob,
): Promise<
  PageData | Unusable | { kind: "binary" } | { kind: "text"; paging: Paging | undefined } | { kind: "slow" }
> {
  const content = job.bytes.length === 0 ? ({ kind: "data", body: [] } as const) : await readContent(job);
  if (content.kind === "binary") return content;
  if (content.kind === "unusable") return { ...content, what: withoutSecrets(content.what, job.secrets) };
  const { body } = content;
  if (typeof body === "string") return { kind: "text", paging: findPaging(body, job.mediaType, job.paging) };

  const { lists, signs, paging } = examine(body, job.paging);
  const { layout, omit, select, cursorField } = job;
  const list = layout ? lists.find(({ path }) => path === layout.list) : chooseList(lists, job);
  const items = list?.items ?? loneItems(body, job);
  const lostRows = items.length === 0 && (listsErrors(body) || (layout && !isEmptyPage(body, list, layout)));
  if (reportsFailure(body) || lostRows) {
    const what = `a reply that holds no rows: ${JSON.stringify(concealed(body, job)).slice(0, 2000)}`;
    return { kind: "unusable", what, advice: "That is what the API sent." };
  }

  const ownSigns = [...(list?.signs ?? []), ...signs];
  const beside = { ...nodeOf(body), ...nodeOf(list?.owner) };
  const columns = layout ? layout.columns : await columnsOf(body, list, job);
  const page = {
    marks: items.map(markOf),
    isBlank: job.bytes.length === 0 ? job.paging.status !== 204 : body === null && Boolean(layout?.list),
    cursor: cursorField && namedCursor(body, items, cursorField, job),
    layout: layout ?? {
      list: list?.path,
      fields: Object.keys(nodeOf(body)),
      outcome: outcomeOf(body),
      columns,
    },
    signs: ownSigns,
    paging,
    unexplained: Object.keys(list ? beside : {})
      .filter((key) => typeof beside[key] === "string" && beside[key] && kindsOf(key).length === 0)
      .map(plain),
    notes: listNotes(list, lists, paging, job),
  };

  if (!layout && !list && items.length === 0)
    page.notes.push(`No rows were found in the reply: ${JSON.stringify(concealed(body, job)).slice(0, 300)}`);

  for (const index of omit.toReversed()) items.splice(index, 1);
  const rows =
    select && items.length > 0 ? await selectRows(concealed(body, job), list, { ...job, select }) : items;
  if (!rows) return { kind: "slow" };
  const shown = select ? rows : concealedItems(body, list, items, job);
  // Without a list, such as where records are keyed by id, only a select can say what the rows are.
  if (select && !list) page.marks = rows.map(markOf);
  return { kind: "page", ...page, rows: await packJson(shown.map((item) => asRow(item, columns))) };
}

/** A select that does more than filter the list may put the cells in another order, so the names are then not used. */
async function columnsOf(body: unknown, list: List | undefined, job: PageJob): Promise<string[] | undefined> {
  if (!list?.path || !list.items.every(Array.isArray)) return undefined;
  if (job.select && !(await import("./select.js")).keepsItemsOf(list.path, job.select)) return undefined;
  const shown = concealed(body, job);
  const ownerPath = list.path.replace(/\.?[^.]*$/, "");
  return columnNamesIn(ownerPath ? valueAt(shown, ownerPath) : shown, list.items);
}

/** Rows are masked where they stand, since a header beside them or the list's own name may say what they hold. */
function concealedItems(body: unknown, list: List | undefined, items: unknown[], job: PageJob): unknown[] {
  const inPlace = list?.path ? valueAt(concealed(body, job), list.path) : concealed(items, job);
  return Array.isArray(inPlace) ? inPlace : items.map(() => inPlace);
}
