import { createTestClient } from "@kumiki/core/testing";
import { type HotPepperOptions, startHotPepper } from "@kumiki/sandbox/hotpepper";
import { onTestFinished } from "vitest";
import { gourmet } from "../index.js";

/** A client of the toolset over a sandbox of its own, both closed when the test ends. */
export async function connect(options: HotPepperOptions = {}, env = {}) {
  const sandbox = await startHotPepper(options);
  const kumiki = await createTestClient([gourmet()], { env: { ...sandbox.env, ...env } });
  onTestFinished(async () => {
    await kumiki.close();
    await sandbox.close();
  });
  const search = (args) => kumiki.call("search_shops", args);

  /** Every page of a search. */
  async function pages(args, tool = "search_shops") {
    const results = [await kumiki.call(tool, args)];
    for (let cursor; (cursor = results.at(-1).next_cursor);)
      results.push(await search({ cursor, count: args.count }));
    return results;
  }

  return { ...kumiki, sandbox, search, pages, refusal: (args) => kumiki.callError("search_shops", args) };
}

export const names = ({ shops }) => shops.map(({ name }) => name);
export const many = (length, seed = (_index) => ({})) => Array.from({ length }, (_, index) => seed(index));

/** A position this many metres north of 浜松町 station. */
export const north = (metres) => ({ lat: 35.6554 + metres / 111_195, lng: 139.7571 });
