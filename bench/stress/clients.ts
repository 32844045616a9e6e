// Clients that can send anything at all, and that inspect whatever comes back.
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { Pool } from "undici";
import { HTTP_ENV } from "../lib/http-server.js";
import { type Arguments, confirming } from "../lib/sample-calls.js";
import { launch, type Subject } from "./subject.js";
import { count, inspect, patiently } from "./tally.js";

const RESULT_LIMIT = 20_000;
const CLIENT = { name: "stress", version: "0" };
export const OPENING = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: CLIENT };
export const ENVELOPE = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientInfo": CLIENT,
  "io.modelcontextprotocol/clientCapabilities": {},
};

type Pieces = Iterable<string | Buffer>;

export interface Answer {
  id?: unknown;
  result?: { content?: { text?: string }[]; structuredContent?: Arguments; isError?: boolean };
  error?: { message?: string };
}

export interface Outcome {
  ok: boolean;
  text: string;
  structuredContent?: Arguments | undefined;
}

interface Wire {
  /** The app's origin, over HTTP. */
  url?: string;
  /** Sends one message in these pieces. Given its `id`, waits for the answer. */
  send: (pieces: Pieces, id?: string, headers?: Record<string, string>) => Promise<Answer | undefined>;
  /** Lets go of idle connections. */
  rest: () => Promise<void>;
  stop: () => Promise<void>;
}

function parse(text: string): Answer | undefined {
  try {
    return JSON.parse(text) as Answer;
  } catch {
    return undefined;
  }
}

/** An HTTP body, which is JSON, an event stream or neither. */
export const parseAnswer = (text: string): Answer =>
  parse(/^data: (.*)/m.exec(text)?.[1] ?? text) ?? { error: { message: text } };

export function outcomeOf(tool: string, { result, error }: Answer): Outcome {
  const text = result?.content?.[0]?.text ?? error?.message ?? "";
  if (text.length > RESULT_LIMIT) count("broken promises", `${tool} gave ${text.length} characters`);
  return { ok: result !== undefined && !result.isError, text, structuredContent: result?.structuredContent };
}

async function overStdio(subject: Subject): Promise<Wire> {
  const { stdin, stdout } = subject.child;
  const pending = new Map<unknown, (answer?: Answer) => void>();
  let isGone = false;
  void subject.exited.then(() => {
    isGone = true;
    for (const settle of pending.values()) settle();
  });
  createInterface({ input: stdout }).on("line", (line) => {
    const answer = parse(line);
    if (!answer) return count("broken promises", `stdout has more than protocol: ${line}`);
    const settle = pending.get(answer.id);
    if (settle) settle(answer);
    else inspect(line, () => "a malformed line");
    pending.delete(answer.id);
  });
  return {
    async send(pieces, id) {
      if (isGone) return undefined;
      const answer =
        id === undefined ? undefined : new Promise<Answer | undefined>((got) => pending.set(id, got));
      if (Array.isArray(pieces) && pieces.length === 1)
        stdin.write(Buffer.concat([Buffer.from(pieces[0]), Buffer.from("\n")]));
      else {
        for (const piece of pieces)
          await new Promise((written) => stdin.write(piece, () => setImmediate(written)));
        stdin.write("\n");
      }
      return answer;
    },
    rest: () => Promise.resolve(),
    stop: () => subject.stop(),
  };
}

async function overHttp(subject: Subject): Promise<Wire> {
  const url = await subject.logged(/listening on (\S+)\/mcp/);
  if (!url) throw new Error(`The app did not start: ${subject.log()}`);
  let pool = new Pool(url);
  const common = {
    authorization: `Bearer ${HTTP_ENV.KUMIKI_HTTP_TOKEN}`,
    accept: "application/json, text/event-stream",
    "content-type": "application/json",
  };
  return {
    url,
    async send(pieces, _id, { path = "/mcp", ...headers } = {}) {
      const body =
        Array.isArray(pieces) && pieces.length === 1 ? (pieces[0] as string) : Readable.from(pieces);
      const text = await pool
        .request({ method: "POST", path, headers: { ...common, ...headers }, body })
        .then((reply) => reply.body.text())
        .catch((error: Error) => `The connection closed: ${error.message}`);
      return parseAnswer(text);
    },
    async rest() {
      await pool.destroy();
      pool = new Pool(url);
    },
    stop: () => pool.destroy().then(() => subject.stop("SIGTERM")),
  };
}

export const TRANSPORTS = ["stdio", "HTTP"] as const;

/** `modern` speaks revision 2026-07-28. */
export async function connect(
  transport: (typeof TRANSPORTS)[number],
  env: Record<string, string>,
  { args = [] as string[], modern = false, port = 0 } = {},
) {
  const subject =
    transport === "stdio"
      ? launch(env, args)
      : launch({ ...HTTP_ENV, ...env }, [...args, "--http", String(port)]);
  const wire = await (transport === "stdio" ? overStdio : overHttp)(subject);
  let lastId = 0;

  async function send(cause: () => string, ...message: Parameters<Wire["send"]>): Promise<Answer> {
    const answer = (await patiently(wire.send(...message), cause)) ?? {};
    inspect(JSON.stringify(answer), cause);
    return answer;
  }

  function request(method: string, params: Arguments = {}, token?: string): Promise<Answer> {
    const id = `request ${++lastId}`;
    const message = JSON.stringify({
      jsonrpc: "2.0",
      id,
      method,
      params: { ...params, ...(modern && { _meta: ENVELOPE }) },
    });
    const routing = {
      "mcp-protocol-version": "2026-07-28",
      "mcp-method": method,
      "mcp-name": String(params.name ?? params.uri),
    };
    const headers = { ...(modern && routing), ...(token && { authorization: `Bearer ${token}` }) };
    return send(() => `${transport} ${JSON.stringify(params)}`, [message], id, headers);
  }

  /** Over HTTP, a `token` makes it someone else's call. */
  const call = (name: string, given: Arguments, token?: string): Promise<Outcome> =>
    confirming(given, async (each) =>
      outcomeOf(name, await request("tools/call", { name, arguments: each }, token)),
    );

  await request(modern ? "tools/list" : "initialize", modern ? {} : OPENING);
  return { ...wire, transport, subject, send, request, call };
}

export type Client = Awaited<ReturnType<typeof connect>>;
