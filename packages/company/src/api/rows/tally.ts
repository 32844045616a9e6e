import { hash } from "node:crypto";
import { MAX_IDS, SORT_BY_ID } from "../../service/moving-rows.js";
import type { Mark } from "../reply/page.js";

/** What a load has seen so far. It is JSON data, so that a later call can go on from it. */
export interface Seen {
  rows: number;
  pages: number;
  /** The total that the first page stated, and the one that the latest did. */
  total?: number | undefined;
  latestTotal?: number | undefined;
  /** Fingerprints of the first page and the latest. */
  first?: string;
  latest?: string;
  firstLength: number;
  latestLength: number;
  lastRow?: string | undefined;
  /** The latest page said that it is the last. */
  saidEnd?: boolean;
  /** Whether the rows have ids that no two share. */
  hasIds: boolean;
  /** How many rows came a second time unchanged, and were left out. */
  repeats: number;
  /** Why the rows cannot be all, even if the end is reached. */
  doubt?: string | undefined;
}

export const SHIFTED = "so rows moved between pages and some may be missing";

/** Finds the rows and pages that come twice, which shows that the list moved while it was being read. */
export class Tally {
  readonly #pages = new Set<string>();
  readonly #digests = new Map<string, string>();

  constructor(readonly seen: Seen) {
    for (const known of [seen.first, seen.latest]) if (known) this.#pages.add(known);
  }

  static startingWith(marks: Mark[], total: number | undefined): Tally {
    const ids = new Set(marks.map(({ id }) => id));
    const hasIds = !ids.has(undefined) && ids.size === marks.length;
    const tally = new Tally({
      rows: 0,
      pages: 0,
      repeats: 0,
      firstLength: marks.length,
      latestLength: 0,
      hasIds,
      total,
    });
    tally.seen.first = tally.fingerprint(marks);
    return tally;
  }

  fingerprint(marks: Mark[]): string {
    return hash("sha1", JSON.stringify(marks.map((mark) => this.#keyOf(mark))), "base64");
  }

  isRepeat(marks: Mark[]): boolean {
    return marks.length > 0 && this.#pages.has(this.fingerprint(marks));
  }

  beginsWithLastRow([first]: Mark[]): boolean {
    return first !== undefined && this.#keyOf(first) === this.seen.lastRow;
  }

  /** False for rows without ids, for very many, and once a load has been continued in another call. */
  get remembersAllRows(): boolean {
    return this.#digests.size === this.seen.rows;
  }

  hasRow({ id = "" }: Mark): boolean {
    return this.#digests.has(id);
  }

  doubt(reason: string): void {
    this.seen.doubt ??= reason;
  }

  /** Counts a page in, and gives the positions of the rows to leave out. The first `overlap` were expected again. */
  add(marks: Mark[], overlap: number, total: number | undefined): number[] {
    const { seen } = this;
    if (marks.length === 0) return [];
    this.#compareTotal(total);
    if (!seen.hasIds && overlap === 0 && seen.total === undefined && this.beginsWithLastRow(marks))
      this.doubt(`A page began with the row that ended the one before, ${SHIFTED}.`);
    const omit = marks.flatMap((mark, index) => (index < overlap || this.#isKnown(mark) ? index : []));

    seen.latest = this.fingerprint(marks);
    this.#pages.add(seen.latest);
    seen.lastRow = this.#keyOf(marks.at(-1) as Mark);
    seen.latestLength = marks.length;
    seen.repeats += omit.length - overlap;
    seen.rows += marks.length - omit.length;
    seen.pages++;
    return omit;
  }

  /** Why the rows are not all, now that there are no more pages. */
  verdict(): string | undefined {
    const { rows, total, repeats, doubt } = this.seen;
    if (doubt) return doubt;
    const twice =
      repeats > 0 ? `${repeats} rows came twice and were kept once, ${SHIFTED}. ${SORT_BY_ID}` : undefined;
    if (total === undefined) return twice;
    if (total === rows) return undefined;
    return `The API says that there are ${total} rows, but it gave ${rows}. ${twice ?? ""}`.trim();
  }

  #keyOf({ id, digest }: Mark): string {
    return this.seen.hasIds ? (id ?? digest) : digest;
  }

  #compareTotal(total: number | undefined): void {
    const { latestTotal, latestLength } = this.seen;
    // Some APIs count only on the first page, and some count the rows that are left.
    if (!total) return;
    if (latestTotal !== undefined && total !== latestTotal && total !== latestTotal - latestLength)
      this.doubt(`The total changed from ${latestTotal} to ${total} during the load, ${SHIFTED}.`);
    this.seen.latestTotal = total;
  }

  #isKnown({ id, digest }: Mark): boolean {
    if (!this.seen.hasIds || id === undefined) return false;
    const known = this.#digests.get(id);
    if (this.#digests.size < MAX_IDS) this.#digests.set(id, digest);
    if (known !== undefined && known !== digest)
      this.doubt(
        `Two different rows have the same id. Both were kept. If that is one row that changed, others may be missing.`,
      );
    return known === digest;
  }
}
