import { didYouMean, matchesWildcards } from "@kumiki/core/internal";
import { SettingsError } from "@kumiki/core/toolset";
import { type Endpoint, endpointOf, METHODS, type Operation } from "../description/operations.js";
import { outlineOf } from "./route.js";

const fold = (text: string) => text.normalize("NFKC").trim().toLowerCase();

/** Reads `METHOD /path`. Without a method, or with `*`, it stands for any. `described` may have methods of their own. */
export function parseEndpoint(entry: string, described: Endpoint[] = []): Endpoint | undefined {
  const text = entry.normalize("NFKC").trim();
  const [, word = "*", path] = /^(?:([a-z_-]+|\*)\s+)?(\/.*|\*)$/is.exec(text) ?? [];
  const method = word.toUpperCase();
  const isMethod = method === "*" || METHODS.has(method) || described.some((one) => one.method === method);
  return path && isMethod ? { method, path } : undefined;
}

/** The `*` in `{name=shelves/*}` is part of a variable, and no wildcard. */
const hasWildcard = ({ method, path }: Endpoint): boolean => method === "*" || outlineOf(path).includes("*");

/** In the pattern, `*` stands for any characters, and the names of variables do not matter. */
export function matchesEndpoint(pattern: Endpoint, { method, path, route = path }: Endpoint): boolean {
  if (pattern.method !== "*" && pattern.method !== method) return false;
  const parts = fold(outlineOf(pattern.path)).split("*");
  return [...new Set([path, route])].some((template) => matchesWildcards(parts, fold(outlineOf(template))));
}

export function withId(id: string, operations: Operation[]): Operation[] {
  const exact = operations.filter((operation) => operation.id === id);
  const folded = fold(id);
  return exact.length > 0 ? exact : operations.filter((one) => one.id && fold(one.id) === folded);
}

/** Generators number repeated ids in whatever order they meet them, so `update` and `update_1` can change places. */
export function isGenerated(id: string, operations: Operation[]): boolean {
  const exists = (wanted: string) => operations.some((other) => other.id === wanted);
  const [, stem, number = ""] = /^(.+)_(\d+)$/.exec(id) ?? [];
  return stem === undefined ? exists(`${id}_1`) : number.length <= 2 || exists(stem);
}

export interface Selection {
  entry: string;
  operations: Operation[];
  /** Whether the entry names its operation, rather than a tag or a pattern that covers it. */
  byName: boolean;
}

function selectOne(variable: string, entry: string, all: Operation[]): Selection {
  const endpoint = parseEndpoint(entry, all);
  if (endpoint) {
    const matching = all.filter((operation) => matchesEndpoint(endpoint, operation));
    const literal = matching.filter(({ path }) => path === endpoint.path);
    const byName = !hasWildcard(endpoint);
    return { entry, operations: byName && literal.length > 0 ? literal : matching, byName };
  }
  const tag = /^tag\s*:\s*(.*)/s.exec(fold(entry))?.[1];
  if (tag !== undefined) {
    const operations = all.filter(({ tags }) => tags.some((own) => fold(own) === tag));
    if (operations.length > 0) return { entry, operations, byName: false };
  }
  const operations = withId(entry, all);
  const [first] = operations;
  if (first && (operations.length > 1 || isGenerated(first.id, all))) {
    const fault =
      operations.length > 1
        ? "is the id of several operations"
        : "is a generated id, which can name another endpoint after a deploy";
    throw new SettingsError(
      `${variable}: "${entry}" ${fault}. Write ${operations.map((one) => `"${endpointOf(one)}"`).join(" or ")} instead.`,
    );
  }
  return { entry, operations, byName: true };
}

/** What each entry of a list stands for. An entry that matches nothing is an error. */
export function select(variable: string, entries: string[] = [], all: Operation[]): Selection[] {
  return entries.map((entry) => {
    const selection = selectOne(variable, entry, all);
    if (selection.operations.length > 0) return selection;
    const known = all.flatMap((one) => [one.name, endpointOf(one), ...one.tags.map((tag) => `tag:${tag}`)]);
    const hint = didYouMean(entry, new Set(known));
    throw new SettingsError(`${variable}: "${entry}" matches no operation in the description.${hint}`);
  });
}

/** The denied operations, with the HEAD of each denied GET and any second description of the same path. */
export function selectDenied(entries: string[] | undefined, all: Operation[]): Set<Operation> {
  const named = select("INTERNAL_API_DENY", entries, all).flatMap(({ operations }) => operations);
  const keyOf = (method: string, path: string) => `${method} ${outlineOf(path)}`;
  const keys = new Set(
    named.flatMap(({ method, route }) => [keyOf(method, route), keyOf(method.replace("GET", "HEAD"), route)]),
  );
  return new Set(keys.size > 0 ? all.filter(({ method, route }) => keys.has(keyOf(method, route))) : []);
}
