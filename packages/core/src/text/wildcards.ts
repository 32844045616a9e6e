/**
 * Whether `text` matches a pattern, which is given as the `parts` between its wildcards. Each wildcard stands for at
 * least `shortestGap` characters. Unlike a regular expression, this takes linear time.
 */
export function matchesWildcards(parts: string[], text: string, shortestGap = 0): boolean {
  const [first = "", ...others] = parts;
  const last = others.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let at = first.length;
  for (const part of others) {
    const found = text.indexOf(part, at + shortestGap);
    if (found < 0) return false;
    at = found + part.length;
  }
  return text.endsWith(last) && at + shortestGap <= text.length - last.length;
}
