import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { installPeer } from "./outside.js";

test("installs a peer although npx passes on this repository's npm settings", () => {
  const folder = mkdtempSync(join(tmpdir(), "peer-"));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  const peer = join(folder, "peer");
  mkdirSync(peer);
  writeFileSync(join(peer, "package.json"), '{"name":"peer","version":"1.0.0"}');
  vi.stubEnv("TMPDIR", folder);
  vi.stubEnv("npm_config_allow_scripts", "pnpm");

  expect(existsSync(join(installPeer([peer]), "node_modules/peer/package.json"))).toBe(true);
});
