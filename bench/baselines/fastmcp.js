// The same tools on fastmcp. With a port as its argument, it serves HTTP behind a bearer token.
import { FastMCP } from "fastmcp";
import { z } from "zod";
import { getEmployee, input, names } from "./tool.js";

const port = Number(process.argv[2]);

async function authenticate({ headers }) {
  if (headers.authorization !== `Bearer ${process.env.KUMIKI_HTTP_TOKEN}`) throw new Error("Unauthorized");
  return { id: "bench" };
}

const server = new FastMCP({ name: "fastmcp", version: "1.0.0", ...(port && { authenticate }) });
for (const name of names) {
  server.addTool({
    name,
    description: "Look up one employee.",
    parameters: z.object(input),
    execute: getEmployee,
  });
}
await server.start(
  port
    ? { transportType: "httpStream", httpStream: { host: "127.0.0.1", port } }
    : { transportType: "stdio" },
);
