import type { Toolset } from "../define/toolset.js";
import type { Environment } from "../environment.js";
import { checkServerOptions, type ServerOptions } from "../runtime/services.js";
import { makePlan, startPlan } from "./plan.js";

/** The options of `createHttpHandler`. */
export interface HttpHandlerOptions extends ServerOptions {
  /** The name that clients are told. The default is `kumiki`. */
  name?: string;
  /** The version that clients are told. The default is `0.0.0`. */
  version?: string;
  /** The toolsets to serve. */
  toolsets: Toolset[];
  /** A config file, as for `--config`. */
  config?: string;
  /** Where settings and the way of signing in come from. The default is `process.env`. */
  env?: Environment;
}

/** A Kumiki server that your own HTTP server passes requests to. */
export interface HttpHandler {
  /** Answers one request. */
  fetch: (request: Request) => Promise<Response>;
  /** Reads the config file again, as SIGHUP does. It throws, and changes nothing, if the file is bad. */
  reload: () => Promise<void>;
  /** Closes the toolsets and their connections. */
  close: () => Promise<void>;
}

/** What `--http` serves, as a web-standard `fetch` function for a server of your own. */
export async function createHttpHandler(options: HttpHandlerOptions): Promise<HttpHandler> {
  checkServerOptions("createHttpHandler", options, ["name", "version", "toolsets", "config", "env"]);
  const {
    name = "kumiki",
    version = "0.0.0",
    toolsets,
    middleware,
    config,
    readOnly,
    instructions,
    env = process.env,
  } = options;
  const app = { name, version, toolsets, middleware, readOnly, instructions };
  const plan = await makePlan({ app, flags: { config }, env });
  const runtime = await startPlan(app, plan);
  try {
    const { createReloadingRoutes } = await import("./http/reloading.js");
    const routes = await createReloadingRoutes(app, runtime, plan);
    return {
      fetch: (request) => routes.fetch(request),
      reload: () => routes.reload(),
      close: () => routes.close().then(runtime.close),
    };
  } catch (error) {
    await runtime.close();
    throw error;
  }
}
