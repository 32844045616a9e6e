import { mount } from "@kumiki/core";
import { gourmet } from "@kumiki/gourmet";
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

serveStdio(async () => {
  const server = new McpServer({ name: "office", version: "1.0.0" });
  server.registerTool("get_office_station", { description: "Name the station nearest the office." }, () => ({
    content: [{ type: "text", text: "浜松町" }],
  }));
  await mount(server, [gourmet()], { prefix: "lunch_", only: ["search_shops_by_station"] });
  return server;
});
