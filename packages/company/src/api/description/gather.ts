import { posix } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { forEachInTurns, isRecord } from "@kumiki/core/internal";
import { messageOf, UpstreamError } from "@kumiki/core/toolset";
import { percentDecoded } from "./nodes.js";
import { pointInto, type Reference, referencesIn, type Target, unresolved } from "./references.js";
import { TooLarge } from "./source.js";

const MAX_FILES = 20_000;
const FILES_AT_ONCE = 32;

/** An outage fails the whole load, which is tried again, instead of leaving gaps in it for good. */
const isOutage = (error: unknown) =>
  error instanceof UpstreamError && ((error.status ?? 500) >= 500 || error.status === 429);

const withoutFragment = (url: URL) => url.href.replace(/#.*/s, "");

export interface ParsedFile {
  document: unknown;
  url: URL;
}

/** Reads every file that the description refers to. One that cannot be read spoils only its references. */
export async function gatherFiles(
  root: ParsedFile,
  readFile: (url: URL) => Promise<ParsedFile>,
  signal: AbortSignal,
): Promise<Map<Reference, Target>> {
  const files = new Map([[withoutFragment(root.url), Promise.resolve(root)]]);
  const targets = new Map<Reference, Target>();
  const seen = new Set<unknown>();
  const waiting: [Reference, URL][] = [];

  const search = (value: unknown, base: URL) =>
    forEachInTurns(referencesIn(value, seen), (reference) => waiting.push([reference, base]));

  async function resolve([reference, base]: [Reference, URL]): Promise<void> {
    try {
      const url = new URL(reference.$ref, base);
      const reading = files.get(withoutFragment(url)) ?? readFile(url);
      files.set(withoutFragment(url), reading);
      const file = await reading;
      files.set(withoutFragment(file.url), reading);
      const target = pointInto(file.document, reference, posix.parse(percentDecoded(url.pathname)).name);
      targets.set(reference, target);
      if ("node" in target) await search(target.node, file.url);
    } catch (error) {
      if (error instanceof TooLarge || isOutage(error) || signal.aborted) throw error;
      const isMissing = isRecord(error) && error.code === "ENOENT";
      targets.set(reference, unresolved(reference, isMissing ? "there is no such file" : messageOf(error)));
    }
  }

  await search(root.document, root.url);
  while (waiting.length > 0) {
    await nextTurn();
    if (files.size > MAX_FILES) throw new Error(`it has over ${MAX_FILES} files`);
    await Promise.all(waiting.splice(-FILES_AT_ONCE).map(resolve));
  }
  return targets;
}
