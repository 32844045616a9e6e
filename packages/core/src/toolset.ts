// Everything that a toolset needs. Nothing here may load an MCP SDK.
export { z } from "zod";
export { timeLeft, withDeadline } from "./deadline.js";
export { type OptionsOf, type Setting, setting, type SettingsOf } from "./define/settings.js";
export {
  type CallContext,
  defineTool,
  type Effect,
  type Preview,
  rich,
  type RichResult,
  type Tool,
} from "./define/tool.js";
export {
  defineToolset,
  type Finding,
  type Prompt,
  type RecordEntry,
  type Records,
  type Resource,
  type Scope,
  type Toolset,
  type ToolsetParts,
  type Webhook,
} from "./define/toolset.js";
export { messageOf, SettingsError, ToolError, UpstreamError } from "./errors.js";
export { createHttpClient } from "./http/client.js";
export type { Diagnosis } from "./http/failures.js";
export { path, type Query } from "./http/path.js";
export type { HttpReply } from "./http/reply.js";
export type { Credential, HttpClient, HttpClientOptions, RequestOptions } from "./http/types.js";
export { connectRemote } from "./remote/connect.js";
export type { Remote, RemoteCallOptions, RemoteOptions, RemoteResult, RemoteTool } from "./remote/types.js";
export { fittingStart, pageOf, RESULT_BUDGET, sizeOf, takeFitting } from "./values/budget.js";
export { isRecord, parseJson } from "./values/json.js";
export { type Lazy, lazy } from "./values/lazy.js";
export { nearest } from "./values/nearest.js";
export { fitsAround } from "./values/wildcards.js";
