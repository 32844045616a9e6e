import { getOrInsert, serverZone } from "@kumiki/core/internal";

const OFFSET = /^([+-])(\d\d):(\d\d)$/;

export const UTC = "+00:00";

/** DuckDB reads UTC+05:30 as UTC+05, but has GMT+05:30 right. */
export const zoneForDuckDb = (zone: string): string => (OFFSET.test(zone) ? `GMT${zone}` : zone);

export function secondsOf(offset: string): number {
  const [hours = 0, minutes = 0, seconds = 0] = offset.slice(1).split(":").map(Number);
  return (offset.startsWith("-") ? -1 : 1) * (hours * 3600 + minutes * 60 + seconds);
}

/** Gives a zone's offset, such as +09:00, at a time on the `Date.now()` clock. */
export function offsetsOf(zone: string): (time: number) => string {
  if (OFFSET.test(zone)) return () => zone;
  const format = new Intl.DateTimeFormat("en", { timeZone: zone, timeZoneName: "longOffset" });
  const ask = (time: number) => format.format(time).split("GMT")[1] || UTC;
  // Asking is slow, and on most days the answer does not change.
  const days = new Map<number, string>();
  const atStartOf = (day: number) => getOrInsert(days, day, () => ask(day * 864e5));
  return (time) => {
    const day = Math.floor(time / 864e5);
    const offset = atStartOf(day);
    return offset === atStartOf(day + 1) ? offset : ask(time);
  };
}

/** The zone in which a query reads times: that of its tables, where UTC gives way to a local one. */
export function chooseZone(tables: { zone?: string | undefined }[]): string {
  const zones = tables.flatMap(({ zone }) => zone ?? []);
  return zones.find((zone) => zone !== UTC) ?? zones[0] ?? serverZone();
}
