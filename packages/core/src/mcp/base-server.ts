import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import type { Toolset } from "../define/toolset.js";
import { SettingsError } from "../errors.js";
import { hostedServices } from "../runtime/hosted.js";
import { configsOf } from "../runtime/instance.js";
import { createRuntime } from "../runtime/runtime.js";
import { checkServerOptions } from "../runtime/services.js";
import { type HostOptions, principalsOn } from "./host-auth.js";
import { closeWith } from "./lifetime.js";
import { createServerV1 } from "./server-v1.js";

/** The options of `createBaseServer`. */
export interface BaseServerOptions extends HostOptions {
  /** The name that clients are told. The default is `kumiki`. */
  name?: string;
  /** The version that clients are told. The default is `0.0.0`. */
  version?: string;
  /** The toolsets to serve. Add one that must load something before it can list its tools with `mount` instead. */
  toolsets?: Toolset[];
}

/** The SDK's own McpServer with toolsets on it, ready to be extended and connected. */
export function createBaseServer(options: BaseServerOptions = {}): McpServer {
  checkServerOptions("createBaseServer", options, ["name", "version", "toolsets", "caller"]);
  const { name = "kumiki", version = "0.0.0", toolsets = [] } = options;
  const configs = configsOf(toolsets, process.env);
  const runtime = createRuntime(name, configs, hostedServices(configs, options));
  if ("waitingFor" in runtime) {
    runtime.then(({ close }) => close()).catch(() => {});
    throw new SettingsError(
      `${runtime.waitingFor.join(" and ")} must load something before it can list its tools, and createBaseServer cannot wait. ` +
        "Add it with: await mount(server, [toolset])",
    );
  }
  const server = createServerV1({ name, version }, runtime, principalsOn(options));
  closeWith(server, runtime);
  return server;
}
