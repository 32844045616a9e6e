import { isRecord, tryParseJson } from "./values.js";

export const MAX_ARGUMENT_BYTES = 1024 * 1024;
/** Room for 1 MB of arguments even when the client escapes all that is not ASCII. */
export const MAX_MESSAGE_BYTES = 4 * 1024 * 1024;

export type RequestId = string | number;

export interface Message {
  jsonrpc: "2.0";
  id?: RequestId | null;
  method?: string;
  params?: Record<string, unknown>;
  result?: unknown;
  error?: unknown;
}

export const PARSE_ERROR = -32700;
export const INVALID_REQUEST = -32600;

export const isId = (id: unknown): id is RequestId => typeof id === "string" || Number.isSafeInteger(id);

export const errorMessage = (id: RequestId | null, code: number, message: string): Message => ({
  jsonrpc: "2.0",
  id,
  error: { code, message },
});

const REQUEST_FIELDS = new Set(["jsonrpc", "id", "method", "params"]);

/** Whether the SDKs would take it as a request or notification. What they would not, they drop without a word. */
export function isWellFormedCall(value: unknown): value is Message & { method: string } {
  if (!isRecord(value) || value.jsonrpc !== "2.0" || typeof value.method !== "string") return false;
  const { id, params = {} } = value;
  if (!isRecord(params) || (id !== undefined && !isId(id))) return false;
  const { _meta: meta = {} } = params;
  if (!isRecord(meta) || (meta.progressToken !== undefined && !isId(meta.progressToken))) return false;
  return Object.keys(value).every((field) => REQUEST_FIELDS.has(field));
}

function dropNulls(record: unknown): void {
  if (isRecord(record)) for (const key in record) if (record[key] === null) delete record[key];
}

/**
 * Corrects, in place, what real clients send and the SDKs would refuse: null for something that is absent, and all
 * of a call's arguments as one JSON string.
 */
export function repairMessage(message: unknown): void {
  if (!isRecord(message)) return;
  const { params } = message;
  if (params === null || (Array.isArray(params) && params.length === 0)) delete message.params;
  if (!isRecord(params)) return;
  dropNulls(params);
  dropNulls(params._meta);
  if (message.method === "prompts/get") dropNulls(params.arguments);
  // A string that is not JSON stays, and the SDK refuses it.
  if (typeof params.arguments === "string")
    params.arguments = tryParseJson(params.arguments || "{}") ?? params.arguments;
}
