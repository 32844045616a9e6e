import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import type { Runtime } from "../runtime/runtime.js";
import type { PrincipalOf } from "./host-auth.js";
import { optionsFor, register, type ServerInfo } from "./register.js";

/** A server for clients that open with `initialize`. */
export function createServerV1(
  { name, version }: ServerInfo,
  runtime: Runtime,
  principalOf?: PrincipalOf,
): McpServer {
  const server = new McpServer({ name, version }, optionsFor(runtime));
  register(server, runtime.viewFor(), principalOf);
  return server;
}
