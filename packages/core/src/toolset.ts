// Everything that a toolset needs. Nothing here may load an MCP SDK.
export { z } from "zod";
export { timeLeft, withDeadline } from "./async/deadline.js";
export { createFairQueue, type FairQueue } from "./async/fair-queue.js";
export { takeTurn } from "./async/in-turns.js";
export { boundedText } from "./define/bounded-text.js";
export { jsonSchemaArgument, type JsonSchemaArgumentOptions } from "./define/json-schema-argument.js";
export { checkCallerTemplate, fillCaller, namesCaller } from "./define/caller-template.js";
export type {
  Change,
  Collection,
  CollectionOptions,
  Item,
  Page,
  PageQuery,
  UpdateOptions,
} from "./define/collection.js";
export type { AuditFacts, CallContext, Caller, CallOptions, RowsContext, Tools } from "./define/context.js";
export type { Column, ColumnType, RowBatch, RowMapper } from "./define/rows.js";
export type {
  JsonBatch,
  KeptFile,
  NewFile,
  OpenedFile,
  OpenedTable,
  TableLoad,
  Workbench,
  WorkbenchProvider,
} from "./define/workbench.js";
export type { Masks } from "./secrets/masker.js";
export type { Call, Middleware } from "./define/middleware.js";
export { definePrompt, type Prompt, type PromptArgument, type ServedName } from "./define/prompt.js";
export { defineResource, type ParamsOf, type Resource, type ResourceContext } from "./define/resource.js";
export { type Image, rich, RichResult } from "./define/result.js";
export {
  type OptionsOf,
  type Setting,
  setting,
  type SettingDeclarations,
  type SettingsOf,
} from "./define/settings.js";
export {
  type ArgumentsOf,
  type AsJson,
  type DeepReadonly,
  defineTool,
  type Effect,
  type ObjectOf,
  type Preview,
  type Received,
  type ResultFor,
  type Tool,
  type ToolAnnotations,
  type ToolDefinition,
  type ToolInput,
} from "./define/tool.js";
export {
  type Command,
  defineToolset,
  type Download,
  type Finding,
  type RecordEntry,
  type Records,
  type Scope,
  type Toolset,
  type ToolsetDefinition,
  type ToolsetParts,
  type Webhook,
} from "./define/toolset.js";
export {
  messageOf,
  SettingsError,
  ToolError,
  type ToolErrorOptions,
  UpstreamError,
  type UpstreamErrorOptions,
} from "./errors.js";
export { createHttpClient } from "./http-client/client.js";
export type { Diagnosis } from "./http-client/failures.js";
export { path, type Query, type QueryValue } from "./http-client/path.js";
export type { HttpReply } from "./http-client/reply.js";
export type {
  Credential,
  HttpClient,
  HttpClientOptions,
  JsonOptions,
  JsonRequest,
  RequestOptions,
  TlsOptions,
} from "./http-client/types.js";
export type { RequestKind } from "./http-client/retry.js";
export type { SimplifyOptions } from "./json/schema.js";
export type { SecretOptions } from "./secrets/redactor.js";
export { connectRemote } from "./mcp/client/connect.js";
export type {
  Remote,
  RemoteCallOptions,
  RemoteOptions,
  RemoteResult,
  RemoteTool,
} from "./mcp/client/types.js";
export { pageOf, RESULT_BUDGET, sizeOf, takeFitting } from "./json/size.js";
export { parseJson } from "./json/values.js";
export { type Lazy, lazy } from "./async/lazy.js";
export type { SubprocessEntry } from "./subprocess/child.js";
export { defineSubprocess, type Subprocess } from "./subprocess/define.js";
export {
  type Child,
  type ChildOptions,
  type Job,
  type JobName,
  type JobRunner,
  type Pool,
  type PoolOptions,
  SubprocessError,
} from "./subprocess/types.js";
