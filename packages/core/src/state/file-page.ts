import { closeSync, fstatSync, readSync } from "node:fs";
import { setImmediate as yieldTurn } from "node:timers/promises";
import { createSequence } from "../async/in-order.js";
import type { Item, Page, PageQuery } from "../define/collection.js";
import { findItem, type Header, HEADER_BYTES, parse, parseHeader } from "./shard-format.js";
import { openLatest } from "./versioned-file.js";

/** Writes get a turn after this many shards. */
const SHARDS_A_TURN = 16;

let scratch = Buffer.alloc(0);

/** The bytes last only until the next read. A page reads many megabytes, and fresh memory is the dearest part of that. */
export function readAt(fd: number, position: number, length: number): Buffer {
  if (scratch.length < length) scratch = Buffer.allocUnsafe(length * 2);
  return scratch.subarray(0, readSync(fd, scratch, 0, length, position));
}

export const readHeader = (fd: number): Header =>
  parseHeader(readAt(fd, 0, HEADER_BYTES), fstatSync(fd).size);

/** The ranks of a shard's listed items, with -Infinity for those that do not match. */
function readRanks(fd: number, { containing, minRank = -Infinity }: PageQuery) {
  const [, ranksBytes, textsBytes, keysBytes] = readHeader(fd);
  const keys = () => parse<string[]>(readAt(fd, HEADER_BYTES + ranksBytes + textsBytes, keysBytes));
  // Text is compared byte for byte, which spares decoding it.
  const wanted = containing && Buffer.from(containing).toString("latin1");
  let texts: string[] = [];
  if (wanted) {
    const json = readAt(fd, HEADER_BYTES + ranksBytes, textsBytes).toString("latin1");
    if (!json.includes(JSON.stringify(wanted).slice(1, -1))) return { fd, keys, ranks: [] };
    texts = parse(json);
  }
  const ranks = parse<number[]>(readAt(fd, HEADER_BYTES, ranksBytes));
  for (let index = 0; index < ranks.length; index++) {
    if ((ranks[index] ?? 0) < minRank || (wanted && !texts[index]?.includes(wanted)))
      ranks[index] = -Infinity;
  }
  return { fd, keys, ranks };
}

type Ranked = ReturnType<typeof readRanks>;

/** The positions, in each shard, of the items that are on the page. */
function choose(shards: Ranked[], { offset = 0, limit }: PageQuery) {
  const all = new Float64Array(shards.reduce((sum, { ranks }) => sum + ranks.length, 0));
  let filled = 0;
  for (const { ranks } of shards) all.set(ranks, (filled += ranks.length) - ranks.length);
  all.sort().reverse();
  const total = all.at(-1) === -Infinity ? all.indexOf(-Infinity) : all.length;
  const wanted = all.subarray(offset, Math.min(total, offset + limit));
  const [highest, lowest] = [wanted[0], wanted.at(-1)];
  if (highest === undefined || lowest === undefined) return { total, chosen: [] };

  // A page may begin or end among items of equal rank. They are dealt to pages in the order of their shards.
  let toSkip = offset - all.indexOf(highest);
  let lowestLeft = wanted.length - wanted.indexOf(lowest);
  const chosen = shards.map((shard) => {
    const positions: number[] = [];
    for (let index = 0; index < shard.ranks.length; index++) {
      const rank = shard.ranks[index] ?? 0;
      if (rank > highest || rank < lowest || (rank === highest && toSkip-- > 0)) continue;
      if (rank > lowest || lowestLeft-- > 0) positions.push(index);
    }
    return { ...shard, positions };
  });
  return { total, chosen: chosen.filter(({ positions }) => positions.length > 0) };
}

async function readPageNow<Value>(folders: string[], query: PageQuery): Promise<Page<Value>> {
  const fds: number[] = [];
  try {
    const shards: Ranked[] = [];
    for (const folder of folders) {
      const file = openLatest(folder);
      if (!file) continue;
      if (fds.push(file.fd) % SHARDS_A_TURN === 0) await yieldTurn();
      shards.push(readRanks(file.fd, query));
    }
    const { total, chosen } = choose(shards, query);
    const items: { key: string; rank: number; value: Value }[] = [];
    for (const [turn, { fd, keys, ranks, positions }] of chosen.entries()) {
      if (turn % SHARDS_A_TURN === 0) await yieldTurn();
      const [names, bytes] = [keys(), readAt(fd, 0, fstatSync(fd).size)];
      for (const position of positions) {
        const key = names[position] ?? "";
        const { value } = parse<Item<Value>>(findItem(bytes, key) ?? "");
        items.push({ key, rank: ranks[position] ?? 0, value });
      }
    }
    items.sort((a, b) => b.rank - a.rank || (a.key < b.key ? 1 : -1));
    return { total, items: items.map(({ key, value }) => ({ key, value })) };
  } finally {
    for (const fd of fds) closeSync(fd);
  }
}

const inOrder = createSequence();

/** A page holds every shard open, so that a writer cannot change one halfway. Hence one page is read at a time. */
export const readPage = <Value>(folders: string[], query: PageQuery): Promise<Page<Value>> =>
  inOrder(() => readPageNow<Value>(folders, query));
