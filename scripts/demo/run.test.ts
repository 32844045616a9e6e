import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";

test("the demo walks through every toolset", async () => {
  const script = fileURLToPath(new URL("run.ts", import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, ["--import", "tsx", script]);
  for (const shown of [
    "sample data",
    "浜松町",
    "accepted",
    "5 cards",
    "山田 太郎",
    "富士",
    "database.md",
    "install claude-code",
  ]) {
    expect(stdout).toContain(shown);
  }
});
