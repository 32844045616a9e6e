import { McpServer, type Transport } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import type { Runtime } from "../runtime/runtime.js";
import type { View } from "../runtime/view.js";
import type { PrincipalOf } from "./host-auth.js";
import { optionsFor, register, type ServerInfo } from "./register.js";

const UNCHANGING = { listChanged: false };
/** Declared even when a caller has none of a kind, so that asking for its list is not an error. */
const capabilities = { tools: UNCHANGING, resources: UNCHANGING, prompts: UNCHANGING };

/** A server that also speaks 2026-07-28. */
export function createServerV2(
  { name, version }: ServerInfo,
  options: ConstructorParameters<typeof McpServer>[1],
  view: View,
  principalOf?: PrincipalOf,
) {
  const server = new McpServer({ name, version }, { capabilities, ...options });
  register(server, view, principalOf);
  return server;
}

export function serveStdioV2(
  info: ServerInfo,
  runtime: Runtime,
  transport: Transport,
  onCreated: (server: McpServer) => void,
): void {
  function create(): McpServer {
    // An instance that is down adds its tools when it is back.
    const tools = { listChanged: runtime.down.length > 0 };
    const options = { ...optionsFor(runtime), capabilities: { ...capabilities, tools } };
    const server = createServerV2(info, options, runtime.viewFor());
    onCreated(server);
    return server;
  }
  serveStdio(create, { transport });
}
