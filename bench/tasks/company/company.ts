// An invented company whose systems are real programs, apart from the stand-ins for LINE and HotPepper.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startHotPepper } from "@kumiki/sandbox/hotpepper";
import { app } from "../../lib/stdio-server.js";
import { startDatabases } from "./databases.js";
import { writeOwnFiles, writeSharedFolder } from "./files.js";
import { startAccount } from "./line.js";
import { startTracker } from "./tracker.js";

export async function startCompany() {
  const folder = mkdtempSync(join(tmpdir(), "kumiki-tasks-"));
  const [tracker, databases, hotPepper] = await Promise.all([
    startTracker(),
    startDatabases(),
    startHotPepper(),
  ]);
  const { shop, crm } = databases;
  const shared = await writeSharedFolder(folder, shop);

  /** What one task works in. It has no tables, files or sent messages from another. */
  async function openOffice() {
    const own = mkdtempSync(join(folder, "task-"));
    const files = join(own, "files");
    const [line] = await Promise.all([startAccount(join(own, "data")), writeOwnFiles(files, shop)]);
    const launch = app("kumiki", {
      ...tracker.env,
      ...databases.env,
      ...hotPepper.env,
      ...line.env,
      DOCS_DIR: shared,
      KUMIKI_CACHE_DIR: join(own, "cache"),
      KUMIKI_FILES_DIR: files,
      TZ: "Asia/Tokyo",
    });
    return { launch, files, line, hotPepper, shop, crm, tracker: tracker.rows };
  }

  async function close(): Promise<void> {
    await Promise.all([tracker.close(), databases.close(), hotPepper.close()]);
    rmSync(folder, { recursive: true, force: true });
  }
  return { openOffice, close };
}

export type Company = Awaited<ReturnType<typeof startCompany>>;
export type Office = Awaited<ReturnType<Company["openOffice"]>>;
