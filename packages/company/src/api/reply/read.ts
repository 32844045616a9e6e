import { cutToSize, fitsIn, isRecord, MASK, roughSize } from "@kumiki/core/internal";
import { messageOf, RESULT_BUDGET, sizeOf } from "@kumiki/core/subprocess";
import { listOf, nodeOf } from "../description/nodes.js";
import { TIMED_OUT, withinCpuTime } from "../time-limit.js";
import { concealed, type Concealing, withoutSecrets } from "./conceal.js";
import { type RawBody, readContent, type Unusable } from "./content.js";
import { findDownloadField } from "./download-link.js";
import { findPaging, namesMainList, type Paging, type PagingContext } from "./paging/find.js";
import { bulkOf, keyOf, sketch, valueAt } from "./sketch.js";

/** The most characters of a body that go on to middleware and other tools. More would stall the main thread. */
const MAX_PASSED_ON = 2_000_000;
/** A short expression can repeat one value exponentially often, which shows only when it is written out. */
const MAX_SELECTED = 64_000_000;
export const DO_NOT_REPEAT = "The change was made, so do not repeat the call.";

export interface BodyJob extends RawBody, Concealing {
  paging: PagingContext;
  select: string | undefined;
  selectTimeoutMs: number;
  /** Whether the request changed something. */
  changes?: boolean;
}

export interface ReplyJob extends BodyJob {
  /** Whether the caller has a workbench, and so `saveAs`. */
  canSave?: boolean;
  /** The query parameters with which to ask for less. Absent where the caller has no arguments to narrow it by. */
  filters: string[] | undefined;
  /** What a body over `MAX_PASSED_ON` is cut to. */
  cutTo: number;
}

export interface ReplyData {
  kind: "data";
  body?: unknown;
  isText: boolean;
  shape?: string;
  paging?: Paging["fields"];
  notes: string[];
  /** Says what was cut from the body. */
  _cut?: string;
  selectTimedOut?: boolean;
  /** How many records the reply has, if it is a list of them. */
  rowCount?: number | undefined;
  /** A field that links to a file. */
  downloadField?: string | undefined;
}

function pagingNote({ isCertain, reasons }: Paging, { paging, changes, filters, canSave }: ReplyJob): string {
  const { parameters } = paging;
  const onward = parameters.length > 0 ? ` with ${parameters.join(", ")}` : "";
  return [
    `This reply ${isCertain ? "is" : "may be"} only one page of the data: ${reasons.join("; ")}.`,
    "Whatever is counted, summed or picked from it covers this page alone.",
    ...(changes || !filters ? [] : [`Ask for the other pages${onward}.`]),
    ...(canSave ? ["Or repeat the call with saveAs, which fetches every page into a table."] : []),
  ].join(" ");
}

function howToNarrow(body: unknown, { filters = [], changes, select, canSave }: ReplyJob): string {
  if (changes) return `Only the start of the reply fits. ${DO_NOT_REPEAT}`;
  const { path, value } = bulkOf(body);
  const [first] = listOf(value);
  const fields = Object.keys(nodeOf(first)).slice(0, 2).map(keyOf);
  const slice = fields.length > 0 ? `[N:].{${fields.map((key) => `${key}: ${key}`).join(", ")}}` : "[N:]";
  const onward = isRecord(value) ? `keys(${path || "@"})` : `${path}${slice}`;
  const example = `${select ? "your select followed by | " : ""}${onward}`;
  const skipped = isRecord(value)
    ? ""
    : `, which skips the first N ${Array.isArray(value) ? "items" : "characters"}`;
  const byQuery = filters.length > 0 ? ` Or narrow it with query (${filters.slice(0, 25).join(", ")}).` : "";
  const bySaving = canSave && Array.isArray(value) ? " Or keep all of it as a table, with saveAs." : "";
  return `Only the start of the reply fits. Narrow it with select, such as ${example}${skipped}.${byQuery}${bySaving}`;
}

type Selected = Pick<ReplyData, "body" | "shape" | "selectTimedOut"> & { note?: string };

/** A failed `select` is no failed call, least of all after a write, so the reply's shape is given instead. */
export async function applySelect(whole: unknown, expression: string, job: BodyJob): Promise<Selected> {
  const after = job.changes ? ` ${DO_NOT_REPEAT}` : "";
  const missed = (what: string): Selected =>
    typeof whole === "string"
      ? { body: whole, note: `${what} The reply is text, not JSON, so this is the text itself.${after}` }
      : { shape: sketch(whole), note: `${what} This is the reply's shape.${after}` };
  const select = (await import("./select.js")).compileSelect(expression);
  try {
    const json = withinCpuTime(job.selectTimeoutMs, () => {
      const result = select(whole);
      if (roughSize(result, MAX_SELECTED) > MAX_SELECTED) throw new Error("its result is far too large");
      return JSON.stringify(result) ?? "null";
    });
    if (json === TIMED_OUT) {
      const limit = `the limit of ${job.selectTimeoutMs / 1000} s`;
      return { ...missed(`select failed: it took longer than ${limit}.`), selectTimedOut: true };
    }
    const body: unknown = JSON.parse(json);
    return json === "null" || json === "[]" ? { body, ...missed("select matched nothing.") } : { body };
  } catch (error) {
    return missed(`select failed: ${messageOf(error).slice(0, 500).replace(/\.$/, "")}.`);
  }
}

/** The text in one field of a JSON body. */
export async function readField(job: RawBody & Concealing & { field: string }) {
  const content = await readContent(job);
  const whole = content.kind === "data" ? content.body : undefined;
  const body = concealed(whole, { ...job, secrets: [] });
  // A link that is not masked as a whole is followed with the token in its query, which the model never sees.
  const shown = valueAt(body, job.field);
  const value = shown === undefined || shown === MASK ? shown : valueAt(whole, job.field);
  return { text: typeof value === "string" ? value : undefined, instead: findDownloadField(body) };
}

function countRows(body: unknown): number | undefined {
  if (Array.isArray(body)) return body.length;
  const fields = isRecord(body) && !("id" in body) ? Object.entries(body) : [];
  // The rows may be in an envelope, and a header or facets beside them may be longer.
  const main = fields.flatMap(([key, value]) => (namesMainList(key) ? (countRows(value) ?? []) : []));
  const all = fields.flatMap(([, value]) => (Array.isArray(value) ? value.length : []));
  const counts = main.length > 0 ? main : all;
  return counts.length > 0 ? Math.max(...counts) : undefined;
}

/** Everything about a body whose cost the API or the caller decides. It is the same in a child and outside one. */
export async function readReply(job: ReplyJob): Promise<ReplyData | Unusable | { kind: "binary" }> {
  const content = await readContent(job);
  if (content.kind === "binary") return content;
  if (content.kind === "unusable")
    return { ...content, what: withoutSecrets(content.what, job.secrets).slice(0, MAX_PASSED_ON) };

  const redacted = withoutSecrets(content.body, job.secrets);
  const paging = findPaging(redacted, job.mediaType, job.paging);
  const whole = concealed(redacted, { masks: job.masks, secrets: [] });
  const { note, ...selected }: Selected = job.select
    ? await applySelect(whole, job.select, job)
    : { body: whole };
  const data: ReplyData = {
    kind: "data",
    isText: typeof whole === "string",
    ...(paging && Object.keys(paging.fields).length > 0 && { paging: paging.fields }),
    ...selected,
    rowCount: countRows(whole),
    ...(job.canSave && { downloadField: findDownloadField(whole) }),
    notes: [paging && pagingNote(paging, job), content.note, note].filter((one) => one !== undefined),
  };

  // The headers take some room too.
  const withHeaders = [data, job.paging.headers];
  if (job.filters && !fitsIn(withHeaders, RESULT_BUDGET)) {
    data.shape = sketch(data.body);
    data.notes.push(howToNarrow(data.body, job));
  }
  if (fitsIn(withHeaders, MAX_PASSED_ON)) return data;
  const room = job.cutTo - sizeOf({ ...data, body: job.paging.headers });
  const cut = cutToSize({ body: data.body }, job.filters ? "See note." : undefined, Math.max(room, 2000));
  return { ...data, ...(cut as Pick<ReplyData, "body" | "_cut">) };
}
