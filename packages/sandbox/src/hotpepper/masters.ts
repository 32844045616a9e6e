import { type Band, type Coded, GENRES, PREFECTURES } from "./codes.js";
import { codeFilter, page } from "./parameters.js";
import { PLACES } from "./places.js";

type Row = Coded & Partial<Record<"large_area" | "middle_area", Coded>>;

const distinct = (rows: Row[]) => [...new Map(rows.map((row) => [row.code, row])).values()];

export function masterTables(bands: Band[]): Map<string, Row[]> {
  const small = PLACES.map(({ areas: { small_area, ...parents } }) => ({ ...parents, ...small_area }));
  return new Map([
    ["genre", GENRES],
    ["budget", bands.map(({ code, name }) => ({ code, name }))],
    ["large_service_area", distinct(PREFECTURES.map((prefecture) => prefecture.large_service_area))],
    ["service_area", PREFECTURES.map(({ service_area, ...rest }) => ({ ...rest, ...service_area }))],
    ["large_area", PREFECTURES],
    ["middle_area", distinct(small.map(({ middle_area, ...rest }) => ({ ...rest, ...middle_area })))],
    ["small_area", small],
  ]);
}

export function searchMaster(name: string, table: Row[], query: URLSearchParams) {
  const isAskedFor = codeFilter(query, name === "genre" ? "code" : name);
  const parent = name === "small_area" ? "middle_area" : "large_area";
  const isUnder = codeFilter(query, parent);
  const rows = table.filter(
    (row) =>
      isAskedFor(row.code) &&
      (!row[parent] || isUnder(row[parent].code)) &&
      row.name.includes(query.get("keyword") ?? ""),
  );
  return page(name, rows, query, rows.length);
}
