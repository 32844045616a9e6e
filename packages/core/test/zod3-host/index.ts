export { McpServer as CurrentMcpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
export { McpServer as OlderMcpServer } from "older-sdk/server/mcp.js";
export { z as zod3 } from "zod";
