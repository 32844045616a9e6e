// What the child process does, which is killed when a parser hangs or takes too much memory.
import { readDocument, readRows, Unreadable } from "../../../packages/formats/src/index.js";
import { OF_JSON, OF_TEXT } from "./texts.js";

export interface Attempt {
  /** The name of a parser, or of a file. */
  name: string;
  input: unknown;
}

/** Gives the number of rows in the file's table. */
async function read(name: string, bytes: Uint8Array): Promise<number> {
  await readDocument(name, bytes);
  let rowCount = 0;
  try {
    for await (const { rows } of readRows(name, bytes)) {
      JSON.stringify(rows);
      rowCount += rows.length;
    }
  } catch (error) {
    // A sound document need not have a table.
    if (!(error instanceof Unreadable)) throw error;
  }
  return rowCount;
}

function parse({ name, input }: Attempt): unknown {
  return name in OF_TEXT ? OF_TEXT[name]?.[1](input as string) : OF_JSON[name]?.[1](input);
}

/** It throws only what is not a proper refusal. Processor time does not grow on a busy machine. */
export async function attempt(
  given: Attempt,
): Promise<{ isAccepted: boolean; cpuMs: number; rowCount: number }> {
  const before = process.cpuUsage();
  let isAccepted = true;
  let rowCount = 0;
  try {
    if (given.input instanceof Uint8Array) rowCount = await read(given.name, given.input);
    else await parse(given);
  } catch (error) {
    if (!(error instanceof Unreadable || (error instanceof Error && "advice" in error))) throw error;
    isAccepted = false;
  }
  return { isAccepted, rowCount, cpuMs: process.cpuUsage(before).user / 1000 };
}
