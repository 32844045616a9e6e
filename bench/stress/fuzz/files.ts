// Sound files of each format, and damage that gets past their containers to the readers.
import { isUtf8 } from "node:buffer";
import { execFile } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import type { Random } from "../mutate.js";
import { samples } from "../office.js";

const CONVERSIONS = {
  fodt: ["docx", "doc", "rtf", "odt"],
  fods: ["xlsx", "xls", "ods"],
  fodp: ["pptx", "ppt", "odp"],
};

/** By the bytes that they start with. */
const CONTAINERS = new Map([
  ["504b0304", { open: samples.partsOfZip, close: samples.zip }],
  ["d0cf11e0", { open: samples.partsOfCompoundFile, close: samples.compoundFile }],
]);

export type File = [name: string, content: Buffer];

export const writtenFiles = (): File[] =>
  Object.entries(samples.SAMPLES).map(([name, content]) => [name, Buffer.from(content)]);

/** LibreOffice writes far more kinds of record than the tests' writers do. */
export async function convertedFiles(folder: string): Promise<File[]> {
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile")).href}`;
  const files: File[] = [];
  for (const [source, formats] of Object.entries(CONVERSIONS)) {
    await writeFile(join(folder, `converted.${source}`), samples.SAMPLES[`a.${source}`] ?? "");
    for (const format of formats) {
      const options = [profile, "--headless", "--convert-to", format, `converted.${source}`];
      await promisify(execFile)("soffice", options, { cwd: folder });
      files.push([`converted.${format}`, await readFile(join(folder, `converted.${format}`))]);
    }
  }
  return files;
}

export function damageFile(random: Random, good: Buffer): Buffer {
  const container = CONTAINERS.get(good.toString("hex", 0, 4));
  if (container && !random.oneIn(6)) {
    const parts = container.open(good);
    // The larger of two, since that is more often the content.
    const [a, b] = [random.pick(parts), random.pick(parts)];
    const [name, part] = a[1].length > b[1].length ? a : b;
    return container.close({ ...Object.fromEntries(parts), [name]: damageFile(random, Buffer.from(part)) });
  }
  if (!isUtf8(good) || good.includes(0)) return random.oneIn(5) ? random.bytes(good) : random.fields(good);
  return Buffer.from(
    random.pick([random.text, random.stretched, random.markup, random.markup, random.markup])(
      good.toString(),
    ),
  );
}
