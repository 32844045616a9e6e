// Decides whether a mutation may run, and whether the person is asked first.
import { ToolError } from "@kumiki/core/toolset";
import type { FieldNode } from "graphql";
import { argumentsOf, fieldAt, type Request, subnodesOf } from "./request.js";
import type { Rules } from "./rules.js";
import { type Field, wordsOf } from "./types.js";

const DELETES = /delete|remove|destroy|purge|erase|truncate|^drop$/;

const isIn = (fields: Set<Field | undefined>, request: Request, node: FieldNode) =>
  fields.has(fieldAt(request, node));

export function assertAllowed(request: Request, { writes }: Rules): void {
  const refused = subnodesOf(request).find((node) => !isIn(writes, request, node));
  if (!refused) return;
  throw new ToolError(`The mutation ${refused.name.value} is not allowed. Nothing was sent.`, {
    advice: "The operator can add it to INTERNAL_GRAPHQL_WRITES.",
  });
}

const deletingWordIn = ({ name }: FieldNode) => wordsOf(name.value).find((word) => DELETES.test(word));

/** Under a mutation, `delete` is another step, while `deletedAt` is only a result. */
const isStep = (node: FieldNode) =>
  Boolean(node.arguments?.length) || deletingWordIn(node)?.endsWith("ed") === false;

/** Some schemas group their mutations, as in `employees { delete(id: 1) }` and `employee(id: 1) { delete }`. */
function stepsOf(request: Request, root: FieldNode): [path: string, node: FieldNode][] {
  const paths = new Map([[root, root.name.value]]);
  for (const [parent, path] of paths)
    for (const node of subnodesOf(request, parent))
      if (!paths.has(node)) paths.set(node, `${path}.${node.name.value}`);
  return [...paths].filter(([node]) => node === root || isStep(node)).map(([node, path]) => [path, node]);
}

export const stepsIn = (request: Request): [path: string, node: FieldNode][] =>
  subnodesOf(request).flatMap((root) => stepsOf(request, root));

/** What the person is asked to confirm. It is undefined if nobody need be asked. */
export function previewOf(request: Request, { confirm }: Rules) {
  const steps = stepsIn(request);
  if (!steps.some(([, node]) => deletingWordIn(node) !== undefined || isIn(confirm, request, node)))
    return undefined;
  return { mutations: steps.map(([path, node]) => ({ [path]: argumentsOf(node, request.variables) })) };
}
