import { claimName } from "@kumiki/core/internal";
import { defineTool, messageOf, type Tool, type z } from "@kumiki/core/toolset";
import { isGenerated, select as selectOperations } from "../access/lists.js";
import { type Node, nodeOf } from "../description/nodes.js";
import { endpointOf, onlyAdds, type Operation } from "../description/operations.js";
import { ARGUMENT_OF, type Contract } from "../contract/types.js";
import type { ApiClient } from "../client.js";
import type { Call } from "../invoke.js";
import { oneLine } from "../prose.js";
import type { Schemas } from "../schema/schemas.js";
import { callArguments, select, WHEN_CUT } from "../tools/arguments.js";
import { argumentFor } from "./json-schema.js";

/** The tools that this package serves beside the promoted ones. */
const BUILT_IN = [
  "search-api",
  "describe-api",
  "call-api",
  "write-api",
  "get-employee-info",
  "describe-graphql",
  "query-graphql",
  "write-graphql",
  "query-database",
  "describe-database",
];

function inputOf({ parameters, body, isOpen }: Contract, schemas: Schemas) {
  const taken = new Set(["select", "confirmation", "saveAs", ...(body ? ["body"] : [])]);
  const keyed = parameters.map((parameter) => {
    const { name, location } = parameter;
    return {
      ...parameter,
      key: claimName([name, `${location}_${name}`], `${location} ${name}`, taken),
    };
  });
  const input: Record<string, z.ZodType> = {};
  for (const { key, name, schema, description, required } of keyed) {
    const stated = key === name ? description : [name, description].filter(Boolean).join(": ");
    input[key] = argumentFor(schemas.shapeOf([schema]), stated, required);
  }
  if (body) {
    const [{ kind, schema }] = body.formats;
    const takesFiles = kind === "binary" || kind === "multipart";
    input.body = argumentFor(schemas.shapeOf([schema]), body.description, body.required, takesFiles);
  }

  if (isOpen) {
    input.query = callArguments.query;
    input.body = callArguments.body;
  }

  function toCall(args: Node): Call {
    const call: Call = {
      body: (body ?? isOpen) ? args.body : undefined,
      query: isOpen ? { ...nodeOf(args.query) } : undefined,
      select: args.select as string | undefined,
    };
    for (const { key, name, location } of keyed) {
      if (args[key] !== undefined) (call[ARGUMENT_OF[location]] ??= {})[name] = args[key];
    }
    return call;
  }
  return { input: { ...input, select }, toCall };
}

function promote(client: ApiClient, operation: Operation, taken: Set<string>): Tool {
  const { api } = client;
  const { name, id, method, path, node } = operation;
  const right = api.accessOf(operation) === "read" ? "read" : "write";
  const { input, toCall } = inputOf(api.contractOf(operation), api.schemas);
  const byEndpoint = `${method.toLowerCase()}${path.replace(/[{}]/g, "")}`;
  const prose = new Set([
    oneLine(node.summary, 200),
    oneLine(node.description, 600),
    `(${endpointOf(operation)})`,
  ]);
  const deletes = method === "DELETE";
  return defineTool({
    name: claimName(
      name === id && !isGenerated(id, api.description.operations) ? [id, byEndpoint] : [byEndpoint],
      endpointOf(operation),
      taken,
    ),
    description: [...prose].filter(Boolean).join(" "),
    effect: deletes ? "destructive" : right,
    ...(right === "write" && !onlyAdds(operation) && { annotations: { destructiveHint: true } }),
    input,
    whenCut: WHEN_CUT,
    ...(api.asksFirst(operation) && {
      preview: (args, context) => client.preview(name, toCall(args), context),
    }),
    run: (args, context) => client.call(name, right, toCall(args), context),
    ...(right === "read" && { rows: (args, context) => client.rows(name, toCall(args), context) }),
  });
}

/** A typed tool for each operation in `INTERNAL_API_TOOLS` that the other lists allow. */
export function promotedTools(client: ApiClient): Tool[] {
  const { api, scope } = client;
  const selections = selectOperations("INTERNAL_API_TOOLS", api.settings.tools, api.description.operations);
  const taken = new Set(BUILT_IN);
  const tools: Tool[] = [];
  const notAllowed: string[] = [];
  for (const operation of new Set(selections.flatMap(({ operations }) => operations))) {
    const access = api.accessOf(operation);
    try {
      if (access === "refused") notAllowed.push(operation.name);
      else if (access !== "hidden") tools.push(promote(client, operation, taken));
    } catch (error) {
      scope.log(`INTERNAL_API_TOOLS: ${messageOf(error)}`);
    }
  }
  if (notAllowed.length > 0 && !api.readOnly) {
    scope.log(
      `INTERNAL_API_TOOLS: no tool for what INTERNAL_API_WRITES does not allow: ${oneLine(notAllowed.join(", "), 500)}`,
    );
  }
  return tools;
}
