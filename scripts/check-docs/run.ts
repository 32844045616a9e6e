// Checks the docs against the built product: quotes, links and commands. With --fix, it refreshes the quotes.
import { existsSync } from "node:fs";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "../workspace.js";
import { type Block, blocksIn, commandsIn } from "./blocks.js";
import { failureOf, onSampleData } from "./commands.js";

const { fix, verbose } = parseArgs({
  options: { fix: { type: "boolean" }, verbose: { type: "boolean" } },
}).values;
const counts = { quotes: 0, run: 0, notRun: 0 };
const alreadyRun = new Set<string>();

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

async function checkCommands(place: string, block: Block): Promise<void> {
  for (const written of commandsIn(block)) {
    const command = block.marker.startsWith("not run: ") ? undefined : onSampleData(written);
    counts[command ? "run" : "notRun"]++;
    if (!command && verbose) console.log(`${place}: not run: ${written}`);
    if (!command || alreadyRun.has(command)) continue;
    alreadyRun.add(command);
    const output = await failureOf(command);
    if (output !== undefined) fail(place, `${command}\n${output}`);
  }
}

async function checkPage(name: string): Promise<void> {
  const original = await readFile(join(ROOT, name), "utf8");
  let page = original;
  for (const [, target = ""] of page.matchAll(/\]\((?![a-z]+:|#)([^)#\s]+)/g)) {
    if (!existsSync(join(ROOT, dirname(name), target)))
      fail(name, `links to ${target}, which does not exist`);
  }
  // From the end, so that a refreshed quote moves no block that is still to come.
  for (const block of blocksIn(original).reverse()) {
    const place = `${name}:${block.line}`;
    page =
      page.slice(0, block.offset) +
      (await checkQuote(place, block)) +
      page.slice(block.offset + block.code.length);
    if (!fix && /^(sh|bash)$/.test(block.language)) await checkCommands(place, block);
  }
  if (fix && page !== original) await writeFile(join(ROOT, name), page);
}

const names = [
  ...(await readdir(ROOT)),
  ...(await readdir(join(ROOT, "docs"), { recursive: true })).map((name) => join("docs", name)),
];
for (const name of names.filter((each) => each.endsWith(".md"))) await checkPage(name);
console.log(
  `${counts.quotes} quotes compared, ${counts.run} commands run, ${counts.notRun} not run (--verbose lists them).`,
);
