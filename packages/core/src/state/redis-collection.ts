// A collection in Redis is a hash of its items, a sorted set by rank and another by time.
import type { Redis } from "iovalkey";
import { createBatcher } from "../async/in-order.js";
import type { Change, Collection, Item, UpdateOptions } from "../define/collection.js";
import { getOrInsert } from "../maps.js";
import type { RedisConnection } from "./redis-connection.js";

/** Redis does one thing at a time, so no command may take it long. */
const CHUNK = { write: 500, search: 10_000 };

// Each key has seven arguments: the key, its old and new JSON, its old and new member among the ranks, its rank and
// its time. An item that stays is written again: its first write may not be durable yet, and Redis waits only for ours.
const COMPARE_AND_SET = `
local conflicts = {}
for i = 1, #ARGV, 7 do
  local key, old, new, oldMember, member, rank, at = unpack(ARGV, i, i + 6)
  if (redis.call('HGET', KEYS[1], key) or '') ~= old then
    conflicts[#conflicts + 1] = key
  else
    if new == '' then redis.call('HDEL', KEYS[1], key) else redis.call('HSET', KEYS[1], key, new) end
    redis.call('ZREM', KEYS[2], oldMember)
    if rank ~= '' then redis.call('ZADD', KEYS[2], rank, member) end
    if at == '' then redis.call('ZREM', KEYS[3], key) else redis.call('ZADD', KEYS[3], at, key) end
  end
end
return conflicts`;

// Counts the matches between two positions, and gives those after the first ARGV[4], up to ARGV[5] of them.
const SEARCH = `
local count, found = 0, {}
local skip, limit = tonumber(ARGV[4]), tonumber(ARGV[5])
for _, member in ipairs(redis.call('ZREVRANGE', KEYS[1], ARGV[1], ARGV[2])) do
  if string.find(member, ARGV[3], string.find(member, '\\t', 1, true) + 1, true) then
    count = count + 1
    if count > skip and #found < limit then found[#found + 1] = member end
  end
end
return { count, found }`;

/** A member holds the text as well, so that a search need not open the items. */
const memberOf = (key: string, item: Item<unknown> | undefined) =>
  `${JSON.stringify(key)}\t${item?.text ?? ""}`;
const keyOf = (member: string) => JSON.parse(member.slice(0, member.indexOf("\t"))) as string;

export type DurableWrite = (write: (redis: Redis) => Promise<unknown>) => Promise<void>;

export function createRedisCollection<Value>(
  name: string,
  reader: RedisConnection,
  writer: RedisConnection,
  writeDurably: DurableWrite,
): Collection<Value> {
  const [items, ranks, times] = ["items", "ranks", "times"].map(
    (part) => `collection:v1:{${name}}:${part}`,
  ) as [string, string, string];
  const parse = (json: string | null | undefined) => (json ? (JSON.parse(json) as Item<Value>) : undefined);

  async function compareAndSet(redis: Redis, keys: string[], change: Change<Value>): Promise<void> {
    const stored = await redis.hmget(items, ...keys);
    const values = keys.flatMap((key, index) => {
      const old = parse(stored[index]);
      const oldMember = memberOf(key, old);
      const item = change(old, key);
      const json = item ? JSON.stringify(item) : "";
      return [
        key,
        stored[index] ?? "",
        json,
        oldMember,
        memberOf(key, item),
        item?.rank ?? "",
        item?.at ?? "",
      ];
    });
    const conflicts = (await redis.eval(COMPARE_AND_SET, 3, items, ranks, times, ...values)) as string[];
    if (conflicts.length > 0) await compareAndSet(redis, conflicts, change);
  }

  /** This process's own changes to one key are applied in turn, so that they do not conflict with one another. */
  let pending = new Map<string, Change<Value>[]>();
  async function flush(redis: Redis): Promise<void> {
    const changes = pending;
    pending = new Map();
    const inTurn: Change<Value> = (old, key) =>
      (changes.get(key) ?? []).reduce((item, change) => change(item, key), old);
    const keys = [...changes.keys()];
    for (let start = 0; start < keys.length; start += CHUNK.write)
      await compareAndSet(redis, keys.slice(start, start + CHUNK.write), inTurn);
  }

  async function get(keys: string[]) {
    if (keys.length === 0) return [];
    return (await reader.use((redis) => redis.hmget(items, ...keys))).map((json) => parse(json)?.value);
  }

  async function update(keys: string[], change: Change<Value>, options?: UpdateOptions): Promise<void> {
    const write = (commands: (redis: Redis) => Promise<void>) =>
      options?.rebuildable ? writer.use(commands) : writeDurably(commands);
    for (let start = 0; start < keys.length; start += CHUNK.write * 4) {
      const some = new Set(keys.slice(start, start + CHUNK.write * 4));
      await write(async (redis) => {
        for (const key of some) getOrInsert(pending, key, () => []).push(change);
        await flushTogether(redis);
      });
    }
  }
  const flushTogether = createBatcher<Redis>(async ([redis]) => redis && flush(redis));

  async function search(redis: Redis, listed: number, text: string, offset: number, limit: number) {
    let total = 0;
    const members: string[] = [];
    for (let start = 0; start < listed; start += CHUNK.search) {
      const range = [start, Math.min(listed, start + CHUNK.search) - 1];
      const reply = await redis.eval(
        SEARCH,
        1,
        ranks,
        ...range,
        text,
        offset - total,
        limit - members.length,
      );
      const [count, found] = reply as [number, string[]];
      total += count;
      members.push(...found);
    }
    return { total, members };
  }

  return {
    get,
    update,

    async page({ offset = 0, limit, containing, minRank }) {
      const { total, members } = await reader.use(async (redis) => {
        const listed = await redis.zcount(ranks, minRank ?? "-inf", "+inf");
        if (containing) return search(redis, listed, containing, offset, limit);
        const end = Math.min(listed, offset + limit);
        return { total: listed, members: end > offset ? await redis.zrevrange(ranks, offset, end - 1) : [] };
      });
      const keys = [...new Set(members)].map(keyOf);
      const values = await get(keys);
      return {
        total,
        items: keys.flatMap((key, index) =>
          values[index] === undefined ? [] : [{ key, value: values[index] }],
        ),
      };
    },

    async removeBefore(time) {
      for (;;) {
        const keys = await reader.use((redis) =>
          redis.zrangebyscore(times, "-inf", `(${time}`, "LIMIT", 0, CHUNK.write * 4),
        );
        if (keys.length === 0) return;
        await update(keys, (item) => ((item?.at ?? Infinity) < time ? undefined : item), {
          rebuildable: true,
        });
      }
    },
  };
}
