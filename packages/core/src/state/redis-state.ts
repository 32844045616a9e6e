import { once } from "node:events";
import type { Redis } from "iovalkey";
import type { RecordEntry } from "../define/toolset.js";
import { messageOf, ToolError } from "../errors.js";
import type { SharedState } from "./shared-state.js";

const TIMEOUT_MS = 1000;
/** After a failure, counting stays local for this long, so that reads do not each wait for a dead server. */
const REST_MS = 3000;

const COUNT = `local n = redis.call('INCR', KEYS[1]) if n == 1 then redis.call('PEXPIRE', KEYS[1], ARGV[1]) end return n`;
const PUT_LATEST = `
for i = 1, #ARGV, 3 do
  local old = redis.call('HGET', KEYS[1], ARGV[i])
  if not old or tonumber(string.match(old, '^{"at":([^,}]+)')) < tonumber(ARGV[i + 1]) then
    redis.call('HSET', KEYS[1], ARGV[i], ARGV[i + 2])
  end
end`;

/** State in Redis or Valkey. While that is down, counting falls back to `local` and everything else fails. */
export function createRedisState(
  url: string,
  local: SharedState,
  log: (message: string) => void,
): SharedState {
  let connecting: Promise<Redis> | undefined;
  let problem = "";
  let restUntil = 0;

  async function connect(): Promise<Redis> {
    const { Redis } = (await import("iovalkey")).default;
    const redis = new Redis(url, {
      keyPrefix: "kumiki:",
      commandTimeout: TIMEOUT_MS,
      // A command that was reported as failed must never run later.
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      enableAutoPipelining: true,
      retryStrategy: () => 250,
    });
    redis.on("ready", () => (problem = ""));
    redis.on("error", (error: Error) => {
      if (!problem) log(`Redis is unavailable: ${error.message}`);
      problem = error.message;
    });
    await once(redis, "ready", { signal: AbortSignal.timeout(3 * TIMEOUT_MS) }).catch(() => {});
    return redis;
  }

  async function use<Result>(command: (redis: Redis) => Promise<Result>): Promise<Result> {
    const redis = await (connecting ??= connect());
    const { stream } = redis;
    try {
      return await command(redis);
    } catch (error) {
      // After a failover the old connection may just fall silent, and TCP takes many minutes to give it up.
      if (messageOf(error) === "Command timed out") stream.destroy();
      throw new ToolError(
        `The shared state in Redis is unavailable (${problem || messageOf(error)}), so nothing was done.`,
        {
          advice: "Try again later. The operator should check KUMIKI_REDIS_URL.",
        },
      );
    }
  }

  return {
    tokens: {
      async put(key, ttlMs) {
        await use((redis) => redis.set(`token:${key}`, "", "PX", ttlMs));
      },
      take: async (key) => (await use((redis) => redis.del(`token:${key}`))) === 1,
    },
    async count(key, windowMs) {
      if (Date.now() < restUntil) return local.count(key, windowMs);
      const window = Math.floor(Date.now() / windowMs);
      return use((redis) => redis.eval(COUNT, 1, `count:${window}:${key}`, windowMs)).then(Number, () => {
        restUntil = Date.now() + REST_MS;
        return local.count(key, windowMs);
      });
    },
    records: (name) => ({
      async put(entries) {
        const values = entries.flatMap(({ key, at, value }) => [key, at, JSON.stringify({ at, key, value })]);
        await use((redis) => redis.eval(PUT_LATEST, 1, `records:v1:${name}`, ...values));
      },
      all: async () =>
        (await use((redis) => redis.hvals(`records:v1:${name}`))).map(
          (json) => JSON.parse(json) as RecordEntry,
        ),
    }),
    close: async () => (await connecting)?.disconnect(),
  };
}
