import { unpackJson } from "@kumiki/core/internal";
import { type CallContext, type RowBatch, UpstreamError } from "@kumiki/core/toolset";
import { SORT_BY_ID } from "../../service/moving-rows.js";
import type { Operation } from "../description/operations.js";
import { notesIfEmpty } from "../empty-notes.js";
import { RefusedLink } from "../follow-link.js";
import type { ApiContext, Call } from "../invoke.js";
import type { Layout } from "../reply/page.js";
import { isFlagged, numberOf, saysMore, totalAt } from "./clues.js";
import { fetchFirstPage, mayBeOurChoice, withRole } from "./first-page.js";
import { countsRows, type End, nextStep, positionsAfter, type Step } from "./next-page.js";
import { type Page, Pages, type Position } from "./pages.js";
import { type Plan, planFrom } from "./plan.js";
import { type Doubt, doubtEnd } from "./silent-limit.js";
import { type Seen, SHIFTED, Tally } from "./tally.js";

/** That is about 1 MB. */
const PARTS_PER_BATCH = 5;
const MAX_EMPTY_PAGES = 500;
const NO_SUCH_PAGE = [404, 416];
const NAME_IT =
  'If a parameter chooses the page, call again with paging: { parameter, style: "page", "offset" or "cursor" }.';

/** Where a later call goes on. */
interface Resume {
  version: 1;
  plan: Plan;
  layout: Layout;
  seen: Seen;
  step: Step;
  /** The page that ended with the latest row, if rows that move would make `step` wrong. */
  latest?: Position | undefined;
}

/** Follows an operation's pages to their end, and says why if that was not reached. */
class Load {
  #emptyPages = 0;

  constructor(
    private readonly pages: Pages,
    private readonly plan: Plan,
    private readonly tally: Tally,
  ) {}

  get isEmpty(): boolean {
    return this.tally.seen.rows === 0;
  }

  /** Yields a page's rows, and returns what comes after it. */
  async *take(
    page: Page,
    from: Position,
    overlap = 0,
    notes: string[] = [],
  ): AsyncGenerator<RowBatch, Step | End> {
    const { pages, plan, tally } = this;
    const { seen } = tally;
    const omit = tally.add(page.marks, overlap, totalAt(page, plan.totalField));
    seen.saidEnd = saysMore(page) === false || numberOf(page, "pages") !== undefined;
    const next = nextStep(plan, page, from, seen, page.marks.length - overlap);
    const isPointer = plan.style.by === "cursor" || plan.style.by === "link";
    // S3 and its like say "truncated" of every page but the last.
    if (isFlagged(page, "cut", true) && !(isPointer && "position" in next) && !page.headers["content-range"])
      tally.doubt("The API says that it left rows out of its answer. Narrow the request.");

    const packed = await page.rows(omit);
    // A very large reply is unpacked a little at a time.
    const parts = typeof packed === "string" ? [packed] : [...packed.parts];
    const unpack = async () =>
      (await unpackJson({ isArray: true, parts: parts.splice(0, PARTS_PER_BATCH) })) as unknown[];
    while (parts.length > PARTS_PER_BATCH) yield { rows: await unpack() };
    const resume = "position" in next && {
      version: 1,
      plan,
      layout: pages.layout,
      seen,
      step: next,
      latest: page.marks.length > 0 && countsRows(plan, next.position) ? from : undefined,
    };
    yield {
      rows: await unpack(),
      notes: [...notes, ...page.notes],
      // A select may keep only some rows, so then the total is compared here alone.
      ...(!pages.call.select && seen.total !== undefined && { total: seen.total }),
      ...(resume && { next: structuredClone(resume) }),
    };
    this.#emptyPages = page.marks.length === 0 ? this.#emptyPages + 1 : 0;
    return this.#emptyPages > MAX_EMPTY_PAGES ? { incomplete: "The API keeps sending empty pages." } : next;
  }

  /** Between two calls one row may go and another come, which leaves the total as it was. */
  async checkUnmoved(latest: Position, step: Step): Promise<void> {
    const { marks } = await this.pages.get(latest, [step.position]);
    if (!this.tally.beginsWithLastRow(marks.slice(-1)))
      this.tally.doubt(`The list changed since the earlier call, ${SHIFTED}.`);
  }

  async *follow(step: Step): AsyncGenerator<RowBatch, Step | End> {
    const { pages, plan, tally } = this;
    const { style } = plan;
    const { position } = step;
    let page: Page;
    try {
      page = await pages.get(position, positionsAfter(position, plan, tally.seen));
    } catch (error) {
      if (error instanceof RefusedLink) return { incomplete: `${error.message} ${NAME_IT}` };
      const status = (error instanceof UpstreamError && error.status) || 0;
      if (
        step.isProbe &&
        (NO_SUCH_PAGE.includes(status) || (step.isPastEnd && [200, 400, 422].includes(status)))
      )
        return {};
      const respelled = status === 400 && this.#withDollar(step);
      if (respelled) return respelled;
      throw error;
    }

    if (page.isBlank && !step.isProbe)
      throw new UpstreamError("Internal API: it pointed to another page, and then sent a blank reply.", {
        status: 200,
      });
    const respelled = page.marks.length === 0 && this.#withDollar(step);
    if (respelled) return respelled;
    const overlap = this.#overlapOf(page);
    if (page.marks.length > overlap && tally.isRepeat(page.marks)) return this.#afterRepeat(step);
    if (style.by === "page") style.start ??= 0;
    if (style.by === "offset") style.start ??= overlap;
    return yield* this.take(page, position, overlap);
  }

  /** Why the table is not whole, or may not be. */
  async finish(end: End): Promise<Doubt> {
    const incomplete = await this.#whyIncomplete(end);
    return incomplete ? { incomplete } : doubtEnd(this.pages, this.plan, this.tally);
  }

  async #whyIncomplete({ incomplete }: End): Promise<string | undefined> {
    const { pages, plan, tally } = this;
    const { style } = plan;
    const { total, first, pages: count } = tally.seen;
    if (style.by === "none") {
      const doubt = incomplete ?? tally.verdict();
      return doubt && `${doubt} How to ask for other pages is not known. ${NAME_IT}`;
    }
    // With page numbers and no total, a row that was deleted meanwhile shows only in the pages already read.
    if (!incomplete && style.by === "page" && total === undefined && count > 1) {
      const again = await pages.get({ values: [...plan.values, [style.keys, style.start ?? 0]] });
      if (tally.fingerprint(again.marks) !== first)
        tally.doubt(`The first page changed during the load, ${SHIFTED}.`);
    }
    const verdict = tally.verdict();
    if (!incomplete && verdict && count === 1 && "keys" in style)
      return `${verdict} ${style.keys.join(".")} led to no other page. ${NAME_IT}`;
    return incomplete ?? verdict ?? (await this.#limitReached());
  }

  /** Pages that add up to just the size asked for may have ended because of it. Asking for one row shows if so. */
  async #limitReached(): Promise<string | undefined> {
    const { style, asked, values } = this.plan;
    const { rows, firstLength } = this.tally.seen;
    const isPointer = style.by === "cursor" || style.by === "link";
    if (!isPointer || rows !== asked?.size || firstLength === rows) return undefined;
    const position: Position = { values: [...values, [asked.keys, 1]] };
    const page = await this.pages.get(position).catch((error: unknown) => {
      // A size that has a least value is that of a page.
      if (mayBeOurChoice(error)) return undefined;
      throw error;
    });
    return !page || "position" in nextStep(this.plan, page, position, this.tally.seen, 1)
      ? undefined
      : `${asked.keys.join(".")} limits the whole list, and its ${rows} rows were reached. Call again with a larger one.`;
  }

  /** Feathers answers with `skip` but takes `$skip`. The bare name is a filter there, which is refused or matches nothing. */
  #withDollar(step: Step): Step | undefined {
    const { style, values } = this.plan;
    const { pages, rows, total = 0 } = this.tally.seen;
    if (style.by !== "offset" || style.keys.join(".") !== "query.skip" || pages > 1 || rows >= total)
      return undefined;
    const isGuess = !this.pages.call.paging && !withRole(this.pages.controls, "offset");
    if (!isGuess) return undefined;
    style.keys = ["query", "$skip"];
    return { ...step, position: { values: [...values, [style.keys, rows]] } };
  }

  /** How many of a page's first rows are meant to be those that ended the one before. */
  #overlapOf({ marks }: Page): number {
    const { style } = this.plan;
    const repeatsRow = this.tally.beginsWithLastRow(marks);
    if (style.by === "offset" && style.overlaps && !repeatsRow && !this.tally.isRepeat(marks))
      this.tally.doubt(`A page did not begin where the one before had ended, ${SHIFTED}. ${SORT_BY_ID}`);
    // A `maxId` may include that id, and a `start` may count from 1.
    const isExpected =
      style.by === "id" || (style.by === "offset" && (style.overlaps || style.start === undefined));
    return isExpected && repeatsRow ? 1 : 0;
  }

  #afterRepeat(step: Step): Step | End {
    const { plan } = this;
    const { style } = plan;
    const { pages, rows } = this.tally.seen;
    const retry = (keys: string[], value: number) =>
      ({ ...step, position: { values: [...plan.values, [keys, value]] } }) as Step;
    // Page 1 was the first page again, so the numbers begin at 1.
    if (style.by === "page" && style.start === undefined) {
      style.start = 1;
      return retry(style.keys, 2);
    }
    // Some servers round an offset down to a whole page.
    if (style.by === "offset" && style.overlaps && pages === 1) {
      style.overlaps = false;
      return retry(style.keys, (style.start ?? 0) + rows);
    }
    if (step.isPastEnd) return {};
    const asked = "keys" in style ? `, so it may ignore ${style.keys.join(".")}` : "";
    const orAlike = this.tally.seen.hasIds
      ? ""
      : " Or the rows may only look alike, so ask for their ids too.";
    return { incomplete: `The API sent the same page again${asked}. ${NAME_IT}${orAlike}` };
  }
}

/** Every row of a read, page by page. */
export async function* loadRows(
  client: ApiContext,
  operation: Operation,
  call: Call,
  context: CallContext & { resume?: unknown },
): AsyncGenerator<RowBatch> {
  const pages = new Pages(client, operation, call, context);
  const resume = context.resume as Resume | undefined;
  try {
    let load: Load;
    let next: Step | End;
    if (resume?.version === 1) {
      pages.layout = resume.layout;
      load = new Load(pages, resume.plan, new Tally(resume.seen));
      next = resume.step;
      if (resume.latest) await load.checkUnmoved(resume.latest, next);
    } else {
      const start = await fetchFirstPage(pages);
      const { page, position, notes } = start;
      const plan = planFrom(start, pages);
      if (page.layout.list !== undefined) pages.layout = page.layout;
      load = new Load(pages, plan, Tally.startingWith(page.marks, totalAt(page, plan.totalField)));
      next = yield* load.take(page, position, 0, [...(pages.warnings ?? []), ...notes]);
    }
    while ("position" in next) next = yield* load.follow(next);
    const doubt = await load.finish(next);
    if (load.isEmpty) {
      const columns = pages.layout?.columns?.map((name) => ({ name }));
      yield { columns, rows: [], notes: notesIfEmpty(client.api.contractOf(operation), call) };
    }
    if (doubt.incomplete ?? doubt.notes) yield { rows: [], ...doubt };
  } catch (error) {
    // A page that the deadline cut off is no fault of the API's.
    if (pages.layout) context.signal.throwIfAborted();
    throw error;
  } finally {
    pages.close();
  }
}
