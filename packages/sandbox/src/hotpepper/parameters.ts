/** A failure that the service reports inside HTTP 200. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly code = 3000,
  ) {
    super(message);
  }
}

/** A parameter's values, repeated or comma-joined. Those beyond `cap` are dropped without a word. */
export const valuesOf = (query: URLSearchParams, name: string, cap?: number): string[] =>
  query
    .getAll(name)
    .flatMap((value) => value.split(","))
    .filter(Boolean)
    .slice(0, cap);

export function integerOf(query: URLSearchParams, name: string, fallback: number, max = Infinity): number {
  const text = query.get(name);
  if (text === null) return fallback;
  if (!/^[1-9]\d*$/.test(text) || Number(text) > max) throw new Refusal(`${name}の値が不正です`);
  return Number(text);
}

const CODE_CAPS: Record<string, number> = {
  service_area: 3,
  large_area: 3,
  middle_area: 5,
  small_area: 5,
  budget: 2,
  code: 2,
  id: 20,
};

/** Whether one of a row's codes is among those that the parameter asks for, if it asks at all. */
export function codeFilter(query: URLSearchParams, name: string): (...codes: unknown[]) => boolean {
  const wanted: unknown[] = valuesOf(query, name, CODE_CAPS[name]);
  return (...codes) => wanted.length === 0 || codes.some((code) => wanted.includes(code));
}

export function page(name: string, rows: unknown[], query: URLSearchParams, usual: number, max?: number) {
  const start = integerOf(query, "start", 1);
  const shown = rows.slice(start - 1, start - 1 + integerOf(query, "count", usual, max));
  return {
    results_available: rows.length,
    results_returned: String(shown.length),
    results_start: start,
    [name]: shown,
  };
}
