// What the benchmarks need from outside the workspace.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { userEnvironment } from "../../scripts/packaging/shell.js";

/** A Node 22 or later, for peers that need one. Run both sides of such a comparison on it. */
export function modernNode(): string {
  if (process.env.KUMIKI_MODERN_NODE) return process.env.KUMIKI_MODERN_NODE;
  if (Number.parseInt(process.versions.node) >= 22) return process.execPath;
  throw new Error("This peer needs Node 22 or later. Set KUMIKI_MODERN_NODE to the path of one.");
}

/** A path in the folder of public test data. */
export function testData(...path: string[]): string {
  if (!process.env.KUMIKI_TEST_DATA) throw new Error("Set KUMIKI_TEST_DATA to the folder of test data.");
  return join(process.env.KUMIKI_TEST_DATA, ...path);
}

/** Installs exact versions into a folder of their own, once, and returns that folder. */
export function installPeer(specs: string[], { node = process.execPath } = {}): string {
  const folder = join(tmpdir(), "kumiki-peers", specs.join("+").replace(/[^\w.+@-]/g, "_"));
  const done = join(folder, ".installed");
  if (existsSync(done)) return folder;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{"private":true,"type":"module"}');
  console.error(`Installing ${specs.join(" ")} …`);
  const flags = ["--no-audit", "--no-fund", "--loglevel=error", "--ignore-scripts"];
  const env = { ...userEnvironment(), PATH: dirname(node) + delimiter + process.env.PATH };
  execFileSync("npm", ["install", ...flags, ...specs], { cwd: folder, env, stdio: ["ignore", 2, 2] });
  writeFileSync(done, "");
  return folder;
}
