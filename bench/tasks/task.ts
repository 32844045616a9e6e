import { isDeepStrictEqual } from "node:util";
import type { Office } from "./company/company.js";

export interface Task {
  /** The person's words. */
  ask: string;
  /** The form of the answer, where the task has one. */
  form?: string;
  /** What is right, from the systems' own engines or from the documents. It is asked before the task starts. */
  right: (office: Office) => unknown;
  /** What is checked, where that is more than the answer: a file, a message or a changed record. */
  outcome?: (office: Office, answer: unknown) => unknown;
}

/** Lists are flattened, and neither spaces nor the way a number is written count. */
const plain = (value: unknown): string[] =>
  [value].flat(Infinity).map((item) => {
    const text = String(item).normalize("NFKC").replaceAll(/\s/g, "");
    return /^-?(0|[1-9]\d*)(\.\d+)?$/.test(text) ? String(Number(text)) : text;
  });

export const isSame = (one: unknown, other: unknown) => isDeepStrictEqual(plain(one), plain(other));
