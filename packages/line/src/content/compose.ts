import { abridge } from "@kumiki/core/internal";
import { ToolError } from "@kumiki/core/toolset";
import { actionOf } from "./actions.js";
import { cardMessages } from "./cards.js";
import { tidy } from "./characters.js";
import type { Content, LineObject, Note } from "./input.js";
import { splitText, TEXT_LIMIT } from "./split.js";

const MESSAGES_A_SEND = 5;
const QUICK_LABEL_LIMIT = 20;
const NOTES_SHOWN = 20;

export interface Composed {
  messages: LineObject[];
  /** What was changed or left out, if anything. */
  notes: string[] | undefined;
}

const tooMuch = (count: number) =>
  new ToolError(`This needs ${count} messages, and LINE takes ${MESSAGES_A_SEND} in one send.`, {
    advice:
      "Nothing was sent. A message holds 5,000 characters or up to 12 cards: shorten it, or make several calls.",
  });

const listed = (notes: string[]) => (notes.length > 0 ? abridge(notes, NOTES_SHOWN) : undefined);

function withQuickReplies(message: LineObject, answers: string[], note: Note): LineObject {
  const items = answers
    .filter((answer) => tidy(answer))
    .map((label) => ({ type: "action", action: actionOf({ label }, QUICK_LABEL_LIMIT, note) }));
  if (items.length === 0) return message;
  if (message.quickReply) {
    throw new ToolError("The last of `messages` has a quickReply already.", {
      advice: "Pass either that or quick_replies.",
    });
  }
  return { ...message, quickReply: { items } };
}

/** The messages of one send: the text, the picture, the cards, the coupon, then LINE's own objects. */
export function compose(content: Content): Composed {
  const { message = "", picture, cards = [], coupon_id, messages = [], quick_replies = [] } = content;
  const notes = new Set<string>();
  const note: Note = (text) => notes.add(text);

  if (picture)
    note(
      `The image is a link that ends at ${picture.expires}. Whoever first opens the chat later may not see it.`,
    );
  const others = [
    ...(picture ? [{ type: "image", originalContentUrl: picture.url, previewImageUrl: picture.url }] : []),
    ...cardMessages(cards, note),
    ...(tidy(coupon_id) ? [{ type: "coupon", couponId: tidy(coupon_id) }] : []),
    ...messages,
  ];
  const fewest = Math.ceil(message.trim().length / TEXT_LIMIT) + others.length;
  if (fewest > MESSAGES_A_SEND) throw tooMuch(fewest);
  const texts = splitText(message.toWellFormed(), MESSAGES_A_SEND - others.length);
  const all: LineObject[] = [...texts.map((text) => ({ type: "text", text })), ...others];
  if (all.length > MESSAGES_A_SEND) throw tooMuch(all.length);

  // LINE shows only the last message's quick replies.
  const last = all.pop();
  if (!last) throw new ToolError("There is nothing to send.", { advice: "Pass message, cards or messages." });
  all.push(withQuickReplies(last, quick_replies, note));
  return { messages: all, notes: listed([...notes]) };
}
