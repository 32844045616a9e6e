import { withinTime } from "../time-limit.js";

const TIMEOUT_MS = 250;
const MOST_CHECKS = 1000;
/** Syntax that JavaScript would accept, but read in another way than Java, Ruby or PHP does. */
const OTHER_DIALECT = /\\[AzZhQ]|\[:\w+:\]|&&|^\/.*\/\w*$/;

/** Checks text against a description's patterns, for one value. What it cannot judge quickly is left to the API. */
export class Patterns {
  #checksLeft = MOST_CHECKS;

  isBrokenBy(text: string, pattern: string): boolean {
    if (this.#checksLeft-- <= 0 || OTHER_DIALECT.test(pattern)) return false;
    const expressions = (/\\p\{/i.test(pattern) ? ["u"] : ["", "u"]).flatMap((flags) => {
      try {
        return [new RegExp(pattern, flags)];
      } catch {
        return [];
      }
    });
    try {
      return (
        expressions.length > 0 && !withinTime(TIMEOUT_MS, () => expressions.some((one) => one.test(text)))
      );
    } catch {
      this.#checksLeft = 0;
      return false;
    }
  }
}
