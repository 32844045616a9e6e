/** What an author can hide. */
export type HiddenKind = "sheet" | "slide" | "row" | "column" | "passage";
/** How many hidden things of each kind were left out. */
export type HiddenCounts = Partial<Record<HiddenKind, number>>;

/** Decides whether hidden content is read, and counts what is not. */
export class Visibility {
  readonly leftOut: HiddenCounts = {};

  constructor(readonly includesHidden = false) {}

  /** Whether to leave out one hidden thing of this kind. If so, it is counted. */
  omits(kind: HiddenKind): boolean {
    if (!this.includesHidden) this.leftOut[kind] = (this.leftOut[kind] ?? 0) + 1;
    return !this.includesHidden;
  }

  /** Such as "1 sheet, 2 rows". */
  get summary(): string {
    return Object.entries(this.leftOut)
      .map(([kind, count]) => `${count} ${kind}${count === 1 ? "" : "s"}`)
      .join(", ");
  }
}
