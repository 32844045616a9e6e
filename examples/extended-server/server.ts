import { database } from "@kumiki/company";
import { createBaseServer } from "@kumiki/core";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

// The SDK's own McpServer, with the database tools on it. They read INTERNAL_DB_URL.
const server = createBaseServer({ name: "finance", version: "1.0.0", toolsets: [database()] });

server.registerTool(
  "get-fiscal-year",
  {
    description: "Name the fiscal year, April to March, that a date falls in.",
    inputSchema: { date: z.iso.date().describe("Such as 2027-03-31") },
  },
  ({ date }) => {
    const day = new Date(date);
    const year = day.getUTCFullYear() - (day.getUTCMonth() < 3 ? 1 : 0);
    return { content: [{ type: "text", text: `FY${year}` }] };
  },
);

await server.connect(new StdioServerTransport());
