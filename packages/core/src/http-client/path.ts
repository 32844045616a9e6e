import { ToolError } from "../errors.js";

/**
 * A tag for template strings that keeps each value inside one segment of a URL's path, as in `` path`/employees/${id}`
 * ``.
 */
export function path(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  return values.reduce<string>((built, value, index) => {
    // Percent-encoding does not stop servers from resolving these.
    if (value === "" || value === "." || value === "..") {
      throw new ToolError(`"${value}" cannot be used as part of a URL path.`, {
        advice: "Pass a real identifier.",
      });
    }
    return built + encodeText(value) + parts[index + 1];
  }, parts[0] ?? "");
}

const encodeText = (value: QueryValue) => encodeURIComponent(String(value).toWellFormed());

/** One value of a query parameter. */
export type QueryValue = string | number | boolean;
/** Query parameters. An array repeats its parameter, and `undefined` leaves it out. */
export type Query = Record<string, QueryValue | QueryValue[] | undefined>;

/** An array repeats its key, and `undefined` is left out. */
export function encodeQuery(query: Query = {}): string {
  const pairs: string[] = [];
  for (const [name, value] of Object.entries(query)) {
    if (value === undefined) continue;
    for (const item of Array.isArray(value) ? value : [value])
      pairs.push(`${encodeText(name)}=${encodeText(item)}`);
  }
  return pairs.join("&");
}
