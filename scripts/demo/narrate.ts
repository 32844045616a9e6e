import type { ConnectedClient } from "@kumiki/core/testing";

const MAX_CALL_LINE = 150;

const styled = (code: number, text: string) =>
  process.stdout.isTTY && process.stdout.hasColors() ? `\u001b[${code}m${text}\u001b[0m` : text;

export const heading = (text: string): void => console.log(`\n${styled(1, text)}`);

export const say = (text: string): void => console.log(text.replace(/^(?=.)/gm, "  "));

/** A client's `call` that first shows what it is about to send. */
export const narrated =
  ({ call }: ConnectedClient): ConnectedClient["call"] =>
  (tool, args) => {
    const line = `→ ${tool} ${JSON.stringify(args)}`;
    say(styled(36, line.length > MAX_CALL_LINE ? `${line.slice(0, MAX_CALL_LINE)}…` : line));
    return call(tool, args);
  };
