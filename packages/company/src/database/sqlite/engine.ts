import type { Engine } from "../engine.js";
import type { FileLocation } from "../location.js";
import { quoteWith } from "../statement/tokens.js";
import { catalog } from "./catalog.js";
import type { sqliteProcess } from "./process.js";
import { createSession } from "./session.js";

export function sqlite({ path }: FileLocation, subprocess: typeof sqliteProcess): Engine {
  // Sessions are what is limited and shared among callers, so none of them should wait for a child as well.
  const children = subprocess.pool({
    size: Infinity,
    pipelining: true,
    serialization: "json",
    // A small young generation keeps a child's memory low, and `closeFile` needs to collect garbage.
    nodeOptions: ["--expose-gc", "--max-semi-space-size=4"],
  });
  return {
    connect: () => Promise.resolve(createSession(path, children)),
    close: children.close,
    catalog,
    quote: quoteWith('"'),
    summarySql: "SELECT 'SQLite ' || sqlite_version() || ', opened read-only' AS summary",
  };
}
