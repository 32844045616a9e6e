// A server as tutorials write it: the SDK unbundled, twelve tools, and the global fetch.
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { getEmployee, input, names } from "./tool.js";

const server = new McpServer({ name: "plain", version: "1.0.0" });
for (const name of names) {
  server.registerTool(name, { description: "Look up one employee.", inputSchema: input }, async (args) => ({
    content: [{ type: "text", text: await getEmployee(args) }],
  }));
}
await server.connect(new StdioServerTransport());
