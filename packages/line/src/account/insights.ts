import { type HttpClient, ToolError, z } from "@kumiki/core/toolset";
import * as replies from "../replies.js";

const HOUR_MS = 3_600_000;
/** Each insight may be asked for 60 times an hour, and changes once a day. */
const cacheMs = 10 * 60_000;

const NOT_READY = "LINE has no figures for this day, which does not mean zero. Counting takes about a day.";
const CUMULATIVE =
  "`followers` counts everyone who ever added the account, and does not fall when they block it.";
const UNAVAILABLE = "LINE gives demographics only for a reach of 20 or more, in Japan, Thailand or Taiwan.";
const SMALL_VALUES = "LINE gives null for a value under 20, and updates these figures for 14 days.";

export interface InsightQuery {
  kind: "deliveries" | "followers" | "demographics" | "broadcast";
  date?: string | undefined;
  request_id?: string | undefined;
}

/** LINE's days are Japan's, whatever the host's zone. */
const daysAgo = (days: number) => new Date(Date.now() + (9 - 24 * days) * HOUR_MS).toISOString().slice(0, 10);

function dateOf(typed: string): string {
  const parts = /^(\d{4})(?:(\d\d)(\d\d)|[-/.年](\d\d?)[-/.月](\d\d?)日?)$/.exec(
    typed.normalize("NFKC").trim(),
  );
  const date = (parts?.slice(1).filter(Boolean) ?? []).map((part) => part.padStart(2, "0")).join("-");
  if (z.iso.date().safeParse(date).success) return date;
  throw new ToolError(`"${typed}" is not a date.`, { advice: `Write it like ${daysAgo(1)}.` });
}

const dailyFigures = (api: HttpClient, name: string, date: string, signal: AbortSignal) =>
  api.get(`/v2/bot/insight/${name}`, {
    query: { date: date.replaceAll("-", "") },
    schema: replies.daily,
    cacheMs,
    signal,
  });

export async function insightsOf(
  api: HttpClient,
  { kind, date, request_id }: InsightQuery,
  signal: AbortSignal,
) {
  if (kind === "demographics") {
    const shares = await api.get("/v2/bot/insight/demographic", {
      schema: replies.demographics,
      cacheMs,
      signal,
    });
    return shares.available ? shares : { available: false, note: UNAVAILABLE };
  }
  if (kind === "broadcast") {
    if (!request_id) {
      throw new ToolError("request_id is needed.", { advice: "line_broadcast with all: true returns it." });
    }
    const request = {
      query: { requestId: request_id.trim() },
      schema: replies.interactions,
      cacheMs,
      signal,
    };
    return { ...(await api.get("/v2/bot/insight/message/event", request)), note: SMALL_VALUES };
  }
  const day = date ? dateOf(date) : daysAgo(1);
  const figures = await dailyFigures(api, kind === "followers" ? kind : "message/delivery", day, signal);
  if (figures.status !== "ready") return { date: day, status: figures.status, note: NOT_READY };
  return { date: day, ...figures, ...(kind === "followers" && { note: CUMULATIVE }) };
}

/** About how many people a message to every friend reaches, by the latest day that LINE has counted. */
export async function friendCountOf(api: HttpClient, signal: AbortSignal): Promise<number | undefined> {
  for (const days of [1, 2]) {
    const { followers, blocks } = await dailyFigures(api, "followers", daysAgo(days), signal);
    if (followers != null) return followers - (blocks ?? 0);
  }
  return undefined;
}
