import { appendFileSync, existsSync } from "node:fs";
import { ToolError } from "../index.js";

export const echo = (input: unknown) => input;
export const pid = () => process.pid;
export const environment = () => process.env;
export const fatal = () => "x".repeat(200_000_000).split("").length;

export function refuse() {
  throw new ToolError("No.", { advice: "Ask nicely." });
}

export function spin() {
  for (;;);
}

export function fillHeap() {
  for (const kept = []; ;) kept.push(Array.from({ length: 1000 }, () => ({})));
}

export function fillBuffers() {
  const kept = Array.from({ length: 30 }, () => Buffer.alloc(10_000_000, 1));
  for (;;) kept.reverse();
}

let openCounts = 0;
export const countsOpen = () => openCounts;

export async function* countTo(last: number) {
  openCounts++;
  try {
    for (let number = 1; number <= last; number++) yield number;
  } finally {
    openCounts--;
  }
}

/** Blocks the child until the file exists. */
export function waitForFile(path: string) {
  while (!existsSync(path)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
  return process.pid;
}

export const appendTo = (path: string) => appendFileSync(path, "ran\n");
