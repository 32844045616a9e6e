import { cutToSize, isRecord } from "@kumiki/core/internal";
import { type CallContext, parseJson, sizeOf } from "@kumiki/core/toolset";
import type { Node } from "../description/nodes.js";
import { onlyAdds, type Operation } from "../description/operations.js";
import { type ApiContext, type Call, prepare } from "../invoke.js";
import { openFiles } from "../request/files.js";
import { type Files, openJson } from "../schema/values.js";
import { changesOf } from "./changes.js";
import { readCurrent } from "./current.js";

const ROOM_FOR_NOTE = 800;
const BASE64 = /^(data:[^,]*;base64,)?[\w+/\r\n-]{500,}={0,2}$/;

/** A body with each file as its name and size. */
function shownBody(value: unknown, files: Files): unknown {
  if (typeof value === "string" && BASE64.test(value.trimEnd()))
    return `(${Buffer.byteLength(value.replace(/^data:[^,]*,/, ""), "base64")} bytes in base64)`;
  if (Array.isArray(value)) return value.map((item) => shownBody(item, files));
  if (!isRecord(value)) return value;
  const kept = files.get(String(value.file));
  const fields = Object.fromEntries(
    Object.entries(value).map(([key, member]) => [key, shownBody(member, files)]),
  );
  return kept && "bytes" in kept ? { filename: kept.name, ...fields, bytes: kept.bytes.length } : fields;
}

/** One request as a person can judge it. `room` is about the most characters that each of its parts may take. */
export async function previewWrite(
  client: ApiContext,
  operation: Operation,
  call: Call,
  context: CallContext,
  room = 4500,
): Promise<Node> {
  const { api, scope } = client;
  const { method } = operation;
  const { shownTarget, warnings } = await prepare(client, operation, call, context);
  const opened = typeof call.body === "string" ? openJson(call.body) : undefined;
  const body = shownBody(
    opened === undefined ? call.body : parseJson(String(call.body)),
    await openFiles(call.body, context),
  );
  const parts: Node = { headers: call.headers, cookies: call.cookies, body };

  const current = await readCurrent(client, operation, call, context);
  if ("record" in current) {
    const { record, isParent, isPartial } = current;
    const shape = api.schemas.shapeOf([api.contractOf(operation).body?.formats[0].schema]);
    if (!isParent && method !== "DELETE") Object.assign(parts, changesOf(record, body, method, shape));
    parts[isPartial ? "currentFirstPage" : "current"] = record;
  } else if (!onlyAdds(operation)) parts.current = `The record could not be read. ${current.problem}`;

  // Masking comes first, because a cut could take a secret apart.
  const fitted = Object.entries(scope.redact(parts) as Node)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => {
      if (sizeOf(value) <= room) return { [name]: value };
      const { _cut, [name]: start } = cutToSize({ [name]: value }, "", room + ROOM_FOR_NOTE) as Node;
      return { [name]: start, [`${name}Cut`]: _cut };
    });
  const warning = warnings.length > 0 && { warning: warnings.join(" ") };
  return Object.assign({ request: `${method} ${shownTarget}` }, warning, ...fitted) as Node;
}
