import { randomUUID } from "node:crypto";
import type { Reply } from "../reply.js";
import { type Sandbox, type SandboxRequest, startServer } from "../server.js";
import { learnTools } from "./tools.js";

const PATH = "/api/mcp";

/** The running stand-in for Microsoft Learn. */
export interface LearnSandbox extends Sandbox {
  /** What the service has changed in the past. A test may change it at any time. */
  behaviour: { searchArgument: string; shape: "structured" | "text" | "bare-array" };
  /** Forgets every session, so that clients must open new ones. */
  expireSessions: () => void;
}

interface RpcMessage {
  id?: string | number;
  method: string;
  params?: { name?: string; arguments?: Record<string, string> };
}

const refusal = (status: number, code: number, message: string): Reply => ({
  status,
  json: { jsonrpc: "2.0", id: null, error: { code, message } },
});

const event = (message: object, headers?: Record<string, string>): Reply => ({
  headers: { "content-type": "text/event-stream", ...headers },
  body: `event: message\r\ndata: ${JSON.stringify({ ...message, jsonrpc: "2.0" })}\r\n\r\n`,
});

/** Microsoft Learn's MCP server: sessions, answers framed as events, and refusals that look like results. */
export async function startLearn(): Promise<LearnSandbox> {
  const behaviour: LearnSandbox["behaviour"] = { searchArgument: "query", shape: "structured" };
  const sessions = new Set<unknown>();

  const listTools = () =>
    learnTools(behaviour.searchArgument).map(({ name, arguments: names }) => ({
      name,
      inputSchema: {
        type: "object",
        properties: Object.fromEntries(names.map((key) => [key, { type: "string" }])),
      },
      annotations: { readOnlyHint: true, destructiveHint: false, idempotentHint: true },
    }));

  function callTool({ name, arguments: args = {} }: RpcMessage["params"] = {}) {
    const output = learnTools(behaviour.searchArgument)
      .find((tool) => tool.name === name)
      ?.run(args);
    if (output === undefined) return { error: { code: -32602, message: `Unknown tool: '${name}'` } };
    if (typeof output === "string") return { result: { content: [{ type: "text", text: output }] } };
    const text = JSON.stringify(behaviour.shape === "bare-array" ? output.results : output);
    const structured = behaviour.shape === "structured" && { structuredContent: output };
    return { result: { content: [{ type: "text", text }], ...structured } };
  }

  function initialize(id: RpcMessage["id"]): Reply {
    const session = randomUUID();
    sessions.add(session);
    const serverInfo = { name: "Microsoft Learn stand-in", version: "1.0.0" };
    const result = { protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo };
    return event({ id, result }, { "mcp-session-id": session });
  }

  function answer({ method: verb, path, headers, body }: SandboxRequest): Reply {
    if (path !== PATH) return { status: 404 };
    if (verb === "DELETE") return { status: sessions.delete(headers["mcp-session-id"]) ? 200 : 404 };
    if (verb !== "POST") return { status: 405 };
    if (!["application/json", "text/event-stream"].every((type) => headers.accept?.includes(type))) {
      return refusal(406, -32000, "Client must accept both application/json and text/event-stream");
    }
    const { id, method, params } = JSON.parse(body.toString()) as RpcMessage;
    if (method === "initialize") return initialize(id);
    if (!sessions.has(headers["mcp-session-id"])) return refusal(404, -32001, "Session not found");
    if (id === undefined) return { status: 202 };
    if (method === "tools/list") return event({ id, result: { tools: listTools() } });
    if (method === "tools/call") return event({ id, ...callTool(params) });
    return event({ id, error: { code: -32601, message: `Method '${method}' is not available.` } });
  }

  const server = await startServer(answer);
  return {
    ...server,
    env: { MICROSOFT_LEARN_URL: server.url + PATH },
    behaviour,
    expireSessions: () => sessions.clear(),
  };
}
