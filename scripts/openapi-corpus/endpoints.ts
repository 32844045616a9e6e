import { pathToFileURL } from "node:url";
import { follow, listOf, type Node, nodeOf, readDocument } from "./documents.js";

export interface Field {
  name: string;
  in: string;
  required: boolean;
  schema: unknown;
  /** An OpenAPI 3 style, or `json` for a value that is written as a document. */
  style: string;
  explode: boolean;
}

export interface Endpoint {
  method: string;
  path: string;
  parameters: Field[];
  /** By media type. */
  bodies: Record<string, { schema: unknown; encoding: Node }>;
  needsBody: boolean;
}

const METHODS = ["get", "head", "post", "put", "patch", "delete", "options", "trace"];
const COLLECTIONS: Node = { ssv: "spaceDelimited", tsv: "tabDelimited", pipes: "pipeDelimited" };

const swaggerStyle = ({ collectionFormat }: Node) => ({
  style: COLLECTIONS[String(collectionFormat)] ?? "form",
  explode: collectionFormat === "multi",
});

export function fieldOf(node: Node): Field {
  const [media] = Object.values(nodeOf(node.content));
  const usual = node.in === "path" || node.in === "header" ? "simple" : "form";
  const style = media ? "json" : typeof node.style === "string" ? node.style : usual;
  return {
    name: String(node.name),
    in: String(node.in),
    required: node.required === true || node.in === "path",
    schema: nodeOf(media).schema ?? node.schema,
    style,
    explode: Boolean(node.explode ?? style === "form"),
  };
}

function swaggerBodies(parameters: Node[], consumes: unknown): Endpoint["bodies"] {
  const whole = parameters.find((parameter) => parameter.in === "body");
  const fields = parameters.filter((parameter) => parameter.in === "formData");
  const byName = (value: (field: Node) => unknown) =>
    Object.fromEntries(fields.map((field) => [String(field.name), value(field)]));
  const declared = listOf(consumes).map(String);
  if (whole) {
    const types = declared.length > 0 ? declared : ["application/json"];
    return Object.fromEntries(types.map((type) => [type, { schema: whole.schema, encoding: {} }]));
  }
  if (fields.length === 0) return {};
  const required = fields.filter((field) => field.required).map(({ name }) => name);
  const media = {
    schema: { type: "object", required, properties: byName((field) => field) },
    encoding: byName(swaggerStyle),
  };
  return { "application/x-www-form-urlencoded": media, "multipart/form-data": media };
}

/** Every operation, without the parameters that carry a credential or that the specification says to ignore. */
export function readEndpoints(file: string): Endpoint[] {
  const root = nodeOf(readDocument(pathToFileURL(file)));
  const schemes = Object.values(
    nodeOf(root.securityDefinitions ?? nodeOf(root.components).securitySchemes),
  ).map(follow);
  const isOurs = ({ name, in: place }: Node) =>
    !(place === "header" && /^(accept|content-type|authorization)$/i.test(String(name))) &&
    !schemes.some((scheme) => scheme.in === place && scheme.name === name);

  return Object.entries(nodeOf(root.paths)).flatMap(([path, written]) => {
    const item = follow(written);
    return METHODS.filter((method) => item[method]).map((method) => {
      const operation = follow(item[method]);
      const all = [...listOf(item.parameters), ...listOf(operation.parameters)].map(follow);
      const declared = [
        ...new Map(all.map((one) => [JSON.stringify([one.in, one.name]), one])).values(),
      ].filter(isOurs);
      const inBody = declared.filter((one) => one.in === "body" || one.in === "formData");
      const variables = Array.from(path.matchAll(/\{(.+?)\}/g), ([, name]) => name);
      const undeclared = variables.filter(
        (name) => !declared.some((one) => one.in === "path" && one.name === name),
      );
      const body = follow(operation.requestBody);
      const content = Object.entries(nodeOf(body.content)).map(([type, media]) => [
        type,
        { schema: nodeOf(media).schema, encoding: nodeOf(nodeOf(media).encoding) },
      ]);
      return {
        method: method.toUpperCase(),
        path,
        parameters: [...declared, ...undeclared.map((name): Node => ({ name, in: "path", type: "string" }))]
          .filter(
            (one) => !inBody.includes(one) && (one.in !== "path" || variables.includes(String(one.name))),
          )
          .map((one) => fieldOf(root.swagger ? { ...one, ...swaggerStyle(one), schema: one } : one)),
        bodies: root.swagger
          ? swaggerBodies(inBody, operation.consumes ?? root.consumes)
          : (Object.fromEntries(content) as Endpoint["bodies"]),
        needsBody: body.required === true || inBody.some((one) => one.required),
      };
    });
  });
}
