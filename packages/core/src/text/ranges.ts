/** Ascending whole numbers with each run written as a range: `3-5` and `8`. */
export function toRanges(numbers: number[]): string[] {
  const starts = numbers.filter((number, at) => numbers[at - 1] !== number - 1);
  const ends = numbers.filter((number, at) => numbers[at + 1] !== number + 1);
  return starts.map((start, at) => (start === ends[at] ? `${start}` : `${start}-${ends[at]}`));
}
