import { bubbleOf, bytesOf } from "./bubble.js";
import { clip, tidy } from "./characters.js";
import type { Card, LineObject, Note } from "./input.js";

const CAROUSEL_BUBBLES = 12;
const CAROUSEL_BYTES = 50_000;
const NOTIFICATION_LENGTH = 400;

const carouselOf = (contents: LineObject[]) => ({ type: "carousel", contents });

/** Flex messages that show the cards in order, in as few carousels as LINE's limits allow. */
export function cardMessages(cards: Card[], note: Note): LineObject[] {
  const groups: { bubbles: LineObject[]; titles: string[]; bytes: number }[] = [];
  for (const [index, card] of cards.entries()) {
    const bubble = bubbleOf(card, (text) => note(`cards[${index}]: ${text}`));
    const bytes = bytesOf(bubble) + 1;
    let group = groups.at(-1);
    if (!group || group.bubbles.length === CAROUSEL_BUBBLES || group.bytes + bytes > CAROUSEL_BYTES) {
      group = { bubbles: [], titles: [], bytes: bytesOf(carouselOf([])) };
      groups.push(group);
    }
    group.bubbles.push(bubble);
    group.titles.push(tidy(card.title) || tidy(card.text));
    group.bytes += bytes;
  }
  return groups.map(({ bubbles, titles }) => ({
    type: "flex",
    altText: clip(titles.filter(Boolean).join(" / "), NOTIFICATION_LENGTH) || "…",
    contents: bubbles.length === 1 ? bubbles[0] : carouselOf(bubbles),
  }));
}
