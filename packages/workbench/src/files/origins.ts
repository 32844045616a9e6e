// A kept file can name its origin, so that every caller's copy can be deleted when the original is withdrawn.
import { hash } from "node:crypto";
import { removeStored } from "../storage/catalog.js";
import type { Stored } from "../storage/entries.js";
import type { Store } from "../storage/store.js";

const FOLDER = "origins";

const prefixOf = (origin: string) => `${FOLDER}/${hash("sha256", origin)}-`;

export const noteOrigin = (
  origin: string,
  { id, key }: Stored,
  store: Store,
  signal: AbortSignal,
): Promise<void> => store.putJson(`${prefixOf(origin)}${id}.json`, { key }, signal);

export async function discardFiles(origin: string, store: Store): Promise<void> {
  for (const { key } of await store.list(FOLDER)) {
    if (!key.startsWith(prefixOf(origin))) continue;
    const copy = (await store.getJson(key)) as Pick<Stored, "key"> | undefined;
    if (copy) await removeStored(copy, store);
    await store.remove(key);
  }
}
