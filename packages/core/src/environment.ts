export type Environment = Record<string, string | undefined>;

/** Clients pass an unset variable on as an empty string, or as its literal `${…}` placeholder. */
export function valueIfSet(value: string | undefined): string | undefined {
  const trimmed = value?.trim();
  return !trimmed || /^\$\{[^}]*\}$/.test(trimmed) ? undefined : trimmed;
}
