export * from "./toolset.js";
export type { App, AppCommand, Invocation } from "./cli/app.js";
export { serve } from "./cli/serve.js";
export { createHttpHandler, type HttpHandlerOptions } from "./http-handler.js";
export { mount, type Mounted, type MountOptions } from "./mount.js";
export { type BaseServerOptions, createBaseServer } from "./sdk/base-server.js";
