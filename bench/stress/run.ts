// pnpm stress [--short] [--verbose] [--seed N] [PHASE...]. The seed decides the inputs; timing decides which call meets which fault.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { HTTP_ENV } from "../lib/http-server.js";
import { startWorld } from "../lib/sample-calls.js";
import { badConfigs, badDescriptions, badDocuments } from "./bad-files.js";
import { badArguments, badMessages, badReplies } from "./bad-input.js";
import { formats, parsers } from "./fuzz/phases.js";
import { graphql } from "./graphql/phase.js";
import { limits } from "./limits.js";
import { mixedCalls } from "./mixed-calls.js";
import { createRandom } from "./mutate.js";
import type { Phase } from "./phase.js";
import { signIn } from "./sign-in/phase.js";
import { guardSecretsIn, isClean, summary } from "./tally.js";
import { team } from "./team/phase.js";
import { workbench } from "./workbench/phase.js";

const PHASES = new Map<string, Phase>([
  ["calls", mixedCalls],
  ["arguments", badArguments],
  ["replies", badReplies],
  ["messages", badMessages],
  ["documents", badDocuments],
  ["descriptions", badDescriptions],
  ["configs", badConfigs],
  ["parsers", parsers],
  ["formats", formats],
  ["limits", limits],
  ["workbench", workbench],
  ["graphql", graphql],
  ["sign-in", signIn],
  ["team", team],
]);

const { values, positionals } = parseArgs({
  options: {
    short: { type: "boolean" },
    verbose: { type: "boolean" },
    seed: { type: "string", default: "1" },
  },
  allowPositionals: true,
});
const seed = Number(values.seed);
if (!Number.isSafeInteger(seed)) throw new Error("--seed takes a whole number.");
const isShort = values.short ?? false;
const share = (full: number) => Math.ceil(isShort ? full / 10 : full);
const report = values.verbose ? (line: string) => console.log(`  ${line}`) : () => {};
// An exit, unlike the signal itself, also ends the apps.
process.on("SIGINT", () => process.exit(130)).on("SIGTERM", () => process.exit(143));

for (const name of positionals.length > 0 ? positionals : PHASES.keys()) {
  const phase = PHASES.get(name);
  if (!phase) throw new Error(`The phases are ${[...PHASES.keys()].join(", ")}.`);
  const startedAt = Date.now();
  const world = await startWorld();
  guardSecretsIn({ ...world.env, ...HTTP_ENV });
  const folder = mkdtempSync(join(tmpdir(), "kumiki-stress-"));
  try {
    const done = await phase({ world, random: createRandom(seed), folder, isShort, share, report });
    console.log(`${name}: ${done} (${((Date.now() - startedAt) / 1000).toFixed(0)} s)`);
  } finally {
    await world.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

console.log(`\nSeed ${seed}\n${summary()}`);
process.exit(isClean() ? 0 : 1);
