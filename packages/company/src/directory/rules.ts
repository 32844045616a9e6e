import { SettingsError, ToolError } from "@kumiki/core/toolset";
import { createPathGuard, createPatternGuard, type PathGuard } from "../api/access/path-guard.js";
import { matchesEndpoint, parseEndpoint } from "../api/access/lists.js";
import type { OwnPaths } from "../api/access/own-paths.js";
import { outlineOf, readingsOf, Route } from "../api/access/route.js";
import type { Slot } from "../service/service.js";
import { withoutQuery } from "../service/urls.js";

interface Rule {
  allows: PathGuard;
  /** These two need a description. */
  slots?: Slot[];
  ownPaths?: OwnPaths;
}

/** Returns the rule for the path in a variable, or throws if that path is not to be called at all. */
export type Rules = (variable: string, template: string) => Rule;

/** The settings rule a lookup out. Nothing has failed. */
export class Unavailable extends ToolError {}

const denied = () => new Unavailable("The operator has turned this lookup off with INTERNAL_API_DENY.");

export const rulesFor =
  (
    described: { method: string; path: string; isHidden: boolean; slots: Slot[] }[],
    ownPaths: OwnPaths,
  ): Rules =>
  (variable, template) => {
    const [segments = []] = readingsOf(outlineOf(template));
    const matching = described.filter(({ path }) => new Route(path).matches(segments));
    const own = matching.find(
      ({ path }) => !matching.some((other) => new Route(other.path).outranks(new Route(path))),
    );
    if (!own) {
      throw new Unavailable(
        `The API's description has no GET ${withoutQuery(template)}, so it was not called.`,
        {
          advice: `Look for the right operation with search-api. The operator can set ${variable} to its path, or to off.`,
        },
      );
    }
    if (own.isHidden) throw denied();
    const hidden = described.filter(({ isHidden }) => isHidden);
    return { allows: createPathGuard(own, hidden), slots: own.slots, ownPaths };
  };

/** Without a description, only paths can be denied. They are held against each request as it would be sent. */
export function rulesFromPatterns(deny: string[] = []): Rules {
  const patterns = deny.map((entry) => {
    const pattern = parseEndpoint(entry);
    if (pattern) return pattern;
    throw new SettingsError(
      `INTERNAL_API_DENY: "${entry}" matches nothing without INTERNAL_API_SPEC. Set that, or write it as METHOD /path.`,
    );
  });
  const reads = patterns.filter(({ method }) => method === "*" || method === "GET");
  const clearsPatterns = createPatternGuard("GET", patterns);

  return (_variable, template) => {
    const own = { method: "GET", path: withoutQuery(template) };
    if (reads.some((pattern) => matchesEndpoint({ ...pattern, path: withoutQuery(pattern.path) }, own))) {
      throw denied();
    }
    const guard = createPathGuard(
      own,
      reads.map(({ path }) => ({ method: "GET", path })),
    );
    return { allows: (path) => guard(path) && clearsPatterns(path) };
  };
}
