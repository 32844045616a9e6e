import { didYouMean, getOrInsert } from "@kumiki/core/internal";
import { messageOf, ToolError } from "@kumiki/core/toolset";
import {
  createPathGuard,
  createPatternGuard,
  createShadowFinder,
  type PathGuard,
  forbiddenPath,
} from "./access/path-guard.js";
import { matchesEndpoint, parseEndpoint, withId } from "./access/lists.js";
import type { Description } from "./description/load.js";
import { endpointOf, onlyAdds, type Operation } from "./description/operations.js";
import { outlineOf, readingsOf, Route } from "./access/route.js";
import { decideAccess, type Access, selectConfirmed } from "./access/decide.js";
import { isGraphqlEndpoint } from "./access/graphql-guard.js";
import { createOwnPaths, type OwnPaths } from "./access/own-paths.js";
import { FixedParameters } from "./contract/fixed.js";
import { readContract } from "./contract/read.js";
import { fixedNames } from "./contract/reserved.js";
import { withImpliedValues, withRestrictions } from "./contract/restrictions.js";
import { describedServer } from "./contract/servers.js";
import type { Contract } from "./contract/types.js";
import { nodeOf } from "./description/nodes.js";
import { oneLine } from "./prose.js";
import { Schemas } from "./schema/schemas.js";
import type { ApiSettings } from "./settings.js";
import { statedSpan, variablesOf } from "./description/variables.js";

/** A description under the operator's settings. Each operation is read in full only when it is first used. */
export class DescribedApi {
  /** It tells a model which of the company's systems this is. */
  readonly title: string | undefined;
  /** All but the hidden ones. */
  readonly operations: Operation[];
  readonly accessOf: (operation: Operation) => Access;
  readonly schemas: Schemas;
  readonly ownPaths: OwnPaths;
  readonly #confirmed: Set<Operation>;
  readonly #fixed: FixedParameters;
  readonly #fixedNames: string[];
  readonly #byName: Map<string, Operation>;
  readonly #contracts = new Map<Operation, Contract>();
  readonly #graphql = new Map<Operation, boolean>();
  readonly #guards = new Map<string, PathGuard>();
  readonly #shadowFinders = new Map<Operation, (path: string) => Operation | undefined>();

  constructor(
    readonly description: Description,
    readonly settings: ApiSettings,
    readonly readOnly: boolean,
  ) {
    this.title = oneLine(nodeOf(description.root.info).title, 100) || undefined;
    this.accessOf = decideAccess(settings, description.operations, readOnly);
    this.operations = description.operations.filter((operation) => this.accessOf(operation) !== "hidden");
    this.#confirmed = selectConfirmed(settings, description.operations, this.accessOf);
    this.#fixedNames = fixedNames(settings, description);
    this.schemas = new Schemas(description);
    this.#fixed = new FixedParameters(settings, description, this.schemas);
    this.ownPaths = createOwnPaths(settings, description.operations);
    this.#byName = new Map(this.operations.map((operation) => [operation.name, operation]));
  }

  /** By operationId or `METHOD /path`. A hidden operation is answered as one that does not exist. */
  find(name: string): Operation {
    const known = this.#byName.get(name);
    if (known) return known;
    const parsed = parseEndpoint(name, this.operations);
    const endpoint = parsed && outlineOf(parsed.path).includes("*") ? undefined : parsed;
    const matching = endpoint
      ? this.operations.filter((one) => matchesEndpoint(endpoint, one))
      : withId(name, this.operations);
    const exact = matching.filter(({ path }) => path === endpoint?.path);
    const [found, ...others] = exact.length > 0 ? exact : matching;
    if (found && others.length === 0) return found;
    if (found) {
      throw new ToolError(`"${name}" names several operations.`, {
        advice: `Pass one of: ${matching.slice(0, 20).map(endpointOf).join(", ")}.`,
      });
    }
    throw new ToolError(`There is no operation "${name}".`, { advice: this.#adviceFor(name) });
  }

  /** What the allowed writes can do, if there are any. */
  reachOfWrites(): { deletes: boolean; overwrites: boolean } | undefined {
    const writes = this.operations.filter((one) => this.accessOf(one) === "write");
    if (writes.length === 0) return undefined;
    return { deletes: writes.some(({ method }) => method === "DELETE"), overwrites: !writes.every(onlyAdds) };
  }

  /** Whether a person has to agree before it runs. */
  asksFirst(operation: Operation): boolean {
    return (
      operation.method === "DELETE" ||
      (this.#confirmed.has(operation) && this.accessOf(operation) === "write")
    );
  }

  contractOf(operation: Operation): Contract {
    return getOrInsert(this.#contracts, operation, () => {
      try {
        const { description, schemas } = this;
        const described = readContract(operation, description, this.#fixedNames);
        const restricted = withRestrictions(described, operation, description, schemas);
        return withImpliedValues(this.#fixed.hide(operation, restricted), schemas);
      } catch (error) {
        throw new ToolError(`${operation.name} cannot be used: ${messageOf(error)}.`, {
          advice: "The API's description needs correcting. Its other operations still work.",
        });
      }
    });
  }

  isGraphql(operation: Operation): boolean {
    return getOrInsert(this.#graphql, operation, () =>
      isGraphqlEndpoint(operation, this.contractOf(operation), this.schemas),
    );
  }

  baseUrlOf(operation: Operation): string {
    const url = this.settings.url ?? describedServer(operation, this.description);
    if (url) return url;
    throw new ToolError(
      `${operation.name} cannot be called: the description gives it no complete server URL.`,
      {
        advice: "The operator should set INTERNAL_API_URL.",
      },
    );
  }

  /** Keeps a call from what it has no right to. A redirect may go on with another `method`. */
  guardOf(operation: Operation, method = operation.method): PathGuard {
    return getOrInsert(this.#guards, `${method} ${endpointOf(operation)}`, () => {
      const permitted = ["read", this.accessOf(operation)];
      const offLimits = this.description.operations.filter(
        (other) => !permitted.includes(this.accessOf(other)),
      );
      const { path, route } = operation;
      const guard = createPathGuard({ method, path, route }, offLimits);
      if (!variablesOf(route).some(statedSpan)) return guard;
      // A value with slashes can also reach what the description does not list.
      const clearsPatterns = createPatternGuard(method, this.#deniedEndpoints());
      return (sent) => guard(sent) && clearsPatterns(sent);
    });
  }

  /** Whether a GET may go to a whole path that a reply to `operation` gave. It need not be a described one. */
  mayFollow(operation: Operation, path: string, basePath: string): boolean {
    const clearsPatterns = createPatternGuard("GET", this.#deniedEndpoints());
    const isClear = (one: string) => this.guardOf(operation, "GET")(one) && clearsPatterns(one);
    // A forgiving server finds its base path in any letter case, and behind doubled or encoded slashes.
    const base = readingsOf(basePath)[0] ?? [];
    const underBase = readingsOf(path)
      .filter((segments) => base.every((segment, index) => segments[index] === segment))
      .map((segments) => `/${segments.slice(base.length).map(encodeURIComponent).join("/")}`);
    return underBase.length > 0 ? underBase.every(isClear) : isClear(path);
  }

  /** Whether a path under the base URL is that of a GET which may be called. */
  listsRead(path: string): boolean {
    const [segments = []] = readingsOf(path);
    return this.operations.some(
      ({ method, route }) => method === "GET" && new Route(route).matches(segments),
    );
  }

  #deniedEndpoints() {
    return (this.settings.deny ?? []).flatMap((entry) => parseEndpoint(entry) ?? []);
  }

  /** Refuses a filled path that the API would take for another operation. */
  checkPath(operation: Operation, path: string): void {
    if (!this.guardOf(operation)(path)) throw forbiddenPath();
    const other = getOrInsert(this.#shadowFinders, operation, () =>
      createShadowFinder(operation, this.operations),
    )(path);
    if (!other) return;
    throw new ToolError(`These path values make it ${endpointOf(other)}, which is another operation.`, {
      advice: `If that is what you meant, call ${other.name}. Otherwise pass a real identifier.`,
    });
  }

  #adviceFor(name: string): string {
    const endpoint = parseEndpoint(name);
    const [segments = []] = readingsOf(endpoint?.path ?? "");
    const filled = this.operations.filter(
      ({ method, route }) => method === endpoint?.method && new Route(route).matches(segments),
    );
    if (filled.length > 0)
      return `Pass ${filled.map(endpointOf).join(" or ")}, with the values in path and query.`;
    const hint = didYouMean(
      name,
      this.operations.map((one) => (endpoint ? endpointOf(one) : one.name)),
    );
    return `${hint} search-api finds operations.`.trimStart();
  }
}
