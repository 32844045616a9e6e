import { type ClosedFolders, closedPaths, PerCaller } from "../library/access.js";
import { Catalog, filterContents } from "../library/catalog.js";
import type { View } from "../library/engine.js";
import type { Entry } from "../segments/layout.js";
import { Snapshot } from "../segments/snapshot.js";
import { contentsOf, type Inventory } from "./inventory.js";

function createView(inventory: Inventory, closed: ClosedFolders): View {
  const all = contentsOf(inventory);
  const isClosed = closedPaths(closed, all);
  const contents = filterContents(all, (path) => !isClosed(path));
  const snapshot = new Snapshot(inventory.documents.filter(({ entry }) => !isClosed(entry.path)));
  return {
    catalog: new Catalog(contents),
    root: inventory.root,
    isProvisional: false,
    count: async (terms) => ({
      sections: snapshot.sections,
      having: await snapshot.count(terms),
    }),
    find: (lookup) => snapshot.search(lookup),
    // The documents of its catalog are entries.
    sections: async (wanted) =>
      wanted.map(({ document, number }) => {
        const entry = document as Entry;
        return snapshot.segmentOf(entry).section(entry.from + number);
      }),
    outline: async (document) => snapshot.segmentOf(document as Entry).outline(document as Entry),
  };
}

export const views = new PerCaller(createView);

/** For a view that may be behind the folder: it gives text only from files that are still as they were indexed. */
export function checkingEachFile(view: View, isUnchanged: (entry: Entry) => Promise<boolean>): View {
  return {
    ...view,
    async sections(wanted) {
      const entries = [...new Set(wanted.map(({ document }) => document as Entry))];
      const [sections, verdicts] = await Promise.all([
        view.sections(wanted),
        Promise.all(entries.map(isUnchanged)),
      ]);
      return wanted.map(({ document }, index) =>
        verdicts[entries.indexOf(document as Entry)] ? sections[index] : undefined,
      );
    },
  };
}
