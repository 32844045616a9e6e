import { DamagedSegment } from "../segments/segment.js";
import type { LiveIndex } from "./live-index.js";
import type { View } from "./view.js";

/** Brings the index up to date, checks every record of it, and closes it to further changes. */
export async function build(index: LiveIndex): Promise<View> {
  for (;;) {
    await index.settle();
    const { view } = index;
    if (!view) continue;
    try {
      for (const segment of index.store.segments) segment.verify();
      index.freeze();
      return view;
    } catch (error) {
      if (!(error instanceof DamagedSegment)) throw error;
      await index.heal(error);
    }
  }
}
