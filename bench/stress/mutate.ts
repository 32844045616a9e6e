// Seeded damage to good input. It never makes up a host, so that nothing can be led off loopback.
import { isRecord } from "@kumiki/core/internal";

const FRAGMENTS = [
  "\0\t\n\r \"'`\\/%*?#&=:;,.-+|!@$<>()[]{}、。～：（）　翌駅９ｶﾞ한\u0301\u200d\ufeff\u2028ﷺİß😀".split(""),
  "😀 .. -- /* */ $$ $1 $& %00 %E3 \r\n \n\n ---\n ``` <!-- &#0; &#x110000;".split(" "),
  "__proto__ constructor null -1 99999999999999999999 1e999 24:00".split(" "),
].flat();
const VALUES: unknown[] = [
  [null, true, false, 0, -1, 0.5, 101, 1e-7, 2 ** 31, 2 ** 53 - 1, 1e300],
  ["", " ", ".", "..", "0", "[]", "{}", "toString", "__proto__", "\ud800", "\0"],
  [[], {}, [null], [[]], [{}], [""], { "": "" }, { toString: 0, valueOf: 0, length: 1e9 }],
  [JSON.parse('{"__proto__":{"polluted":true}}')],
].flat();
/** The edges of the sizes, counts and positions that formats allow. */
const NUMBERS = [0, -1, 255, 4095, 16_384, 32_767, 65_535, 1_048_576, 99_999_999, 2 ** 31 - 1, 2 ** 32 - 1];

export function createRandom(seed: number) {
  let state = seed;
  function below(limit: number): number {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return Math.floor(((Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32) * limit);
  }
  const pick = <Item>(items: readonly Item[]) => items[below(items.length)] as Item;
  const oneIn = (odds: number) => below(odds) === 0;

  function text(good: string): string {
    const from = below(good.length + 1);
    const to = from + below(pick([2, 8, 40]));
    const [before, middle, after] = [good.slice(0, from), good.slice(from, to), good.slice(to)];
    // A long run is what makes a careless pattern backtrack.
    const run = (unit: string) =>
      unit.repeat(pick([2, 2, 30, 30, 150, 30_000]) / Math.ceil(unit.length / 4 || 1));
    const damaged = pick([
      () => before + after,
      () => before + pick(FRAGMENTS) + after,
      () => before + pick(FRAGMENTS) + middle + after,
      () => before + run(pick(FRAGMENTS)) + middle + after,
      () => before + run(middle) + after,
      () => (oneIn(2) ? before : after + before),
    ])();
    return oneIn(3) ? text(damaged) : damaged;
  }

  /** Changes one place in a JSON value. */
  function value(good: unknown): unknown {
    if (typeof good === "string" && !oneIn(4)) return text(good);
    if (typeof good !== "object" || good === null || oneIn(12)) return pick(VALUES);
    if (Array.isArray(good))
      return good.length > 0 && !oneIn(8)
        ? ((at) => good.with(at, value(good[at])))(below(good.length))
        : [...(good as unknown[]), pick(VALUES)];
    const key = pick(Object.keys(good)) ?? "";
    const { [key]: field, ...rest } = good as Record<string, unknown>;
    if (oneIn(8)) return oneIn(2) ? rest : { ...rest, [text(key)]: field };
    return { ...good, [key]: value(field) };
  }

  function bytes(good: Buffer): Buffer {
    const damaged = Buffer.from(oneIn(5) ? good.subarray(0, below(good.length)) : good);
    for (let left = pick([1, 1, 3, 20]); left > 0; left--)
      damaged[below(damaged.length)] = pick([0, 255, below(256)]);
    return damaged;
  }

  /** So long a run that time which grows with its square is plain on any machine. */
  function stretched(good: string): string {
    const at = below(good.length);
    const unit = oneIn(3) ? pick(FRAGMENTS) : good.slice(at, at + pick([1, 1, 2, 6]));
    return good.slice(0, at) + unit.repeat(150_000 / (unit.length || 1)) + pick(["", "!"]) + good.slice(at);
  }

  function replaceOne(good: string, pattern: RegExp, change: (match: RegExpExecArray) => string): string {
    const match = pick([...good.matchAll(pattern)]) as RegExpExecArray | undefined;
    return match
      ? good.slice(0, match.index) + change(match) + good.slice(match.index + match[0].length)
      : good;
  }

  /** Keeps XML, RTF and the like well formed, but with an extreme number, or an element repeated or nested. */
  function markup(good: string): string {
    const copies = (piece: string) => Math.min(pick([1, 2, 50, 5000]), Math.floor(200_000 / piece.length));
    const damaged = pick([
      () => replaceOne(good, /(?<=["'>A-Za-z ])\d+(?![\d.:])/g, () => String(pick(NUMBERS))),
      // The same attribute or control word in every place, since sizes multiply.
      () =>
        good.replaceAll(
          pick(good.match(/(?<= )[\w:-]+="?(?=\d)|\\[a-z]+(?=\d)/g) ?? ["\0"]),
          `$&${pick([9, 999, 99_999])}`,
        ),
      () =>
        replaceOne(good, /<([\w:]+)[^<>]*>/g, ({ 0: tag, 1: name, index }) => {
          const end = good.indexOf(`</${name}>`, index);
          const element = tag.endsWith("/>") || end < 0 ? tag : `${good.slice(index, end)}</${name}>`;
          return element.repeat(copies(element)) + tag;
        }),
      () =>
        replaceOne(good, /<([\w:]+)[^<>/]*>/g, ([tag, name]) => {
          const depth = copies(tag);
          return `${tag.repeat(depth)}a${`</${name}>`.repeat(depth)}${tag}`;
        }),
      () =>
        replaceOne(good, /(?<=>)[^<>]+(?=<)|(?<==")[^"]*/g, ([inner]) =>
          pick([text, text, stretched])(inner).replace(/["<&]/g, ""),
        ),
    ])();
    return oneIn(2) ? markup(damaged) : damaged;
  }

  /** Writes extreme numbers over the fields of binary records. Runs of zeros are mostly padding, and are passed over. */
  function fields(good: Buffer): Buffer {
    const damaged = Buffer.from(good);
    const used = [...good.keys()].filter((at) => good[at] !== 0);
    for (let left = pick([1, 2, 4, 12]); left > 0; left--) {
      const number = Uint32Array.of(oneIn(3) ? below(16) : pick(NUMBERS));
      Buffer.from(number.buffer, 0, pick([1, 2, 4])).copy(
        damaged,
        Math.max(0, (pick(used) ?? 0) + below(9) - 4),
      );
    }
    return damaged;
  }

  /** A value of roughly the right shape for a JSON Schema, so that it gets past validation. */
  function fitting(schema: unknown): unknown {
    const {
      type,
      enum: choices,
      items,
      properties,
      required,
      minimum = 0,
      maximum = 2 ** 53 - 1,
    } = isRecord(schema) ? schema : {};
    if (Array.isArray(choices)) return pick(choices);
    if (type === "string") return text(pick(["浜松町", "orders", "runbook", "2027-01-15", "a b"]));
    if (type === "boolean") return oneIn(2);
    if (type === "number" || type === "integer") return pick([minimum, maximum, 1 + below(100)]);
    if (type === "array") return Array.from({ length: pick([0, 1, 2, 6]) }, () => fitting(items));
    if (!isRecord(properties)) return pick(VALUES);
    const chosen = Object.keys(properties).filter((key) => [required].flat().includes(key) || oneIn(3));
    return Object.fromEntries(chosen.map((key) => [key, fitting(properties[key])]));
  }

  return { below, pick, oneIn, text, value, bytes, stretched, markup, fields, fitting };
}

export type Random = ReturnType<typeof createRandom>;
