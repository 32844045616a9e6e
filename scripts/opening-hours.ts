// Checks that every string in a JSON array of HotPepper `open` values can be read.
import { readFile } from "node:fs/promises";
import { decodeText } from "../packages/core/src/text/decode.js";
import { z } from "zod";
import { parseHours } from "../packages/gourmet/src/hours/parse.js";

const [file] = process.argv.slice(2);
if (!file) {
  console.error("Usage: tsx scripts/opening-hours.ts FILE.json");
  process.exit(2);
}

const values = z
  .array(z.string())
  .nonempty()
  .parse(JSON.parse(await decodeText(await readFile(file))));
const unread = values.filter((value) => !parseHours(value));
for (const value of unread) console.log(`Cannot read: ${value}`);
console.log(`${values.length - unread.length} of ${values.length} values read.`);
process.exitCode = unread.length > 0 ? 1 : 0;
