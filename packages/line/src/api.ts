import { createHttpClient, type HttpClient, UpstreamError } from "@kumiki/core/toolset";
import { diagnose } from "./diagnose.js";
import * as replies from "./replies.js";
import { API_ORIGIN, type Settings } from "./settings.js";

export interface LineHosts {
  api: HttpClient;
  /** Takes rich-menu images, and gives customers' files. */
  data: HttpClient;
  /** The same as `api`, with connections of its own so that slow name lookups never hold up a send. */
  profiles: HttpClient;
}

export function connect({ channelAccessToken, apiUrl }: Settings): LineHosts {
  const client = (baseUrl: string) =>
    createHttpClient({
      service: "LINE",
      baseUrl,
      headers: { authorization: `Bearer ${channelAccessToken}` },
      sameOriginOnly: true,
      diagnose,
    });
  return {
    api: client(apiUrl),
    profiles: client(apiUrl),
    data: client(apiUrl === API_ORIGIN ? "https://api-data.line.me" : apiUrl),
  };
}

/** For a write whose repetition changes nothing more, so that it is retried like one with a key. */
export const repeatable = (signal: AbortSignal) =>
  ({ kind: "keyed-write", schema: replies.done, signal }) as const;

export const hasStatus = (error: unknown, status: number): error is UpstreamError =>
  error instanceof UpstreamError && error.status === status;

/** For `catch`: says what a status, or any of several, means at one endpoint. */
export const adviseOn =
  (statuses: number | number[], advice: string) =>
  (error: unknown): never => {
    if (!(error instanceof UpstreamError)) throw error;
    const { message, status = 0, outcomeUnknown } = error;
    throw [statuses].flat().includes(status)
      ? new UpstreamError(message, { status, advice, outcomeUnknown })
      : error;
  };
