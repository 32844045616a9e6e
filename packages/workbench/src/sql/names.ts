export const quoteName = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/** Any other name needs quotes, and so does a keyword. */
export const isWord = (name: string): boolean => /^[\p{L}_][\p{L}\p{M}\p{N}_・]*$/u.test(name);

export const quoteText = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/** Names for a sentence, with a count in place of those that do not fit. */
export function listNames(names: string[], budget = 600): string {
  let size = 0;
  const shown = names.filter((name) => (size += name.length + 2) <= budget);
  return shown.join(", ") + (shown.length < names.length ? ` and ${names.length - shown.length} more` : "");
}
