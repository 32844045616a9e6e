// pnpm bench [SUITE...]. Each file in suites/ has a default export that measures and calls `report`.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { messageOf } from "@kumiki/core/toolset";

const all = readdirSync(new URL("suites", import.meta.url)).flatMap(
  (file) => /^([\w-]+)\.ts$/.exec(file)?.[1] ?? [],
);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all;
console.log(`Node ${process.versions.node}, ${cpus().length} cores, ${cpus()[0]?.model}`);

for (const name of wanted) {
  try {
    if (!all.includes(name)) throw new Error(`The suites are ${all.join(", ")}.`);
    const suite = (await import(`./suites/${name}.js`)) as { default: () => Promise<void> };
    await suite.default();
  } catch (error) {
    console.error(`\n${name} did not run: ${messageOf(error)}`);
    process.exitCode = 1;
  }
}
