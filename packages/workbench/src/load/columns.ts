import { serverZone } from "@kumiki/core/internal";
import type { ColumnType } from "@kumiki/core/toolset";
import { offsetsOf, UTC } from "../sql/zones.js";
import { listNames } from "../sql/names.js";
import { foldName } from "../storage/entries.js";
import { Kind, type PlannedColumn, type Profile } from "./profile.js";
import { remarksOnTypes } from "./remarks.js";

/** For a column that has no value at all. */
const DECLARED_TYPES: Record<ColumnType, string> = {
  text: "VARCHAR",
  boolean: "BOOLEAN",
  integer: "BIGINT",
  decimal: "DECIMAL(18,0)",
  float: "DOUBLE",
  date: "DATE",
  time: "TIME",
  timestamp: "TIMESTAMP",
  timestamptz: "TIMESTAMPTZ",
  json: "JSON",
};

const TYPES_OF_KINDS: Record<number, string> = {
  [Kind.boolean]: "BOOLEAN",
  [Kind.date]: "DATE",
  [Kind.time]: "TIME",
  [Kind.timestamp]: "TIMESTAMP",
  [Kind.timestamp | Kind.date]: "TIMESTAMP",
  [Kind.timestamptz]: "TIMESTAMPTZ",
  [Kind.timestamptz | Kind.date]: "TIMESTAMPTZ",
};

const LONGEST_NAME = 200;
const WIDEST_DECIMAL = 38;
/** Money rarely has more digits after the point. Measurements do, and as decimals their products would overflow. */
const FINEST_MONEY = 9;

/** The narrowest type that keeps every digit. */
function numericType({ declared, kinds, digits, scale, isHuge, isLong, quoted }: Profile): string {
  // An API puts a fraction in a string so that it is not taken for a float.
  const isExact = declared === "decimal" || quoted !== undefined;
  const isMeasured = kinds & Kind.notFinite || (scale > FINEST_MONEY && !isExact);
  if (declared === "float" || (isMeasured && !isLong)) return "DOUBLE";
  if (kinds & Kind.notFinite) return "VARCHAR";
  if (scale === 0 && !isHuge && declared !== "decimal") return "BIGINT";
  if (digits + scale <= WIDEST_DECIMAL)
    return `DECIMAL(${digits + scale <= 15 ? 18 : WIDEST_DECIMAL},${scale})`;
  return isLong ? "VARCHAR" : "DOUBLE";
}

function typeOf(profile: Profile): string {
  const kinds = profile.kinds & ~Kind.blank;
  if (kinds === 0 || profile.declared === "text") return DECLARED_TYPES[profile.declared ?? "text"];
  if (!(kinds & Kind.text) && profile.declared === "json") return "JSON";
  if (kinds === Kind.json) return "JSON";
  if ((kinds & ~(Kind.number | Kind.notFinite)) === 0) return numericType(profile);
  return TYPES_OF_KINDS[kinds] ?? "VARCHAR";
}

/** The zone in which the timestamps read as they were written or, failing that, in which most of them do. */
function zoneOf(profiles: Profile[]): string | undefined {
  const seen = profiles.flatMap(({ offsets }) => Object.entries(offsets));
  const counts = new Map<string, number>();
  for (const [offset, { count }] of seen) counts.set(offset, (counts.get(offset) ?? 0) + count);
  if (counts.size <= 1) return seen[0]?.[0];
  // Several offsets are usually one zone's summer and winter.
  const offsetAt = offsetsOf(serverZone());
  const timeOf = (text: string) => Date.parse(text.replace(/(?<=:\d\d(?:\.\d+)?[+-]\d\d)$/, ":00")) || 0;
  if (seen.every(([offset, { last }]) => offsetAt(timeOf(last)) === offset)) return serverZone();
  counts.delete(UTC);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

const tidyName = (name: string) =>
  name
    .slice(0, LONGEST_NAME)
    .toWellFormed()
    .normalize("NFC")
    .replace(/\p{Cc}+/gu, " ")
    .trim();

/** Makes names that SQL can tell apart. Of two that clash, the one that comes first keeps its name. */
export function distinctNames(wanted: string[]): string[] {
  const names = wanted.map((name, index) => tidyName(name) || `column_${index + 1}`);
  const reserved = new Set(names.map(foldName));
  const taken = new Set<string>();
  return names.map((name) => {
    const isTaken = (other: string) =>
      taken.has(foldName(other)) || (other !== name && reserved.has(foldName(other)));
    let free = name;
    for (let number = 2; isTaken(free); number++) free = `${name}_${number}`;
    taken.add(foldName(free));
    return free;
  });
}

export interface Plan {
  columns: PlannedColumn[];
  zone: string | undefined;
  /** What the caller would not expect of the columns. */
  remarks: string[];
}

/** Gives the columns names that SQL can tell apart, and says which of the source's fields had to change. */
function resolveClashes(fields: PlannedColumn[], added: PlannedColumn[]): string[] {
  const claimants = [...fields, ...added];
  const names = distinctNames(claimants.map(({ name }) => name));
  return claimants.flatMap((column, place) => {
    const [wanted, name = wanted] = [column.name, names[place]];
    column.name = name;
    return place < fields.length && /_\d+$/.test(name) && name !== wanted && wanted
      ? [`${column.profile.path.join(".")} is ${name}`]
      : [];
  });
}

/** Names and types the columns of a load, now that all of their values have been seen. */
export function planColumns(profiles: Profile[]): Plan {
  // An object that is sometimes null is only its fields.
  const parents = new Set(profiles.map(({ path }) => JSON.stringify(path.slice(0, -1))));
  const kept = profiles
    .map((profile, index) => ({ profile, index, name: profile.path.join("_"), type: typeOf(profile) }))
    .filter(
      ({ profile }) => profile.kinds !== 0 || !profile.isParent || !parents.has(JSON.stringify(profile.path)),
    );
  const zone = zoneOf(profiles);
  const losesSomething = ({ isFine, offsets }: Profile) =>
    isFine || (!zone?.includes("/") && Object.keys(offsets).some((offset) => offset !== zone));
  const asWritten = (column: PlannedColumn) => ({ ...column, name: `${column.name}_text`, type: "VARCHAR" });
  const times = kept
    .filter(({ type, profile }) => type.startsWith("TIMESTAMP") && losesSomething(profile))
    .map(asWritten);
  const numbers = kept.filter(({ type, profile }) => type !== "VARCHAR" && profile.isGrouped).map(asWritten);
  // Amounts are padded to one length or not at all, so 1.10 beside 1.1 may be a release or a section.
  const mayBeLabels = ({ quoted, scale, isGrouped }: Profile) =>
    quoted?.isPadded && quoted.scale < scale && !isGrouped;
  const labels = kept
    .filter(({ type, profile }) => type !== "VARCHAR" && mayBeLabels(profile))
    .map(asWritten);
  const added = [...times, ...numbers, ...labels];

  // A field of the row itself has the better claim to project_id than the id of its project.
  const byDepth = kept.toSorted((a, b) => a.profile.path.length - b.profile.path.length);
  const renamed = resolveClashes(byDepth, added);
  const whereWritten = (columns: PlannedColumn[]) =>
    `As they were written, they are in ${listNames(
      columns.map(({ name }) => name),
      200,
    )}.`;
  const remarks = [
    renamed.length > 0 && `Some names clashed: ${listNames(renamed, 200)}.`,
    times.length > 0 &&
      `Times are kept to the microsecond${zone ? ` and read in ${zone}` : ""}. ${whereWritten(times)}`,
    numbers.length > 0 &&
      `Numbers such as 1,200 were read with a comma for thousands. ${whereWritten(numbers)}`,
    labels.length > 0 && `Strings such as 1.10 and 1.1 were read as the same number. ${whereWritten(labels)}`,
    ...remarksOnTypes(kept, zone),
  ];
  return {
    columns: [...kept, ...added],
    zone,
    remarks: remarks.filter((remark) => remark !== false),
  };
}
