import { realpath } from "node:fs/promises";
import { setTimeout as delay } from "node:timers/promises";
import { createUnchangedTest } from "../folder/unchanged.js";
import type { ClosedFolders } from "../library/access.js";
import type { Engine, Freshness, View, WaitContext } from "../library/engine.js";
import { LocatedError } from "../library/located-error.js";
import { ClosedSegment, DamagedSegment } from "../segments/segment.js";
import { checkingEachFile, views } from "./folder-view.js";
import { type Inventory, provisionalInventory } from "./inventory.js";
import { type IndexOptions, LiveIndex } from "./live-index.js";
import { waitFor } from "./waiting.js";

/** After a restart, a search waits this long for the folder to be listed, unless it has too many files for that. */
const LISTING_GRACE_MS = 2000;
const MANY_FILES = 20_000;

/** Searches a folder through its index in the cache. */
export function createFolderEngine(options: IndexOptions): Engine {
  const index = new LiveIndex(options);
  const { location } = index.folder;
  let leftBehind: Inventory | undefined;

  const checked = (inventory: Inventory, closed: ClosedFolders) =>
    checkingEachFile(
      views.get(inventory, closed),
      createUnchangedTest(inventory.root, { ...options, dir: location }),
    );

  /** What the last run left, while a server that has just started is still listing a large or distant folder. */
  async function provisionalView(): Promise<View | undefined> {
    await index.open();
    const { segments } = index.store;
    const files = segments.reduce((sum, { manifest }) => sum + manifest.entries.length, 0);
    if (files === 0) return undefined;
    if (files < MANY_FILES && !leftBehind) {
      const caughtUp = index.catchUp().catch(() => undefined);
      await Promise.race([caughtUp, delay(LISTING_GRACE_MS, undefined, { ref: false })]);
    }
    const root = await realpath(location).catch(() => undefined);
    if (!root || !index.isStarting || !index.isServing) return undefined;
    return { ...checked((leftBehind ??= provisionalInventory(root, index.store)), []), isProvisional: true };
  }

  async function viewFor(closed: ClosedFolders, freshness: Freshness, context: WaitContext): Promise<View> {
    // Which files are closed depends on the folder's links, which only a listing finds.
    const isEarly = freshness === "provisional" && closed.length === 0 && index.isStarting;
    const provisional = isEarly ? await provisionalView() : undefined;
    if (provisional) return provisional;
    for (;;) {
      const waiting = { forBacklog: freshness === "complete", showsCounts: closed.length === 0 };
      const isCurrent = await waitFor(index, waiting, context);
      const { inventory } = index;
      if (inventory) {
        leftBehind = undefined;
        return isCurrent ? views.get(inventory, closed) : checked(inventory, closed);
      }
      if (isCurrent) continue;
      throw new LocatedError(
        `The documents folder ${location} could not be listed in time.`,
        "The documents folder could not be listed in time.",
        "Try again shortly. If it is on a network share, the operator should check the connection.",
      );
    }
  }

  return {
    async withView(closed, freshness, context, work) {
      for (;;) {
        try {
          return await work(await viewFor(closed, freshness, context));
        } catch (error) {
          if (error instanceof DamagedSegment) await index.heal(error);
          else if (!(error instanceof ClosedSegment)) throw error;
          leftBehind = undefined;
          context.signal.throwIfAborted();
        }
      }
    },
    describe: (documents) =>
      `Documents in ${location}: ${documents}. The index is in ${index.store.directory}.`,
    warm() {
      index.isServing = true;
      return index.catchUp().catch((error: unknown) => {
        if (!index.isFrozen) throw error;
      });
    },
    close: () => index.close(),
  };
}
