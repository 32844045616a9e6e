import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "@kumiki/sandbox";
import { Pool } from "undici";
import { type Launch, memoryOfTree, spawnClean, type ToolResult } from "./stdio-server.js";

export const HTTP_ENV = { KUMIKI_HTTP_TOKEN: "benchmark-caller-0123456789", KUMIKI_RATE_LIMIT: "1000000000" };

const CLIENT = { name: "bench", version: "0" };
const ENVELOPE = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientInfo": CLIENT,
  "io.modelcontextprotocol/clientCapabilities": {},
};

/** Starts any Streamable HTTP server, and calls it in the given protocol revision with as little work as can be. */
export async function startHttp(
  launchOn: (port: string) => Launch,
  revision: "2025-06-18" | "2026-07-28" = "2025-06-18",
) {
  const port = await freePort();
  const child = spawnClean(launchOn(String(port)));
  const exited = once(child, "exit");
  child.stdout.resume();
  child.stderr.resume();
  const url = `http://127.0.0.1:${port}`;
  const pool = new Pool(url, { connections: 32 });
  const common: Record<string, string> = {
    authorization: `Bearer ${HTTP_ENV.KUMIKI_HTTP_TOKEN}`,
    accept: "application/json, text/event-stream",
    "content-type": "application/json",
    "mcp-protocol-version": revision,
  };
  let lastId = 0;

  async function post(message: object, more?: Record<string, string>): Promise<string> {
    const body = JSON.stringify({ jsonrpc: "2.0", ...message });
    const reply = await pool.request({ method: "POST", path: "/mcp", headers: { ...common, ...more }, body });
    const session = reply.headers["mcp-session-id"];
    if (typeof session === "string") common["mcp-session-id"] = session;
    return reply.body.text();
  }

  while (
    child.exitCode === null &&
    !(await pool.request({ method: "GET", path: "/" }).then(
      ({ body }) => body.dump().then(() => true),
      () => false,
    ))
  )
    await sleep(20);
  if (revision === "2025-06-18") {
    await post({
      id: ++lastId,
      method: "initialize",
      params: { protocolVersion: revision, capabilities: {}, clientInfo: CLIENT },
    });
    await post({ method: "notifications/initialized" });
  }

  return {
    url,
    pid: child.pid ?? 0,
    async call(name: string, args: object = {}): Promise<ToolResult> {
      const modern = revision === "2026-07-28";
      const params = { name, arguments: args, ...(modern && { _meta: ENVELOPE }) };
      const text = await post(
        { id: ++lastId, method: "tools/call", params },
        modern ? { "mcp-method": "tools/call", "mcp-name": name } : undefined,
      );
      const { result } = JSON.parse(/^(?:data: )?({.*"(?:result|error)".*)$/m.exec(text)?.[1] ?? "{}") as {
        result?: ToolResult;
      };
      if (!result || result.isError) throw new Error(`${name} failed: ${text}`);
      return result;
    },
    memoryMb: () => memoryOfTree(child.pid ?? 0),
    async stop() {
      await pool.destroy();
      child.kill();
      await exited;
    },
  };
}
