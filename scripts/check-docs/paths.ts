import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../workspace.js";

/** A path from the repository's root, in backticks. What a build makes may not be there yet. */
const SOURCE_PATH = /`((?:apps|bench|deploy|examples|packages|scripts|tooling)\/(?![^`]*\bdist\b)[\w./-]+)`/g;

/** The source files and folders that a page names, and that do not exist. */
export const missingPaths = (page: string): string[] =>
  Array.from(page.matchAll(SOURCE_PATH), ([, path = ""]) => path).filter(
    (path) => !existsSync(join(ROOT, path)),
  );
