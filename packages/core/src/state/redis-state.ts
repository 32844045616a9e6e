import { createBatcher } from "../async/in-order.js";
import type { RecordEntry } from "../define/toolset.js";
import type { DurableWrite } from "./redis-collection.js";
import { connectRedis, type RedisConnection } from "./redis-connection.js";
import { DURABLE_WITHIN_MS, durabilityOf } from "./redis-durability.js";
import { createRedisPending, createRedisStore } from "./redis-store.js";
import { collectionsBy, type SharedState } from "./shared-state.js";

const TIMEOUT_MS = 1000;
/** After a failure, counting stays local for this long, so that reads do not each wait for a dead server. */
const REST_MS = 3000;

const COUNT = `local n = redis.call('INCR', KEYS[1]) if n == 1 then redis.call('PEXPIRE', KEYS[1], ARGV[1]) end return n`;

// A restart or a failover can bring back a token that was used. So a token holds the id of the Redis process that
// stored it, and is good only while that process answers.
const RUN_ID = `
local info = redis.pcall('INFO', 'server')
local run = type(info) == 'string' and string.match(info, 'run_id:(%x+)') or ''`;
const PUT_TOKEN = `${RUN_ID} redis.call('SET', KEYS[1], run, 'PX', ARGV[1])`;
const TAKE_TOKEN = `${RUN_ID} return redis.call('GET', KEYS[1]) == run and redis.call('DEL', KEYS[1])`;

// An unchanged value is written again too. Its first write may not be durable yet, and Redis only lets a connection
// wait for its own writes.
const PUT_LATEST = `
for i = 1, #ARGV, 3 do
  local old = redis.call('HGET', KEYS[1], ARGV[i])
  if not old or tonumber(string.match(old, '^{"at":([^,}]+)')) < tonumber(ARGV[i + 1]) then
    redis.call('HSET', KEYS[1], ARGV[i], ARGV[i + 2])
  else
    redis.call('HSET', KEYS[1], ARGV[i], old)
  end
end`;

/** Runs writes in batches, each of which waits once for the disk. */
const createDurableWriter = (connection: RedisConnection): DurableWrite =>
  createBatcher((writes) =>
    connection.use(async (redis) => {
      const durable = await durabilityOf(redis);
      await Promise.all(writes.map((write) => write(redis)));
      await durable();
    }),
  );

/** In many short commands, since one long one would hold up every other client. */
async function readRecords(connection: RedisConnection, hash: string): Promise<RecordEntry[]> {
  const entries = new Map<string, RecordEntry>();
  let cursor = "0";
  do {
    const [next, fields] = await connection.use((redis) => redis.hscan(hash, cursor, "COUNT", 2000));
    for (const json of fields.filter((_field, index) => index % 2 === 1)) {
      const entry = JSON.parse(json) as RecordEntry;
      entries.set(entry.key, entry);
    }
    cursor = next;
  } while (cursor !== "0");
  return [...entries.values()];
}

/** State in Redis or Valkey. While that is down, counting falls back to `local` and everything else fails. */
export function createRedisState(
  url: string,
  local: SharedState,
  log: (message: string) => void,
): SharedState {
  const quick = connectRedis(url, TIMEOUT_MS, log);
  // Waiting for the disk blocks a connection, which must not be the one that counts every request.
  const writer = connectRedis(url, DURABLE_WITHIN_MS + TIMEOUT_MS);
  const writeDurably = createDurableWriter(writer);
  let restUntil = 0;

  return {
    tokens: {
      async put(key, ttlMs) {
        await quick.use((redis) => redis.eval(PUT_TOKEN, 1, `token:${key}`, ttlMs));
      },
      take: async (key) => (await quick.use((redis) => redis.eval(TAKE_TOKEN, 1, `token:${key}`))) === 1,
    },
    store: createRedisStore(quick),
    pending: createRedisPending(quick),
    async count(key, windowMs) {
      if (Date.now() < restUntil) return local.count(key, windowMs);
      const window = Math.floor(Date.now() / windowMs);
      return quick
        .use((redis) => redis.eval(COUNT, 1, `count:${window}:${key}`, windowMs))
        .then(Number, () => {
          restUntil = Date.now() + REST_MS;
          return local.count(key, windowMs);
        });
    },
    records: (name) => ({
      put(entries) {
        const values = entries.flatMap(({ key, at, value }) => [key, at, JSON.stringify({ at, key, value })]);
        return writeDurably((redis) => redis.eval(PUT_LATEST, 1, `records:v1:${name}`, ...values));
      },
      all: () => readRecords(quick, `records:v1:${name}`),
    }),
    collection: collectionsBy(async (name) =>
      (await import("./redis-collection.js")).createRedisCollection(name, quick, writer, writeDurably),
    ),
    async checkDurable() {
      await quick.use(durabilityOf);
    },
    async close() {
      await Promise.all([quick.close(), writer.close()]);
    },
  };
}
