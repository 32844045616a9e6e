import { takeFitting } from "@kumiki/core/toolset";

const LONGEST = 1500;

/** Names to choose from, as many as suit an error message. */
export function listing(names: string[]): string {
  const shown = takeFitting(names, LONGEST);
  const rest = shown.length < names.length ? ` and ${names.length - shown.length} more` : "";
  return shown.map((name) => `"${name}"`).join(", ") + rest;
}
