import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { SkippedFile } from "../library/document.js";
import type { Snapshot } from "../segments/snapshot.js";

/** The index of a folder at one moment. */
export interface View {
  root: string;
  snapshot: Snapshot;
  skipped: SkippedFile[];
}

export const urlOf = (root: string, path: string): string => pathToFileURL(join(root, path)).href;
