import { z } from "zod";
import { UpstreamError, type UpstreamErrorOptions } from "../../errors.js";
import { statusFailure, bodyFailure } from "../../http-client/failures.js";
import type { HttpReply } from "../../http-client/reply.js";
import { isRecord, stringifyJson } from "../../json/values.js";
import type { Message } from "./stream.js";

/** Parse error, invalid request, unknown method and invalid params: the server did not act. */
const REFUSED_UNREAD = new Set([-32700, -32600, -32601, -32602]);
const ABOUT_SESSION = /session|not initiali[sz]ed|protocol version/i;
const CHECK_ENDPOINT =
  "The operator should check that the URL is a Streamable HTTP endpoint, which often ends in /mcp.";

/** The server read a request and answered it with an error. */
export class RpcError extends UpstreamError {
  /** The JSON-RPC error code, if the answer had one. */
  readonly code: number | undefined;
  readonly sessionExpired: boolean;

  constructor(message: string, options: UpstreamErrorOptions & Pick<RpcError, "code" | "sessionExpired">) {
    super(message, options);
    this.code = options.code;
    this.sessionExpired = options.sessionExpired;
  }
}

const errorReply = z.object({
  error: z.object({ code: z.number(), message: z.string(), data: z.unknown().optional() }),
});

function errorIn(body: unknown): { code: number; explanation: string } | undefined {
  if (!isRecord(body) || !("error" in body)) return undefined;
  const { code, message, data } = errorReply.safeParse(body).data?.error ?? {};
  const detail = data == null ? "" : `: ${stringifyJson(data)}`;
  return code === undefined ? undefined : { code, explanation: `${message} (MCP error ${code}${detail})` };
}

export async function diagnose(reply: HttpReply) {
  if (reply.ok) return undefined;
  const advice = reply.status === 404 || reply.status === 405 ? CHECK_ENDPOINT : undefined;
  return { explanation: errorIn(await reply.json())?.explanation, advice };
}

/** The specification says 404 for an expired session, but many servers answer 400, or an error within 200. */
export async function refusalOf(subject: string, reply: HttpReply, hasSession: boolean): Promise<RpcError> {
  const { what, advice, status } = await statusFailure(reply, await diagnose(reply));
  return new RpcError(`${subject} ${what}`, {
    advice,
    status,
    code: errorIn(await reply.json())?.code,
    sessionExpired: status === 404 ? hasSession : ABOUT_SESSION.test(await reply.text()),
  });
}

/** Explains a successful reply that holds no result. `answer` is absent if the reply held no JSON either. */
export async function failureOf(
  subject: string,
  reply: HttpReply,
  answer: Message | undefined,
  readOnly: boolean,
) {
  const { status } = reply;
  const error = errorIn(answer);
  if (error) {
    const { code, explanation } = error;
    const wasRefused = REFUSED_UNREAD.has(code);
    return new RpcError(`${subject} failed: ${explanation}`, {
      advice: wasRefused ? "Correct the call." : "Try again later.",
      status,
      outcomeUnknown: !readOnly && !wasRefused,
      code,
      sessionExpired: ABOUT_SESSION.test(explanation),
    });
  }
  const { what, advice } =
    reply.mediaType === "text/event-stream" && !answer
      ? { what: "got a stream that ended without an answer", advice: "Try again later." }
      : await bodyFailure(reply, answer && "no JSON-RPC result");
  return new UpstreamError(`${subject} ${what}`, { advice, status, outcomeUnknown: !readOnly });
}
