import type { Toolset } from "../define/toolset.js";
import { hostedServices } from "../runtime/hosted.js";
import { configsOf } from "../runtime/instance.js";
import { createRuntime } from "../runtime/runtime.js";
import { checkServerOptions } from "../runtime/services.js";
import { type HostOptions, principalsOn } from "./host-auth.js";
import type { McpHost } from "./host.js";
import { closeWith } from "./lifetime.js";
import { register } from "./register.js";

/** The options of `mount`. */
export interface MountOptions extends HostOptions {
  /** Goes before every name. `hr` gives `hr_get-employee-info`. */
  prefix?: string;
  /** The tools to serve. The default is all of them. */
  only?: string[];
}

/** What `mount` gives. */
export interface Mounted {
  /** Closes the toolsets' connections. That also happens when the server closes. */
  close: () => Promise<void>;
}

/** Adds toolsets to an McpServer of either SDK. Call it before `connect`. */
export async function mount(
  server: McpHost,
  toolsets: Toolset[],
  options: MountOptions = {},
): Promise<Mounted> {
  checkServerOptions("mount", options, ["prefix", "only", "caller"]);
  const { prefix, only } = options;
  const configs = configsOf(toolsets, process.env, { prefix, only });
  const runtime = await createRuntime("mount", configs, hostedServices(configs, options));
  register(server, runtime.viewFor(), principalsOn(options));
  closeWith(server, runtime);
  return { close: runtime.close };
}
