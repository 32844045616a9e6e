import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { isAbsolute, join, resolve } from "node:path";
import { rolldown } from "rolldown";
import type { Options } from "tsup";

/** A child process starts from a source file whose name ends in `entry`. */
const CHILD_ENTRY = /entry-\w+\.js$/;

/** Node's cache of compiled code (from version 22) only covers files that load after it is turned on. */
const LAUNCHER = `#!/usr/bin/env node
require("node:module").enableCompileCache?.();
require("./main.js");
`;

/** esbuild keeps all of zod, since `z` is a re-exported namespace. The second pass keeps only what is used. */
export const leaveZod: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "leave-zod",
  setup(build) {
    build.onResolve({ filter: /^zod($|\/v4|\/mini)/ }, async ({ path, kind, resolveDir, pluginData }) => {
      // The line below calls this hook again.
      if (pluginData) return undefined;
      const found = await build.resolve(path, { kind, resolveDir, pluginData: true });
      return { ...found, external: true };
    });
  },
};

/**
 * The chunk with esbuild's own helpers, which most libraries import. With it in a file of its own, a library that
 * both the server and a child use comes out the same for both, and so is shipped once.
 */
async function findHelpers(chunks: string[]): Promise<Record<string, string>> {
  for (const chunk of chunks)
    if (/^var \w+ ?= ?Object\.create;/.test(await readFile(chunk, "utf8"))) return { helpers: chunk };
  return {};
}

/** Bundles esbuild's output again, as CommonJS. `input` gives each entry's file by its new name. */
async function regroup(input: Record<string, string>, minify: boolean, isLeftOut = (_id: string) => false) {
  const bundle = await rolldown({
    input,
    external: (id) => (!id.startsWith(".") && !isAbsolute(id)) || isLeftOut(id),
    platform: "node",
    logLevel: "silent",
  });
  const { output } = await bundle.generate({
    format: "cjs",
    dynamicImportInCjs: false,
    strict: true,
    // esbuild has compressed the code already. Rolldown's own pass can inline a function under a name that it shadows.
    // One character beyond ASCII would make Node decode a whole file, and hold it at two bytes a character.
    minify: minify && { compress: false, codegen: { removeWhitespace: true, asciiOnly: true } },
  });
  await bundle.close();
  return output.filter((file) => file.type === "chunk");
}

/**
 * esbuild makes a chunk for every combination of lazy imports, so a start would load some thirty ES modules.
 * This joins what a start needs into one CommonJS file, which Node loads with less time and memory. Child processes
 * are bundled apart, or whatever they share with the server would have to be files of its own.
 */
export const regroupChunks: NonNullable<Options["plugins"]>[number] = {
  name: "regroup-chunks",
  async buildEnd() {
    const dir = resolve(this.options.outDir);
    const minify = Boolean(this.options.minify);
    const chunks = (await readdir(dir)).filter((name) => name.endsWith(".js"));
    const isChild = (name: string) => CHILD_ENTRY.test(name);
    const children = chunks.filter(isChild).map((name) => [name.slice(0, -3), join(dir, name)] as const);
    const helpers = await findHelpers(chunks.map((name) => join(dir, name)));
    const files = await Promise.all([
      regroup({ main: join(dir, "cli.js"), ...helpers }, minify, isChild),
      regroup({ ...Object.fromEntries(children), ...helpers }, minify),
    ]);

    for (const name of chunks) await rm(join(dir, name));
    for (const file of files.flat()) await writeFile(join(dir, file.fileName), file.code);
    await writeFile(join(dir, "cli.js"), LAUNCHER, { mode: 0o755 });
    await writeFile(join(dir, "package.json"), '{ "type": "commonjs" }\n');
  },
};
