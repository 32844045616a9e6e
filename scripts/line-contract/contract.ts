import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { SandboxRequest } from "@kumiki/sandbox";
import { BODY_LIMITS, messagesBody } from "@kumiki/sandbox/line/internal";
import { Ajv } from "ajv";
import formats from "ajv-formats";
import { parse } from "yaml";
import { portable, type Schema, strictDefinitions } from "./schemas.js";

interface Operation {
  operationId: string;
  parameters?: { name: string; in: string; required?: boolean; schema: unknown }[];
  requestBody?: { content: Record<string, { schema: unknown }> };
}

interface Description {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}

function validator(definitions: unknown, coerceTypes: boolean) {
  const ajv = new Ajv({ strict: false, logger: false, coerceTypes: coerceTypes && "array" });
  formats.default(ajv);
  ajv.addSchema({ $id: "line", $defs: definitions });
  return (schema: object, value: unknown, name: string) =>
    ajv.validate(schema, value) ? [] : [ajv.errorsText(ajv.errors, { dataVar: name })];
}

function omittedLimits(operation: string, body: Record<string, unknown>): string[] {
  const limits = Object.entries(BODY_LIMITS).find(([name]) => name === operation)?.[1] ?? messagesBody;
  return limits(body, "").map(({ property, message }) => `${property}: ${message}`);
}

/** Returns a function that names a request's operation and lists what is wrong with it. */
export async function loadContract(folder: string) {
  const read = async (name: string) => parse(await readFile(join(folder, name), "utf8")) as Description;
  const [messaging, insight, audience] = await Promise.all([
    read("messaging-api.yml"),
    read("insight.yml"),
    read("manage-audience.yml"),
  ]);
  const definitions = strictDefinitions({ ...audience.components.schemas, ...messaging.components.schemas });
  const checkBody = validator(definitions, false);
  const checkParameters = validator(definitions, true);

  const operations = Object.entries({ ...messaging.paths, ...insight.paths, ...audience.paths })
    // A literal path wins over a template that also matches.
    .sort(([a], [b]) => a.split("{").length - b.split("{").length)
    .flatMap(([template, methods]) =>
      Object.entries(methods)
        .filter(([method]) => method !== "parameters")
        .map(([method, { operationId, parameters = [], requestBody }]) => {
          const declared = parameters.filter((parameter) => parameter.in !== "path");
          const json = requestBody?.content["application/json"];
          return {
            operationId,
            route: new RegExp(`^${method.toUpperCase()} ${template.replace(/\{\w+\}/g, "[^/]+")}$`),
            takesBody: requestBody !== undefined,
            body: json && portable(json.schema),
            parameters: portable({
              properties: Object.fromEntries(declared.map(({ name, schema }) => [name, schema])),
              required: declared.filter(({ required }) => required).map(({ name }) => name),
              additionalProperties: false,
            }),
          };
        }),
    );

  return ({ method, path, query, headers, body }: SandboxRequest) => {
    const operation = operations.find(({ route }) => route.test(`${method} ${path}`));
    if (!operation) return { operation: `${method} ${path}`, found: ["no such operation"] };
    const key = headers["x-line-retry-key"];
    const parameters = { ...Object.fromEntries(query), ...(key && { "X-Line-Retry-Key": key }) };
    const found = checkParameters(operation.parameters, parameters, "parameters");
    if (operation.takesBody !== body.length > 0) found.push("a body is missing, or not expected");
    else if (operation.body) {
      const json = JSON.parse(body.toString()) as Record<string, unknown>;
      found.push(...checkBody(operation.body, json, "body"), ...omittedLimits(operation.operationId, json));
    }
    return { operation: operation.operationId, found };
  };
}
