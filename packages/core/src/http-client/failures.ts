import { messageOf } from "../errors.js";
import { decodeText } from "../text/decode.js";
import { type ExchangeError, OversizedReply } from "./exchange.js";
import { type HttpReply, LARGE_REPLY_BYTES } from "./reply.js";

/** A service's own reading of a failed reply. Whatever it leaves out has a default. */
export interface Diagnosis {
  /** The service's explanation, in place of its raw body. */
  explanation?: string | undefined;
  /** What the model or the operator should do next. */
  advice?: string | undefined;
  /** Whether the same request may succeed in a moment. */
  transient?: boolean | undefined;
}

export interface Failure {
  /** Continues a sentence that names the request. */
  what: string;
  advice: string;
  transient: boolean;
  mayHaveActed: boolean;
  status?: number;
  retryAfterMs?: number | undefined;
}

const TRANSIENT_STATUSES = new Set([408, 429, 500, 502, 503, 504]);
const CHECK_URL =
  "The operator should check the service's URL, and any proxy or sign-in page in front of it.";
const ASK_FOR_LESS = "Ask for less at a time.";
const TRY_LATER = "Try again later.";

function adviceFor(status: number): string {
  if (status < 400) return CHECK_URL;
  if (status === 401) return "The operator should check the credential; other arguments will not help.";
  if (status === 403) return "The credential may not do this; the operator can check its permissions.";
  if (status === 404) return "Check the identifier or name that was asked for.";
  if (status === 429) return "Wait before calling again.";
  return status < 500 ? "Correct the arguments and call again." : TRY_LATER;
}

const isWebPage = ({ mediaType, bytes }: HttpReply) =>
  mediaType === "text/html" || /^\s*<(!doctype html|html|head|body|h1)/i.test(bytes.toString("utf8", 0, 200));

async function describeBody(reply: HttpReply): Promise<string> {
  const { bytes, charset } = reply;
  // An error shows only the start of a body, so the rest of a large one is not read.
  const isLarge = bytes.length > LARGE_REPLY_BYTES;
  const json = isLarge ? undefined : await reply.json();
  if (json !== undefined) return JSON.stringify(json);
  const reading = isLarge
    ? decodeText(bytes.subarray(0, LARGE_REPLY_BYTES), charset ?? "utf-8")
    : reply.text();
  const text = (await reading.catch(messageOf)).trim();
  if (!isWebPage(reply)) return text || "an empty body";
  const title = /<(?:title|h1)[^<>]*>([^<]+)/i.exec(text)?.[1]?.trim();
  return title ? `an HTML page titled "${title}"` : "an HTML page";
}

function retryAfterMs({ headers }: HttpReply): number | undefined {
  const value = headers["retry-after"] ?? "";
  const wait = /^\d+(\.\d+)?$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

export async function statusFailure(reply: HttpReply, diagnosis: Diagnosis = {}): Promise<Failure> {
  const { status, headers } = reply;
  const wait = retryAfterMs(reply);
  const redirect =
    status < 400 && headers.location && `a redirect to ${headers.location.replace(/\?.*/, "")}`;
  const explanation = diagnosis.explanation ?? (redirect || (await describeBody(reply)));
  const usualAdvice = wait ? `Try again in ${Math.ceil(wait / 1000)} s.` : adviceFor(status);
  return {
    what: reply.ok ? `failed: ${explanation}` : `failed with HTTP ${status}: ${explanation}`,
    advice: diagnosis.advice ?? usualAdvice,
    transient: diagnosis.transient ?? TRANSIENT_STATUSES.has(status),
    mayHaveActed: status >= 500 || status < 400,
    status,
    retryAfterMs: wait,
  };
}

/** A successful status over a body that cannot be used. Without `issues`, the body is not JSON at all. */
export async function bodyFailure(reply: HttpReply, issues?: string): Promise<Failure> {
  const { status, pastLimit, bytes } = reply;
  const failure = (what: string, advice: string) => ({
    what,
    advice,
    transient: false,
    mayHaveActed: true,
    status,
  });
  if (issues) return failure(`got a reply of an unexpected shape (${issues})`, CHECK_URL);
  if (pastLimit) return failure(`got a reply that cannot be read (${pastLimit})`, ASK_FOR_LESS);
  // Only a web page, or nothing at all, suggests that something other than the service answered.
  const advice = isWebPage(reply) || bytes.length === 0 ? CHECK_URL : "That is what the service sent.";
  return failure(`got HTTP ${status} with something other than JSON: ${await describeBody(reply)}`, advice);
}

export function connectionFailure({ sent, cause }: ExchangeError, origin: string): Failure {
  const failure = (what: string, advice: string, transient = false) => ({
    what,
    advice,
    transient,
    mayHaveActed: sent,
  });
  const { name, code = "" } = (cause ?? {}) as Partial<NodeJS.ErrnoException>;
  const reason = messageOf(cause) || code;
  if (cause instanceof OversizedReply) return failure(`failed: ${reason}`, ASK_FOR_LESS);
  if (name === "TimeoutError") return failure("timed out before a full answer came", TRY_LATER, true);
  if (name === "AbortError") return failure("was cancelled", "Call again if it is still wanted.");
  if (code === "UND_ERR_INVALID_ARG") return failure(`cannot be sent: ${reason}`, "Correct the value.");
  if (/ALERT_(.*CERTIFICATE|UNKNOWN_CA|HANDSHAKE_FAILURE)/.test(code)) {
    const what = `failed: the service refused the TLS connection (${code})`;
    return failure(
      what,
      "The operator should check whether it needs a client certificate, and accepts this one.",
    );
  }
  if (/CERT|SELF_SIGNED|UNABLE_TO_VERIFY/.test(code)) {
    const advice =
      "For a private CA, the operator should point NODE_EXTRA_CA_CERTS, or the instance's own setting for one, at its certificate.";
    return failure(`failed: the TLS certificate was not accepted (${reason})`, advice);
  }
  // Under TLS 1.3, a server that dislikes the client's certificate may just hang up.
  const ifCut = origin.startsWith("https:")
    ? `${TRY_LATER} If it always happens, the operator should check whether the service needs a client certificate.`
    : TRY_LATER;
  return sent
    ? failure(`failed: the connection was cut or the reply was damaged (${reason})`, ifCut, true)
    : failure(
        `failed: the service cannot be reached (${reason})`,
        `${TRY_LATER} ${CHECK_URL}`,
        code !== "ENOTFOUND",
      );
}
