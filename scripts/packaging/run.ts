// Proves, outside the checkout, that the built packages install and work in each way that they are shipped.
import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Package, ROOT } from "../workspace.js";
import { fromBundles, fromClone, fromGit, fromRegistry, fromTarballs } from "./app-checks.js";
import { inOneFile } from "./bundle-check.js";
import { startSystems } from "./calls.js";
import { asService } from "./deployment-check.js";
import { inStrictProject, linted, scaffolded, versionedTogether } from "./library-checks.js";
import type { Check, Proof } from "./proof.js";
import { run, userEnvironment, writeFiles } from "./shell.js";

const AT_ONCE = 2;

const { values, positionals } = parseArgs({ options: { node: { type: "string" } }, allowPositionals: true });
const newerNode = values.node ?? process.execPath;
const checks: Record<string, Check> = {
  "git-npm10": fromGit(10, process.execPath),
  "git-npm11": fromGit(11, process.execPath),
  "git-npm12": fromGit(12, newerNode),
  "clone-npm12": fromClone(12, newerNode),
  deployment: asService,
  registry: fromRegistry(newerNode),
  tarballs: fromTarballs,
  typescript: inStrictProject,
  esbuild: inOneFile,
  new: scaffolded,
  lint: linted,
  mcpb: fromBundles,
  changesets: versionedTogether,
};
const waiting = positionals.length > 0 ? positionals : Object.keys(checks);

const folder = await realpath(await mkdtemp(join(tmpdir(), "kumiki-packaging-")));
const systems = await startSystems(join(folder, "documents"));
const root = { cwd: ROOT, env: userEnvironment() };
const tarballOf = ({ manifest: { name, version } }: Package) =>
  join(folder, `${name.slice(1).replace("/", "-")}-${version}.tgz`);

const proof: Proof = {
  root,
  tarballOf,
  async newPlace() {
    const cwd = await mkdtemp(join(folder, "place-"));
    await writeFiles(cwd, { "package.json": JSON.stringify({ private: true, type: "module" }) });
    const npm = {
      npm_config_cache: join(cwd, "npm-cache"),
      npm_config_audit: "false",
      npm_config_update_notifier: "false",
    };
    return { cwd, env: { ...root.env, ...systems.env, ...npm, KUMIKI_DATA_DIR: join(cwd, "data") } };
  },
};

async function runChecks(): Promise<void> {
  for (let name; (name = waiting.shift());) {
    const startedAt = Date.now();
    try {
      const check = checks[name];
      if (!check) throw new Error(`The checks are ${Object.keys(checks).join(", ")}.`);
      const note = await check(proof);
      console.log(`ok    ${name} (${Math.round((Date.now() - startedAt) / 1000)} s) ${note ?? ""}`);
    } catch (error) {
      console.error(`FAIL  ${name}`, error);
      process.exitCode = 1;
    }
  }
}

try {
  await run(root, "pnpm", "release:pack", folder);
  await Promise.all(Array.from({ length: AT_ONCE }, runChecks));
} finally {
  await systems.close();
  await rm(folder, { recursive: true, force: true });
}
