import type { Engine } from "../engine.js";
import type { FileLocation } from "../location.js";
import { quoteWith } from "../statement/tokens.js";
import { catalog } from "./catalog.js";
import { startSession } from "./session.js";

export const sqlite = ({ path }: FileLocation): Engine => ({
  connect: () => startSession(path),
  // Most queries end sooner than a process starts.
  patienceMs: 100,
  catalog,
  quote: quoteWith('"'),
  summarySql: "SELECT 'SQLite ' || sqlite_version() || ', opened read-only' AS summary",
});
