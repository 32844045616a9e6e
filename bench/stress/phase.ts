import type { World } from "../lib/sample-calls.js";
import type { Client } from "./clients.js";
import type { Random } from "./mutate.js";
import { count, eventually } from "./tally.js";

export interface Stage {
  world: World;
  random: Random;
  /** An empty folder. */
  folder: string;
  isShort: boolean;
  /** Scales a full run's count down for a short one. */
  share: (full: number) => number;
  /** Prints a line under `--verbose`. */
  report: (line: string) => void;
}

/** Returns a line on what it did. */
export type Phase = (stage: Stage) => Promise<string>;

let lastTurn = 0;

/** A good call that no other has been like. */
export const sampleFor = ({ calls, workbenchCalls }: World, tool: string, size = 1) =>
  (calls[tool] ?? workbenchCalls[tool])?.(size, ++lastTurn) ?? {};

/** Whatever came before, each tool must work again. */
export async function expectRecovery(client: Client, world: World, tools = Object.keys(world.calls)) {
  const recovering = tools.map(async (tool) => {
    let last = "";
    const works = await eventually(async () => {
      const { ok, text } = await client.call(tool, sampleFor(world, tool));
      last = text;
      return ok;
    });
    if (!works) count("hangs", `${tool} never works again over ${client.transport}: ${last}`);
  });
  await Promise.all(recovering);
}
