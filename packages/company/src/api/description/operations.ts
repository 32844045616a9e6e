import { forEachInTurns } from "@kumiki/core/internal";
import { messageOf } from "@kumiki/core/toolset";
import { listOf, type Node, nodeOf, textOf, textsOf } from "./nodes.js";
import type { References } from "./references.js";
import { declaredSpan, nameOfVariable, statedSpan, VARIABLE } from "./variables.js";

export const METHODS = new Set([
  "GET",
  "HEAD",
  "POST",
  "PUT",
  "PATCH",
  "DELETE",
  "OPTIONS",
  "TRACE",
  "QUERY",
]);

export interface Endpoint {
  method: string;
  /** A template, such as `/employees/{id}`. */
  path: string;
  /** The same, with the span of each variable that may hold slashes written into it, such as `/files/{key=**}`. */
  route?: string;
}

export interface Operation extends Endpoint {
  /** Its operationId, or nothing. None is made up, since it could mean another endpoint after a deploy. */
  id: string;
  /** What the model calls it: its operationId if no other operation has the same, or else `METHOD /path`. */
  name: string;
  route: string;
  tags: string[];
  node: Node;
  pathItem: Node;
  /** Why its definition could not be read. */
  problem?: string;
}

export const endpointOf = ({ method, path }: Endpoint): string => `${method} ${path}`;

function routeOf({ path, node, pathItem }: Operation, references: References): string {
  let parameters: Node[] | undefined;
  return path.replace(VARIABLE, (variable) => {
    if (statedSpan(variable)) return variable;
    const name = nameOfVariable(variable);
    parameters ??= [...listOf(node.parameters), ...listOf(pathItem.parameters)].map((written) =>
      references.tryToFollow(written),
    );
    const parameter = parameters.find((one) => one.in === "path" && one.name === name);
    const span = parameter && declaredSpan(parameter, references.tryToFollow(parameter.schema ?? {}));
    return span ? `{${name}=${span}}` : variable;
  });
}

function readOperation(endpoint: Endpoint, pathItem: Node, written: unknown, references: References) {
  const operation: Operation = {
    ...endpoint,
    route: endpoint.path,
    id: "",
    name: "",
    tags: [],
    node: {},
    pathItem,
  };
  try {
    operation.node = references.follow(written, true);
    operation.id = textOf(operation.node.operationId).trim();
    operation.tags = textsOf(operation.node.tags);
    operation.route = routeOf(operation, references);
  } catch (error) {
    operation.problem = messageOf(error);
  }
  return operation;
}

/** Every operation, and why each path that has none to show could not be read. */
export async function listOperations(references: References): Promise<{
  operations: Operation[];
  unreadablePaths: string[];
}> {
  const operations: Operation[] = [];
  const unreadablePaths: string[] = [];
  const paths = Object.entries(references.follow(nodeOf(references.root.paths), true));
  await forEachInTurns(paths, ([key, written]) => {
    if (key.startsWith("x-")) return;
    const path = key.startsWith("/") ? key : `/${key}`;
    try {
      const pathItem = references.follow(written, true);
      for (const [field, node] of Object.entries(pathItem)) {
        const method = field.toUpperCase();
        if (METHODS.has(method)) operations.push(readOperation({ method, path }, pathItem, node, references));
      }
      for (const [field, node] of Object.entries(nodeOf(pathItem.additionalOperations))) {
        const endpoint = { method: field.toUpperCase(), path };
        if (/^[A-Z][A-Z_-]*$/.test(endpoint.method))
          operations.push(readOperation(endpoint, pathItem, node, references));
      }
    } catch (error) {
      unreadablePaths.push(`${path}: ${messageOf(error)}`);
    }
  });

  const uses = new Map<string, number>();
  for (const { id } of operations) uses.set(id, (uses.get(id) ?? 0) + 1);
  for (const operation of operations) {
    operation.name = operation.id && uses.get(operation.id) === 1 ? operation.id : endpointOf(operation);
  }
  return { operations, unreadablePaths };
}

const CHANGES_WHAT_EXISTS =
  /\b(delete|remove|destroy|purge|erase|clear|drop|truncate|update|upsert|edit|modify|change|set|put|patch|replace|overwrite|reset|rename|move|merge|cancel|revoke|reject|close|archive|disable|deactivate|terminate)\b|削除|更新|変更|取消|取り消|삭제|수정|변경|취소/i;

/** What MCP calls not destructive. Many APIs update and delete by POST, which shows in the name or the path. */
export function onlyAdds({ method, path, id, node }: Operation): boolean {
  const summary = typeof node.summary === "string" ? node.summary : "";
  const words = `${path} ${id} ${summary}`.replace(/(?<=[a-z])(?=[A-Z])|_/g, " ");
  return method === "POST" && !path.endsWith("}") && !CHANGES_WHAT_EXISTS.test(words);
}
