import { bodyOf } from "../contract/media.js";
import type { Contract, Parameter } from "../contract/types.js";
import type { Node } from "../description/nodes.js";
import { type Files, isObject, MEDIA_TYPE, refersToFile, toUpload, Upload } from "../schema/values.js";

interface Given {
  query?: Node | undefined;
  body?: unknown;
  files?: Files;
}

const ANY_FIELDS = { type: "object", additionalProperties: {} };

/** A list repeats its name, and an object is written as JSON. */
const anyValue = (name: string, value: unknown): Parameter => ({
  name,
  mediaType: isObject(value) ? "application/json" : undefined,
  location: "query",
  required: false,
  description: "",
  schema: undefined,
  example: undefined,
  style: "form",
  explode: true,
});

/** A `file` that names no file is a field like any other. */
const isOneFile = ({ body, files }: Given) => refersToFile(body) && toUpload(body, files) instanceof Upload;

/** What an endpoint that nothing describes is taken to accept: the query and the kind of body that it is given. */
export function contractFor(args: Given, contentType: string | undefined, contract: Contract): Contract {
  const { query = {} } = args;
  const usualType = isOneFile(args) ? "application/octet-stream" : "application/json";
  const mediaType = contentType && MEDIA_TYPE.test(contentType) ? contentType : usualType;
  const schema = /^multipart\/|urlencoded/i.test(mediaType) ? ANY_FIELDS : undefined;
  const undeclared = Object.keys(query).filter(
    (name) => !contract.parameters.some((one) => one.location === "query" && one.name === name),
  );
  return {
    ...contract,
    parameters: [...contract.parameters, ...undeclared.map((name) => anyValue(name, query[name]))],
    body: contract.body ?? bodyOf({ [mediaType]: { schema } }, { required: false, description: "" }),
  };
}
