import { spawnSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import Module from "node:module";
import { join } from "node:path";
import type { Options } from "tsup";

const clientInfo = { name: "build", version: "0" };
const HANDSHAKE = [
  { id: 1, method: "initialize", params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo } },
  { id: 2, method: "tools/list" },
].map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);

/** Writes cli.js. On Node 20 it also starts the app once on sample data, which leaves its compiled code. */
export const addLauncher: NonNullable<Options["plugins"]>[number] = {
  name: "add-launcher",
  async buildEnd() {
    const cli = join(this.options.outDir, "cli.js");
    await writeFile(cli, await readFile(new URL("launcher.cjs", import.meta.url)), { mode: 0o755 });
    if ("enableCompileCache" in Module) return;
    spawnSync(process.execPath, [cli, "--demo"], {
      argv0: "kumiki-build",
      input: HANDSHAKE.join(""),
      env: {},
    });
  },
};
