// Parsers called from their source, which takes far less time for each input than a call to the app.
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineSubprocess, messageOf, SubprocessError } from "@kumiki/core/toolset";
import type { Phase, Stage } from "../phase.js";
import { count, PATIENCE_MS } from "../tally.js";
import { convertedFiles, damageFile, writtenFiles } from "./files.js";
import type { Attempt } from "./jobs.js";
import { OF_JSON, OF_TEXT } from "./texts.js";

/** Inputs have at most some hundred kilobytes, for which both of these are out of all proportion. */
const MEMORY_MB = 1024;
const CPU_MS = 4000;
/** A sheet can rightly say in a few bytes that a row is repeated a million times. */
const CPU_MS_PER_ROW = 0.02;

const COUNTERS = { time: "hangs", memory: "memory growth", exit: "crashes" } as const;

interface Target {
  name: string;
  good: unknown[];
  damaged: () => unknown;
}

/** Keeps an input for whoever looks into its fault. */
function keep({ name, input }: Attempt): string {
  const file = join(mkdtempSync(join(tmpdir(), "kumiki-fault-")), name);
  writeFileSync(file, input instanceof Uint8Array ? input : JSON.stringify(input));
  return file;
}

async function fuzz(targets: Target[], each: number, { report }: Stage): Promise<string> {
  const child = defineSubprocess("fuzz", () => import("./entry.js"));
  const pool = child.pool({ size: 1, memoryMb: MEMORY_MB, timeoutMs: PATIENCE_MS });
  const { signal } = new AbortController();
  let [accepted, slowestMs] = [0, 0];

  async function isAccepted(attempt: Attempt, allowedMs: number): Promise<boolean> {
    try {
      const result = await pool.run("attempt", attempt, signal);
      if (result.cpuMs > allowedMs + result.rowCount * CPU_MS_PER_ROW)
        count("hangs", `${result.cpuMs.toFixed(0)} ms ← ${keep(attempt)}`);
      if (allowedMs === CPU_MS) slowestMs = Math.max(slowestMs, result.cpuMs);
      return result.isAccepted;
    } catch (error) {
      const counter = error instanceof SubprocessError ? COUNTERS[error.reason] : "unexpected failures";
      count(counter, `${messageOf(error).slice(0, 200)} ← ${keep(attempt)}`);
      return false;
    }
  }

  for (const { name, good, damaged } of targets) {
    const startedAt = Date.now();
    // These also load the parser, so they are not timed.
    const verdicts = [];
    for (const input of good) verdicts.push(await isAccepted({ name, input }, Infinity));
    if (!verdicts.includes(true)) count("broken promises", `${name} accepts none of its good inputs`);
    for (let turn = 0; turn < each; turn++)
      if (await isAccepted({ name, input: damaged() }, CPU_MS)) accepted++;
    report(`${name}: ${Date.now() - startedAt} ms`);
  }
  await pool.close();
  return `${each} inputs each for ${targets.length} kinds, of which ${accepted} were accepted; the slowest took ${slowestMs.toFixed(0)} ms`;
}

export const parsers: Phase = (stage) => {
  const { pick, oneIn, text, stretched, value } = stage.random;
  return fuzz(
    [
      ...Object.entries(OF_TEXT).map(([name, [good]]) => ({
        name,
        good,
        damaged: () => (oneIn(10) ? stretched : text)(pick(good)),
      })),
      ...Object.entries(OF_JSON).map(([name, [good]]) => ({ name, good, damaged: () => value(pick(good)) })),
    ],
    stage.share(3000),
    stage,
  );
};

export const formats: Phase = async (stage) => {
  const { random, folder, isShort, share } = stage;
  // What LibreOffice writes differs from one run to the next, and a short run must depend on its seed alone.
  const files = [...writtenFiles(), ...(isShort ? [] : await convertedFiles(folder))];
  const targets = files.map(([name, good]) => ({
    name,
    good: [good],
    damaged: () => damageFile(random, good),
  }));
  return fuzz(targets, share(600), stage);
};
