import { createHttpClient, type HttpClient, UpstreamError } from "@kumiki/core/toolset";
import { diagnose } from "./diagnose.js";
import type { Settings } from "./settings.js";

export interface LineHosts {
  api: HttpClient;
  /** Takes rich-menu images. */
  data: HttpClient;
}

export function connect({ channelAccessToken, apiUrl }: Settings): LineHosts {
  const client = (host: string) =>
    createHttpClient({
      service: "LINE",
      baseUrl: apiUrl ?? host,
      headers: { authorization: `Bearer ${channelAccessToken}` },
      sameOriginOnly: true,
      diagnose,
    });
  return { api: client("https://api.line.me"), data: client("https://api-data.line.me") };
}

export const hasStatus = (error: unknown, status: number): error is UpstreamError =>
  error instanceof UpstreamError && error.status === status;

/** For `catch`: says what a status means at one endpoint. */
export const adviseOn =
  (status: number, advice: string) =>
  (error: unknown): never => {
    throw hasStatus(error, status) ? new UpstreamError(error.message, { status, advice }) : error;
  };
