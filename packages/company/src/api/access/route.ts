import { matchesWildcards } from "@kumiki/core/internal";
import { percentDecoded } from "../description/nodes.js";
import { statedSpan, VARIABLE, withoutQueryHints } from "../description/variables.js";

/** Stands for any number of segments. */
const SPAN = "{+}";

const expand = (template: string) =>
  withoutQueryHints(template)
    .replace(VARIABLE, (variable) =>
      (statedSpan(variable) ?? "*").replaceAll("**", SPAN).replaceAll("*", "{}"),
    )
    .replace(/(?<=.)\/$/, "");

/** `/a/{id}`, `/a/{name}/` and `/{name=a/*}` are one route. */
export const outlineOf = (template: string): string => expand(template).replaceAll(SPAN, "{}");

const fold = (text: string) => text.normalize("NFKC").toLowerCase();
const segmentsOf = (path: string) =>
  path
    .replace(/[?#].*/s, "")
    .split("/")
    .filter(Boolean);

/** A HEAD reaches what its GET does. */
export const asRead = (method: string): string => (method === "HEAD" ? "GET" : method);

interface Segment {
  /** The text around its variables. */
  parts: string[];
  spans: boolean;
}

/** Text beats text with a variable in it, which beats a bare variable. */
const precisionOf = ({ parts }: Segment) => (parts.length === 1 ? 2 : parts.some(Boolean) ? 1 : 0);

/** A path template as a forgiving server reads it: in any letter case, and with slashes to spare. */
export class Route {
  /** Whether one of its variables takes any number of segments. */
  readonly spans: boolean;
  readonly #segments: Segment[];

  constructor(template: string) {
    this.#segments = segmentsOf(expand(template)).map((segment) => ({
      parts: fold(percentDecoded(segment)).split(/\{\+?\}/),
      spans: segment.includes(SPAN),
    }));
    this.spans = this.#segments.some(({ spans }) => spans);
  }

  get fixedSegments(): number {
    return this.#segments.filter((segment) => precisionOf(segment) > 0).length;
  }

  matches(segments: string[]): boolean {
    if (!this.spans && segments.length !== this.#segments.length) return false;
    // How many of the path's segments the route may have used so far.
    let positions = [0];
    for (const { parts, spans } of this.#segments) {
      if (spans) {
        const start = positions.find((at) => segments[at]?.startsWith(parts[0] ?? "")) ?? segments.length;
        positions = segments.flatMap((text, at) =>
          at >= start && text.endsWith(parts.at(-1) ?? "") ? at + 1 : [],
        );
      } else
        positions = positions
          .filter((at) => matchesWildcards(parts, segments[at] ?? "", 1))
          .map((at) => at + 1);
    }
    return positions.includes(segments.length);
  }

  /** Whether every server prefers this route for a path that matches both. */
  outranks(other: Route): boolean {
    if (this.spans || other.#segments.slice(0, -1).some(({ spans }) => spans)) return false;
    const leads = other.#segments.map((segment, index) => {
      const own = this.#segments[index];
      return own ? precisionOf(own) - precisionOf(segment) : -1;
    });
    return (other.spans || leads.some((lead) => lead > 0)) && leads.every((lead) => lead >= 0);
  }
}

/** What a value may turn into behind proxies that decode it, each of them once more. */
export function unwrapped(text: string): string {
  for (let layers = 0; layers < 3; layers++) text = percentDecoded(text);
  return fold(text).replaceAll("\\", "/");
}

/** Some servers drop `;parameters`, padding and whatever follows a NUL. */
export const trimmedSegment = (segment: string): string => (segment.split(/[;\0]/)[0] ?? "").trim();

/** The segments that servers may see in a path: as it was sent, decoded, trimmed, and without a `.format`. */
export function readingsOf(path: string): string[][] {
  const sent = segmentsOf(path);
  const trimmed = (segments: string[]) => segments.map(trimmedSegment).filter(Boolean);
  const decoded = sent.map((segment) => fold(percentDecoded(segment)));
  const split = unwrapped(sent.join("/"));
  return [decoded, split.split("/").filter(Boolean), segmentsOf(split)].flatMap((segments) => {
    const bare = trimmed(segments);
    const unformatted = bare.map((segment, index) =>
      index < bare.length - 1 ? segment : segment.replace(/\.\w*$/, ""),
    );
    return [segments, bare, unformatted];
  });
}

/** Encodes what a template's own text has that a URL cannot, such as Japanese, and leaves its variables. */
export const encodeLiterals = (template: string): string =>
  template.replace(/\{[^{}]*\}|[^!-z|~]+/g, (text) =>
    text.startsWith("{") ? text : encodeURI(text.toWellFormed()),
  );
