import { serverZone } from "@kumiki/core/internal";
import type { TimeZones } from "../engine.js";

const HALF_A_YEAR_MS = 182 * 24 * 60 * 60 * 1000;

const offsetOf = (time: Date) => time.toTimeString().replace(/.*GMT([+-]\d\d)(\d\d).*/, "$1:$2");

/**
 * The zone in which the session reads and shows instants. If it is not this server's, a query for a day or a month
 * would be some hours off without any error, so a note says how to convert.
 */
export async function sessionZone(
  zones: TimeZones,
): Promise<{ timeZone: string | undefined; note?: string }> {
  // Two zones can agree in winter and differ in summer.
  const [now, later] = [new Date(), new Date(Date.now() + HALF_A_YEAR_MS)];
  const unixTime = (time: Date) => String(Math.floor(time.getTime() / 1000));
  const found = await zones.offsets(unixTime(now), unixTime(later));
  const timeZone = found[0]?.name;
  const own = [now, later].map((time) => -60 * time.getTimezoneOffset());
  // A server in UTC, as in most containers, tells nothing of where its users are.
  if (own.every((seconds) => seconds === 0) || own.every((seconds, at) => seconds === found[at]?.seconds))
    return { timeZone };

  const zone = serverZone();
  const sql = zones.convertSql(zone, own[0] === own[1] ? offsetOf(now) : undefined);
  return {
    timeZone,
    note:
      `Timestamps that have a time zone are shown, compared with bare dates, and cut to days or months in ${timeZone}. ` +
      `For local time (${zone}), write: ${sql}.`,
  };
}
