// A collection in files. Keys are spread over shards, each small enough to be written anew for every change.
// So nothing needs compacting, no process holds an index, and what is deleted is in no file.
import { closeSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as yieldTurn } from "node:timers/promises";
import { createBatcher } from "../async/in-order.js";
import { forEachInTurns } from "../async/in-turns.js";
import type { Change, Collection, CollectionOptions, Item } from "../define/collection.js";
import { getOrInsert } from "../maps.js";
import { sha256 } from "../text/sha256.js";
import { readHeader, readPage } from "./file-page.js";
import * as format from "./shard-format.js";
import { namesIn, openLatest, readLatest, removeLeftovers, replaceFile } from "./versioned-file.js";

const SHARDS = { usual: 256, large: 2048 };
const WRITES_AT_ONCE = 16;

interface Update<Value> {
  keys: string[];
  change: Change<Value>;
}

function applyUpdates<Value>(bytes: Buffer | undefined, updates: Update<Value>[]): Buffer | undefined {
  const shard = bytes ? format.decode(bytes) : format.emptyShard();
  const stored = new Map<string, string | undefined>();
  const changes = new Map<string, Item<Value> | undefined>();
  for (const { keys, change } of updates) {
    for (const key of keys) {
      if (!stored.has(key)) {
        const json = format.findItem(shard.lines, key);
        stored.set(key, json);
        changes.set(key, json === undefined ? undefined : format.parse<Item<Value>>(json));
      }
      changes.set(key, change(changes.get(key), key));
    }
  }
  for (const [key, item] of changes) if (JSON.stringify(item) === stored.get(key)) changes.delete(key);
  return changes.size > 0 ? format.encode(format.withChanges(shard, changes)) : undefined;
}

function earliestIn(shard: string): number {
  const file = openLatest(shard);
  if (!file) return Infinity;
  try {
    return readHeader(file.fd)[0] ?? Infinity;
  } finally {
    closeSync(file.fd);
  }
}

export function createFileCollection<Value>(folder: string, { large }: CollectionOptions): Collection<Value> {
  const writers = new Map<string, (update: Update<Value>) => Promise<void>>();
  let isTidy = false;

  const allShards = () =>
    namesIn(folder)
      .filter((name) => /^s\d+$/.test(name))
      .sort()
      .map((name) => join(folder, name));

  async function byShard(keys: string[]): Promise<Map<string, string[]>> {
    const shards = new Map<string, string[]>();
    await forEachInTurns(new Set(keys), (key) => {
      const number = Number.parseInt(sha256(key).slice(0, 4), 16) % SHARDS[large ? "large" : "usual"];
      getOrInsert(shards, `${folder}/s${number}`, () => []).push(key);
    });
    return shards;
  }

  function write(shard: string, update: Update<Value>): Promise<void> {
    const writer = getOrInsert(writers, shard, () =>
      createBatcher((updates) => replaceFile(shard, (bytes) => applyUpdates(bytes, updates))),
    );
    return writer(update);
  }

  async function eachShard(visit: (shard: string) => Promise<void>): Promise<void> {
    for (const [index, shard] of allShards().entries()) {
      await visit(shard);
      if (index % 64 === 63) await yieldTurn();
    }
  }

  /** Clears up, once, after any process that was killed. A folder that can only be read stays as it is. */
  async function tidy(): Promise<void> {
    if (isTidy) return;
    isTidy = true;
    await eachShard(removeLeftovers).catch(() => {});
  }

  return {
    async get(keys) {
      const values = new Map<string, Value>();
      for (const [shard, own] of await byShard(keys)) {
        const { bytes } = readLatest(shard);
        for (const key of own) {
          const json = bytes && format.findItem(bytes, key);
          if (json) values.set(key, format.parse<Item<Value>>(json).value);
        }
      }
      return keys.map((key) => values.get(key));
    },

    async update(keys, change) {
      await tidy();
      const queue = (await byShard(keys)).entries();
      const work = async () => {
        for (const [shard, own] of queue) await write(shard, { keys: own, change });
      };
      await Promise.all(Array.from({ length: Math.min(keys.length, WRITES_AT_ONCE) }, work));
    },

    async page(query) {
      await tidy();
      return readPage(allShards(), query);
    },

    removeBefore: (time) =>
      eachShard(async (shard) => {
        if (earliestIn(shard) >= time) return removeLeftovers(shard);
        await replaceFile(shard, (bytes) => {
          const old = bytes && format.decode(bytes);
          return old && old.earliest < time ? format.encode(format.withoutItemsBefore(old, time)) : undefined;
        });
      }),
  };
}
