export function percentile(values: number[], share: number): number {
  return (
    values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ??
    Number.NaN
  );
}

export const median = (values: number[]): number => percentile(values, 0.5);

/** Milliseconds. */
export async function timed(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Lets the contenders take turns, so that a busy moment costs them alike. Gives each figure's median. */
export async function interleave<Name extends string, Figure extends string>(
  contenders: Record<Name, () => Promise<Record<Figure, number>>>,
  rounds: number,
): Promise<Record<Name, Record<Figure, number>>> {
  const names = Object.keys(contenders) as Name[];
  const runs = new Map(names.map((name) => [name, [] as Record<Figure, number>[]]));
  for (let round = 0; round < rounds; round++) {
    for (const name of names) runs.get(name)?.push(await contenders[name]());
  }
  const medians = (all: Record<Figure, number>[]) =>
    Object.fromEntries(
      Object.keys(all[0] ?? {}).map((figure) => [figure, median(all.map((run) => run[figure as Figure]))]),
    );
  return Object.fromEntries(Array.from(runs, ([name, all]) => [name, medians(all)])) as Record<
    Name,
    Record<Figure, number>
  >;
}

/** Makes `total` calls with `inFlight` at a time, and gives the calls a second. */
export async function throughput(
  total: number,
  inFlight: number,
  call: (index: number) => Promise<unknown>,
): Promise<number> {
  let next = 0;
  const worker = async () => {
    while (next < total) await call(next++);
  };
  return total / ((await timed(() => Promise.all(Array.from({ length: inFlight }, worker)))) / 1000);
}
