// Checks the docs against the built product: quotes, links, commands and results. With --fix, it refreshes the quotes.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { startAll } from "@kumiki/sandbox/all";
import { APPS, LIBRARIES, ROOT } from "../workspace.js";
import { type Block, blocksIn, commandsIn } from "./blocks.js";
import { failureOf, type Step } from "./commands.js";
import { commandsOfClientFile, stepsOfExchange } from "./examples.js";
import { brokenLinks } from "./links.js";
import { missingPaths } from "./paths.js";
import { againstStandIns } from "./stand-ins.js";

const AT_ONCE = 3;

const { fix, verbose } = parseArgs({
  options: { fix: { type: "boolean" }, verbose: { type: "boolean" } },
}).values;
const counts = { quotes: 0, run: 0, notRun: 0 };
/** Each block's steps, with a place where they are written. A block that translations repeat is run once. */
const toRun = new Map<string, { place: string; steps: Step[] }>();
const reference = await readFile(join(ROOT, "docs/reference.md"), "utf8");
const standIns = await startAll();

function fail(place: string, problem: string): void {
  console.error(`${place}: ${problem}`);
  process.exitCode = 1;
}

/** Returns what the block should hold. */
async function checkQuote(place: string, { marker, language, code }: Block): Promise<string> {
  const source = /^quote: (\S+)$/.exec(marker)?.[1];
  if (!source) {
    if (/^(ts|typescript|js|javascript)$/.test(language))
      fail(place, "code needs <!-- quote: examples/FILE --> before it");
    return code;
  }
  counts.quotes++;
  const wanted = await readFile(join(ROOT, source), "utf8").catch(() => fail(place, `there is no ${source}`));
  if (wanted && wanted !== code && !fix) fail(place, `differs from ${source}. Run pnpm check:docs --fix.`);
  return wanted ?? code;
}

function plan(place: string, steps: Step[]): void {
  if (steps.length > 0) toRun.set(JSON.stringify(steps), { place, steps });
  counts.run += steps.length;
}

/** Whatever is neither quoted nor run must say why. */
function planBlock(place: string, block: Block): void {
  if (block.marker === "exchange") return plan(place, stepsOfExchange(block.code));
  if (block.language === "text" || block.marker.startsWith("quote: ")) return;
  const isShell = /^(sh|bash)$/.test(block.language);
  const commands =
    block.marker === "client file"
      ? commandsOfClientFile(block.code)
      : isShell
        ? commandsIn(block)
        : undefined;
  const written = commands ?? [`a block of ${block.language || "code"}`];
  const runnable = againstStandIns(commands ?? [], standIns.env);
  plan(
    place,
    runnable.map((command) => ({ command })),
  );

  const left = written.slice(runnable.length);
  const reason = /^not run: (.+)/.exec(block.marker)?.[1];
  counts.notRun += left.length;
  if (reason && left.length === 0) fail(place, "all of this is run. Remove its marker.");
  for (const command of left) {
    if (!reason) fail(place, `not run, so it needs <!-- not run: REASON --> before it: ${command}`);
    else if (verbose) console.log(`${place}: not run: ${command}\n  ${reason}`);
  }
}

/** A misspelt variable would be ignored, and its command would pass. */
function checkVariables(place: string, { code }: Block): void {
  for (const [, name = ""] of code.matchAll(/(?:^|\s)([A-Z]+_[A-Z_]+)=/g)) {
    if (!reference.includes(`\`${name.replace(/_FILE$/, "")}\``))
      fail(place, `${name} is not a setting in the reference`);
  }
}

async function checkPage(name: string): Promise<void> {
  const original = await readFile(join(ROOT, name), "utf8");
  let page = original;
  for (const link of brokenLinks(join(ROOT, name), page))
    fail(name, `links to ${link}, which does not exist`);
  for (const path of missingPaths(page)) fail(name, `names ${path}, which does not exist`);
  // The blocks of a generated page come from the definitions, and not from an example.
  if (page.startsWith("<!-- Written by `pnpm generate`")) return;
  // From the end, so that a refreshed quote moves no block that is still to come.
  for (const block of blocksIn(original).reverse()) {
    const place = `${name}:${block.line}`;
    page =
      page.slice(0, block.offset) +
      (await checkQuote(place, block)) +
      page.slice(block.offset + block.code.length);
    if (fix) continue;
    planBlock(place, block);
    checkVariables(place, block);
  }
  if (fix && page !== original) await writeFile(join(ROOT, name), page);
}

const names = [
  ...(await readdir(ROOT)),
  ...(await readdir(join(ROOT, "docs"), { recursive: true })).map((name) => join("docs", name)),
  ...[...LIBRARIES, ...APPS].map(({ folder }) => join(folder, "README.md")),
];
for (const name of names.filter((each) => each.endsWith(".md"))) await checkPage(name);
const waiting = toRun.values();
async function runBlocks(): Promise<void> {
  for (const { place, steps } of waiting) {
    if (verbose) console.log(`${place}: running`);
    const failure = await failureOf(steps, standIns.env);
    if (failure) fail(place, failure);
  }
}
await Promise.all(Array.from({ length: AT_ONCE }, runBlocks));
await standIns.close();
console.log(
  `${counts.quotes} quotes compared, ${counts.run} commands run, ${counts.notRun} not run (--verbose lists them).`,
);
