import { ToolError } from "@kumiki/core/toolset";
import type { Box } from "@kumiki/drawing";
import { actionOf } from "../content/actions.js";
import { charactersOf, clipCharacters, tidy } from "../content/characters.js";
import type { LineObject } from "../content/input.js";
import { LINK_RULE } from "../content/links.js";
import type { MenuInput } from "./input.js";

const WIDTH = 2500;
const ROW_HEIGHT = 843;
const LABEL_LIMIT = 20;
const BAR_LIMIT = 14;

export interface Design {
  size: { width: number; height: number };
  chatBarText: string;
  tiles: { label: string; bounds: Box; action: LineObject }[];
}

const refuse = (problem: string): never => {
  throw new ToolError(problem, { advice: "No menu was created. Correct it and call again." });
};

function caption(typed: string, name: string, limit: number): string {
  const text = tidy(typed).normalize("NFC").replace(/\s+/g, " ");
  if (text && clipCharacters(text, limit) === text) return text;
  return refuse(
    `${name} must have 1 to ${limit} characters, and has ${charactersOf(text.slice(0, 1000)).length}.`,
  );
}

/** Up to three tiles share one row, and more take two. The tiles cover the image with no gap. */
function boundsOf(index: number, count: number): Box {
  const inTopRow = count <= 3 ? count : Math.floor(count / 2);
  const [row, column, columns] =
    index < inTopRow ? [0, index, inTopRow] : [1, index - inTopRow, count - inTopRow];
  const edge = (nth: number) => Math.round((nth * WIDTH) / columns);
  return { x: edge(column), y: row * ROW_HEIGHT, width: edge(column + 1) - edge(column), height: ROW_HEIGHT };
}

/** A menu cannot be edited later, so what does not fit is refused and never shortened. */
export function designMenu({ chat_bar_text, actions }: MenuInput): Design {
  const tiles = actions.map((tile, index) => {
    const name = `actions[${index}]`;
    const label = caption(tile.label, `${name}.label`, LABEL_LIMIT);
    if ([tidy(tile.url), tidy(tile.text), tile.action].filter(Boolean).length > 1) {
      refuse(`${name} takes only one of url, text and action.`);
    }
    const action = tile.action
      ? { label, ...tile.action }
      : actionOf({ ...tile, label }, LABEL_LIMIT, () => refuse(`${name}.text is over 300 characters.`));
    return {
      label,
      bounds: boundsOf(index, actions.length),
      action: action ?? refuse(`${name}.url must be ${LINK_RULE}.`),
    };
  });
  return {
    size: { width: WIDTH, height: ROW_HEIGHT * (actions.length > 3 ? 2 : 1) },
    chatBarText: caption(chat_bar_text, "chat_bar_text", BAR_LIMIT),
    tiles,
  };
}
