import { JSON_SCALAR } from "../json/values.js";

const MARK = "[redacted]";
/** A shorter secret is likely to be part of an honest word, so it is replaced only where it stands alone. */
const SHORTEST_INSIDE_WORDS = 8;
/** An upstream may accept a token somewhat past its expiry, so it is remembered for this much longer. */
const KEPT_AFTER_EXPIRY_MS = 3_600_000;

/** The options of `scope.addSecret`. */
export interface SecretOptions {
  /** Leaves results alone. This is for a password that may also be an ordinary word or a table's name. */
  errorsOnly?: boolean;
  /** When it stops working, on the `Date.now()` clock. Without this, it is remembered for good. */
  expiresAt?: number | undefined;
}

export interface Secret extends SecretOptions {
  value: string;
}

interface Known {
  value: string;
  /** Letters and digits that every spelling has, so that most text needs only a plain search. */
  anchor: string;
  /** The pattern for every spelling. It is made when it is first needed, which for most secrets is never. */
  source: string | undefined;
  errorsOnly: boolean;
  forgetAt: number;
}

const literal = (text: string) => text.replace(/[^\w]/g, (char) => (char < "\x7f" ? `\\${char}` : char));
const eitherCase = (hex: string) => hex.replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);

/** Matches one character as it is, percent-encoded once or twice, or escaped for JSON or HTML. */
function spellings(char: string): string {
  if (/[A-Za-z0-9]/.test(char)) return char;
  const percent = eitherCase(Buffer.from(char).toString("hex")).replace(/(?:\d|\[..\]){2}/g, "%(?:25)?$&");
  const forms = [`\\\\{0,3}${literal(char)}`, percent];
  if (char.length === 1)
    forms.push(`\\\\{1,2}u${eitherCase(char.charCodeAt(0).toString(16).padStart(4, "0"))}`);
  if (char === " ") forms.push("\\+");
  if (char === "&") forms.unshift("&amp;");
  return `(?:${forms.join("|")})`;
}

/** An escape such as `%20` or `\n` ends in a letter or digit, and yet a new word starts after it. */
const WORD_START = String.raw`(?<=^|[^A-Za-z0-9]|%(?:25)?[\dA-Fa-f]{2}|\\[bfnrt]|\\u[\dA-Fa-f]{4})`;
const WORD_END = "(?![A-Za-z0-9])";

function sourceOf(value: string): string {
  const source = Array.from(value, spellings).join("");
  return value.length >= SHORTEST_INSIDE_WORDS ? source : WORD_START + source + WORD_END;
}

const longestRun = (value: string) =>
  value.split(/[^A-Za-z0-9]/).reduce((longest, run) => (run.length > longest.length ? run : longest));

function redactJson(text: string, pattern: RegExp | undefined): string {
  if (!pattern || text.search(pattern) < 0) return text;
  return text.replace(JSON_SCALAR, (token) => {
    const plain = token[0] === '"' ? (JSON.parse(token) as string) : token;
    const redacted = plain.replace(pattern, MARK);
    return redacted === plain ? token : JSON.stringify(redacted);
  });
}

/** Takes known secrets out of whatever leaves the process. */
export class Redactor {
  #known = new Map<string, Known>();

  add(secrets: Secret[]): void {
    const now = Date.now();
    for (const [value, { forgetAt }] of this.#known) if (forgetAt < now) this.#known.delete(value);
    for (const { value, errorsOnly = false, expiresAt = Number.POSITIVE_INFINITY } of secrets) {
      if (!value) continue;
      // A value that is added twice keeps the stricter treatment.
      const earlier = this.#known.get(value);
      this.#known.set(value, {
        value,
        anchor: longestRun(value),
        source: earlier?.source,
        errorsOnly: errorsOnly && (earlier?.errorsOnly ?? true),
        forgetAt: Math.max(expiresAt + KEPT_AFTER_EXPIRY_MS, earlier?.forgetAt ?? 0),
      });
    }
  }

  /** What another `Redactor` needs in order to redact results as this one does. */
  secretsInData(): Secret[] {
    const secrets: Secret[] = [];
    for (const [value, { errorsOnly }] of this.#known) if (!errorsOnly) secrets.push({ value });
    return secrets;
  }

  /** For errors and logs: every secret goes. */
  message(text: string): string {
    const pattern = this.#patternFor(text, "message");
    return pattern ? text.replace(pattern, MARK) : text;
  }

  /** For results: every secret goes but those marked `errorsOnly`. */
  data(text: string): string {
    const pattern = this.#patternFor(text, "data");
    return pattern ? text.replace(pattern, MARK) : text;
  }

  /** Like `data`, and the JSON stays valid. */
  json(text: string): string {
    return redactJson(text, this.#patternFor(text, "data"));
  }

  /** Like `message`, and the JSON stays valid. */
  jsonMessage(text: string): string {
    return redactJson(text, this.#patternFor(text, "message"));
  }

  /** Matches the secrets that `text` may hold, longest first. */
  #patternFor(text: string, use: "message" | "data"): RegExp | undefined {
    const likely: Known[] = [];
    for (const known of this.#known.values())
      if ((use === "message" || !known.errorsOnly) && text.includes(known.anchor)) likely.push(known);
    if (likely.length === 0) return undefined;
    const sources = likely
      .sort((a, b) => b.value.length - a.value.length)
      .map((known) => (known.source ??= sourceOf(known.value)));
    return new RegExp(sources.join("|"), "g");
  }
}
