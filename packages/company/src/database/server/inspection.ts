import { ToolError } from "@kumiki/core/toolset";
import { READ_ONLY_ADVICE } from "../errors.js";

/** Definitions and grants can change under an open connection, so what is known of them is kept only this long. */
const CACHE_MS = 1000;

/** Returns a function that gives the cache for one statement to use. */
export function createShortCache<Value>(): () => Map<string, Value> {
  let cache = new Map<string, Value>();
  let since = 0;
  return () => {
    if (performance.now() - since > CACHE_MS) [cache, since] = [new Map(), performance.now()];
    return cache;
  };
}

/** How one engine follows names. A step is a name, with the views and functions that it is inside. */
export interface Rules<Step, Definition> {
  /** Steps with the same key stand for the same definitions. */
  keyOf: (step: Step) => string;
  /** The definitions of each step's name, in order. A name can have several, such as a function's overloads. */
  lookUp: (steps: Step[]) => Promise<Definition[][]>;
  /** Throws a refusal, or gives what the definition uses in turn. `isNew` is false once it has been seen. */
  follow: (step: Step, definition: Definition, isNew: boolean) => Step[];
}

/** Returns a function that follows names through the catalog, level by level, and gives the definitions that it met. */
export function createWalker<Step, Definition>() {
  const currentCache = createShortCache<Definition[]>();

  return async (first: Step[], { keyOf, lookUp, follow }: Rules<Step, Definition>): Promise<Definition[]> => {
    const known = currentCache();
    const seen = new Set<Definition>();
    for (let steps = first, next: Step[] = []; steps.length > 0; [steps, next] = [next, []]) {
      const keyed = steps.map((step) => [keyOf(step), step] as const);
      const unknown = new Map(keyed.filter(([key]) => !known.has(key)));
      if (unknown.size > 0) {
        const found = await lookUp([...unknown.values()]);
        for (const [at, key] of [...unknown.keys()].entries()) known.set(key, found[at] ?? []);
      }
      for (const [key, step] of keyed) {
        for (const definition of known.get(key) ?? []) {
          for (const inner of follow(step, definition, !seen.has(definition))) next.push(inner);
          seen.add(definition);
        }
      }
    }
    return [...seen];
  };
}

/** `path` holds the views and functions that the cause is inside, outermost first. */
export function refusal(path: string[], reason: string): ToolError {
  const where = path.length > 0 ? ` in ${path.join(", in ")}` : "";
  const remedy =
    where && " The operator can allow a view or function that only reads with INTERNAL_DB_TRUSTED.";
  return new ToolError(`Refused${where}: ${reason}.`, { advice: READ_ONLY_ADVICE + remedy });
}
