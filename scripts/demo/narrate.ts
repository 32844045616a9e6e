import { styleText } from "node:util";
import type { ConnectedClient } from "@kumiki/core/testing";

const MAX_CALL_LINE = 150;

export const heading = (text: string): void => console.log(`\n${styleText("bold", text)}`);

export const say = (text: string): void => console.log(text.replace(/^(?=.)/gm, "  "));

/** A client's `call` that first shows what it is about to send. */
export const narrated =
  ({ call }: ConnectedClient): ConnectedClient["call"] =>
  (tool, args) => {
    const line = `→ ${tool} ${JSON.stringify(args)}`;
    say(styleText("cyan", line.length > MAX_CALL_LINE ? `${line.slice(0, MAX_CALL_LINE)}…` : line));
    return call(tool, args);
  };
