import { distance } from "fastest-levenshtein";

const fold = (name: string) => name.slice(0, 200).normalize("NFKC").toLowerCase();

/** The candidates most like a mistyped name, best first. Unlike ones are left out. */
export function nearest(name: string, candidates: Iterable<string>, count = 3): string[] {
  const wanted = fold(name);
  return Array.from(candidates, (candidate) => {
    const folded = fold(candidate);
    const unlikeness = distance(wanted, folded) / Math.max(wanted.length, folded.length, 1);
    const overlaps = folded.includes(wanted) || wanted.includes(folded);
    return { candidate, unlikeness: overlaps ? unlikeness / 2 : unlikeness };
  })
    .filter(({ unlikeness }) => unlikeness <= 0.5)
    .sort((a, b) => a.unlikeness - b.unlikeness)
    .slice(0, count)
    .map(({ candidate }) => candidate);
}

/** A sentence to add to an error, after a space. It is empty if no candidate is like the name. */
export function didYouMean(name: string, candidates: Iterable<string>): string {
  const similar = nearest(name, candidates);
  return similar.length > 0 ? ` Did you mean ${similar.join(" or ")}?` : "";
}
