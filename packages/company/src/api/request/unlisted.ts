const NAMES_SHOWN = 12;

/**
 * Most servers drop a field that they do not take, and answer as if all went well. A description can also be
 * incomplete, so such a field is sent, with this warning.
 */
export function unlistedNotes(paths: string[] = []): string[] {
  const names = new Set(paths.map((path) => `body${path.replace(/\[\d+\]/g, "[]")}`));
  if (names.size === 0) return [];
  const shown = [...names].slice(0, NAMES_SHOWN).join(", ");
  return [
    `The API may ignore ${shown}, which its description does not list as input here. Check the effect before you rely on it.`,
  ];
}
