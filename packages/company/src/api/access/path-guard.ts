import { matchesWildcards } from "@kumiki/core/internal";
import { ToolError } from "@kumiki/core/subprocess";
import { withoutQuery } from "../../service/urls.js";
import type { Endpoint } from "../description/operations.js";
import { asRead, encodeLiterals, outlineOf, readingsOf, Route, trimmedSegment, unwrapped } from "./route.js";

/** Whether a path, as it would be sent, stays clear of the endpoints that are off limits. */
export type PathGuard = (path: string) => boolean;

/** Servers refuse a longer URL anyway. */
const LONGEST_VALUE = 16_000;

const routeOf = ({ path, route = path }: Endpoint) => route;

/**
 * Values can steer a request to another endpoint: `export` as an id, or `1/salary` past a proxy that decodes
 * it. The guard stops a path that any server might route to one of `offLimits` instead of `own`.
 */
export function createPathGuard(own: Endpoint, offLimits: Endpoint[]): PathGuard {
  const ownRoute = new Route(routeOf(own));
  const straysTo = (rival: Route, readings: string[][]) =>
    readings.some(
      (segments) => rival.matches(segments) && !(ownRoute.matches(segments) && ownRoute.outranks(rival)),
    );
  // What the bare template already resembles, such as the same path with another `?action=`, no value leads to.
  const unfilled = readingsOf(outlineOf(routeOf(own)));
  const rivals = offLimits
    .filter(({ method }) => method === own.method || method === asRead(own.method))
    .map((rival) => new Route(routeOf(rival)))
    .filter((rival) => !straysTo(rival, unfilled));

  return (path) => {
    if (rivals.length === 0) return true;
    const readings = readingsOf(path);
    return !rivals.some((rival) => straysTo(rival, readings));
  };
}

/** Holds list entries with a `*` in their paths against the path that is sent, for what no description lists. */
export function createPatternGuard(method: string, patterns: Endpoint[]): PathGuard {
  const wildcards = patterns
    .filter((pattern) => ["*", method, asRead(method)].includes(pattern.method))
    .map(({ path }) => withoutQuery(outlineOf(path)).toLowerCase())
    .filter((outline) => outline.includes("*"))
    .map((outline) => outline.split(/\*|\{\}/));
  const isDenied = (segments: string[]) =>
    wildcards.some((parts) => matchesWildcards(parts, `/${segments.join("/")}`));
  return (path) => wildcards.length === 0 || !readingsOf(path).some(isDenied);
}

const segmentsOf = (endpoint: Endpoint) => encodeLiterals(outlineOf(routeOf(endpoint))).split("/");

/** Finds the endpoint whose own text a path's values spell out, as `me` does in `/users/{id}`. Servers prefer it. */
export function createShadowFinder<Other extends Endpoint>(own: Endpoint, others: Other[]) {
  const candidates = (own.path.includes("{") ? others : []).filter(({ method }) => method === own.method);
  const ownRoute = new Route(routeOf(own));
  if (ownRoute.spans) {
    const rivals = candidates
      .map((other) => ({ other, route: new Route(routeOf(other)) }))
      .filter(({ route }) => route.fixedSegments > ownRoute.fixedSegments);
    return (path: string): Other | undefined => {
      const [sent = []] = readingsOf(path);
      return rivals.find(({ route }) => route.matches(sent))?.other;
    };
  }

  const template = segmentsOf(own);
  const rivals = candidates
    .map((other) => ({ other, segments: segmentsOf(other) }))
    .filter(({ segments }) => segments.length === template.length && segments.join() !== template.join());
  return (path: string): Other | undefined => {
    const sent = withoutQuery(path).split("/");
    return rivals.find(({ segments }) =>
      segments.every((segment, index) => segment === template[index] || segment === sent[index]),
    )?.other;
  };
}

export const forbiddenPath = (): ToolError =>
  new ToolError("These path values would lead to another endpoint, which is not allowed.", {
    advice: "Pass a real identifier.",
  });

/** Percent-encoding does not stop servers from resolving `..`, even inside a value such as `a/../b`. */
export function checkSegment(segment: string, label: string): void {
  if (segment.length > LONGEST_VALUE)
    throw new ToolError(`${label} is longer than the limit of ${LONGEST_VALUE} characters in a URL.`);
  const steps = unwrapped(segment).split("/").map(trimmedSegment);
  // Only the matrix style begins with a bare semicolon: one in a value is encoded.
  const hasText = segment.startsWith(";") || steps.some(Boolean);
  if (hasText && !steps.some((step) => /^\.\.?([?#]|$)/.test(step))) return;
  throw new ToolError(`${label} cannot be empty, "." or "..", or hold one of those between slashes.`, {
    advice: "Pass a real identifier.",
  });
}
