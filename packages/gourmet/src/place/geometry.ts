export interface Point {
  lat: number;
  lng: number;
}

const METRES_PER_DEGREE = 111_195;

/** Treats the ground as flat, which is exact enough over the few kilometres that matter here. */
export function metresBetween(a: Point, b: Point): number {
  const narrowing = Math.cos(((a.lat + b.lat) / 2) * (Math.PI / 180));
  return METRES_PER_DEGREE * Math.hypot(a.lat - b.lat, (a.lng - b.lng) * narrowing);
}

export const isPlaced = <Item extends Partial<Point>>(item: Item): item is Item & Point =>
  item.lat !== undefined && item.lng !== undefined;

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

export const medianPoint = (points: Point[]): Point => ({
  lat: Number(median(points.map(({ lat }) => lat)).toFixed(6)),
  lng: Number(median(points.map(({ lng }) => lng)).toFixed(6)),
});

/** Groups points that are joined by steps of at most `gap` metres. The largest group comes first. */
export function clusters<Item extends Point>(points: Item[], gap: number): Item[][] {
  const left = new Set(points);
  const groups: Item[][] = [];
  for (const seed of left) {
    left.delete(seed);
    const group = [seed];
    for (const member of group) {
      for (const other of left)
        if (metresBetween(member, other) <= gap && left.delete(other)) group.push(other);
    }
    groups.push(group);
  }
  return groups.sort((a, b) => b.length - a.length);
}
