import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { blocksIn } from "./blocks.js";

const withoutCode = (page: string) =>
  blocksIn(page).reduce((rest, { code }) => rest.replace(code, "\n"), page);

/** The anchors that GitHub gives a page's headings. A repeated heading gets `-1`, `-2` and so on. */
export function anchorsIn(page: string): Set<string> {
  const anchors = new Set<string>();
  for (const [, heading = ""] of withoutCode(page).matchAll(/^#+ (.*)/gm)) {
    const slug = heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-");
    let anchor = slug;
    for (let count = 1; anchors.has(anchor); count++) anchor = `${slug}-${count}`;
    anchors.add(anchor);
  }
  return anchors;
}

/** The links and pictures of the page at `path` whose file or heading does not exist. */
export function brokenLinks(path: string, page: string): string[] {
  const links = withoutCode(page).matchAll(/(?:\]\(|<img src=")(?![a-z]+:)([^)"\s]+)/g);
  return Array.from(links, ([, link = ""]) => link).filter((link) => {
    const [file, anchor] = link.split("#");
    const target = file ? resolve(dirname(path), file) : path;
    if (!existsSync(target)) return true;
    return anchor !== undefined && !anchorsIn(readFileSync(target, "utf8")).has(anchor);
  });
}
