import assert from "node:assert/strict";
import { readdir, readFile, rm, stat } from "node:fs/promises";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { getMcpConfigForManifest, unpackExtension } from "@anthropic-ai/mcpb";

import { APPS, commandOf, LIBRARIES, ROOT } from "../workspace.js";
import { useApp } from "./calls.js";
import type { Check, Proof } from "./proof.js";
import { startRegistry } from "./registry.js";
import { type Place, run, writeFiles } from "./shell.js";

const SMALL_APPS = new Set(["kumiki-gourmet", "kumiki-line"]);
const SMALL_MB = 10;

async function megabytesIn(folder: string): Promise<number> {
  const names = await readdir(folder, { recursive: true });
  const sizes = await Promise.all(names.map(async (name) => (await stat(join(folder, name))).size));
  return sizes.reduce((sum, size) => sum + size, 0) / 1e6;
}

export const fromTarballs: Check = async ({ newPlace, tarballOf }) => {
  const sizes: string[] = [];
  for (const app of APPS) {
    const [place, name] = [await newPlace(), commandOf(app)];
    await run(place, "npm", "install", tarballOf(app));
    await useApp(name, place, join(place.cwd, "node_modules/.bin", name));
    const notices = join(place.cwd, "node_modules", app.manifest.name, "dist/THIRD-PARTY-NOTICES.txt");
    assert.match(await readFile(notices, "utf8"), /^undici \d.*Copyright/ms);
    const size = await megabytesIn(join(place.cwd, "node_modules"));
    sizes.push(`${name} ${size.toFixed(1)} MB`);
    assert(!SMALL_APPS.has(name) || size < SMALL_MB, `${name} installs in ${size} MB`);
  }
  return sizes.join(", ");
};

export const fromRegistry =
  (node: string): Check =>
  async ({ newPlace, tarballOf }) => {
    const registry = await startRegistry(await newPlace(), node);
    try {
      for (const published of [...LIBRARIES, ...APPS]) await registry.publish(tarballOf(published));
      const place = await newPlace();
      await writeFiles(place.cwd, { ".npmrc": registry.npmrc });
      for (const app of APPS) {
        // The first start installs, which can take longer than a client waits.
        await run(place, "npx", "-y", app.manifest.name, "--version");
        await useApp(commandOf(app), place, "npx", "-y", app.manifest.name);
      }
    } finally {
      registry.close();
    }
  };

/** The arguments of the READMEs' `npx` command for a git URL, with this checkout as the repository. */
async function gitArgumentsInReadmes(): Promise<string[]> {
  const pages = ["README.md", "README.ja.md", "README.ko.md"].map((name) =>
    readFile(join(ROOT, name), "utf8"),
  );
  const [command, ...translations] = (await Promise.all(pages)).map((page) =>
    /`npx ([^`]*git\+\S+ kumiki)`/.exec(page)?.[1]?.replace(/git\+\S+/, "git+URL"),
  );
  assert(command && translations.every((each) => each === command), "The READMEs must give one command.");
  const url = pathToFileURL(ROOT).href.replace(/\/$/, "");
  return command.split(" ").map((word) => word.replace("git+URL", () => `git+${url}`));
}

/** A place whose `npm` and `npx` are of that major version, and run on `node`. */
async function withNpm({ newPlace }: Proof, major: number, node: string): Promise<Place> {
  const [tools, place] = [await newPlace(), await newPlace()];
  await run(tools, "npm", "install", `npm@${major}`);
  place.env.PATH = [join(tools.cwd, "node_modules/.bin"), dirname(node), place.env.PATH].join(delimiter);
  assert.match(await run(place, "npx", "--version"), new RegExp(`^${major}\\.`));
  return place;
}

/** It installs the last commit, not the working tree. */
export const fromGit =
  (npmMajor: number, node: string): Check =>
  async (proof) => {
    const place = await withNpm(proof, npmMajor, node);
    const kumiki = await gitArgumentsInReadmes();
    assert.match(await run(place, "npx", ...kumiki, "--version"), /^\d+\.\d+\.\S+\n$/);
    await useApp("kumiki", place, "npx", ...kumiki);
    await run(place, "npx", ...kumiki, "new", "from-git");

    await run(place, "npx", ...kumiki, "install", "claude-code", "--scope", "project");
    const entries = await readFile(join(place.cwd, ".mcp.json"), "utf8");
    const { command, args } = (
      JSON.parse(entries) as { mcpServers: { kumiki: { command: string; args: string[] } } }
    ).mcpServers.kumiki;
    // The entry must outlive npm's cache.
    await rm(join(place.cwd, "npm-cache"), { recursive: true });
    await useApp("kumiki", { ...place, env: { ...place.env, PATH: "" } }, command, ...args);
  };

/** The README's `npx -y pnpm` can build in a new clone of the last commit. One small package shows that. */
export const fromClone =
  (npmMajor: number, node: string): Check =>
  async (proof) => {
    const place = await withNpm(proof, npmMajor, node);
    await run(place, "git", "clone", ROOT, "kumiki");
    const clone = { ...place, cwd: join(place.cwd, "kumiki") };
    const pnpm = /^npx -y (\S+) demo$/m.exec(await readFile(join(clone.cwd, "README.md"), "utf8"))?.[1];
    assert(pnpm, "The README must start with `npx -y pnpm@VERSION demo`.");
    await run(clone, "npx", "-y", pnpm, "build", "--filter=@kumiki/sandbox");
    await stat(join(clone.cwd, "packages/sandbox/dist"));
  };

export const fromBundles: Check = async ({ root, newPlace }) => {
  const place = await newPlace();
  await run(root, "pnpm", "release:bundles", place.cwd);
  const bundles = (await readdir(place.cwd)).filter((name) => name.endsWith(".mcpb"));
  assert.deepEqual(bundles.sort(), ["kumiki-docs.mcpb", "kumiki-gourmet.mcpb", "kumiki-line.mcpb"]);
  for (const bundle of bundles) {
    const name = bundle.replace(".mcpb", "");
    const extensionPath = join(place.cwd, name);
    assert(
      await unpackExtension({ mcpbPath: join(place.cwd, bundle), outputDir: extensionPath, silent: true }),
    );
    const manifest = JSON.parse(await readFile(join(extensionPath, "manifest.json"), "utf8")) as never;
    const userConfig = Object.fromEntries(
      Object.entries(place.env).map(([key, value]) => [key.toLowerCase(), value]),
    );
    const config = await getMcpConfigForManifest({
      manifest,
      extensionPath,
      userConfig,
      systemDirs: {},
      pathSeparator: "/",
    });
    await useApp(name, { cwd: place.cwd, env: config?.env ?? {} }, process.execPath, ...(config?.args ?? []));
  }
};
