import { z } from "@kumiki/core/toolset";
import type { Call } from "../service.js";

const CACHE_MS = 6 * 3_600_000;

const coded = z.object({ code: z.string(), name: z.string() });

export type Coded = z.output<typeof coded>;

/** Returns the loader of one of HotPepper's code tables. */
function table<Name extends string, Row>(name: Name, row: z.ZodType<Row>) {
  const schema = z.object({ results: z.looseRecord(z.literal(name), z.array(row)) });
  return async ({ api, signal }: Call): Promise<Row[]> =>
    (await api.get(`/${name}/v1/`, { signal, schema, cacheMs: CACHE_MS })).results[name];
}

const localArea = coded.extend({ large_area: coded });

export const fetchGenres = table("genre", coded);
export const fetchBudgets = table("budget", coded);
export const fetchPrefectures = table("large_area", coded.extend({ large_service_area: coded.optional() }));
export const fetchMiddleAreas = table("middle_area", localArea);
export const fetchSmallAreas = table("small_area", localArea);
