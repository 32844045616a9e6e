import type { JsonObject } from "../account.js";
import { action, imageUrl } from "./actions.js";
import {
  all,
  bytes,
  type Check,
  chosenBy,
  fields,
  label,
  list,
  oneOf,
  optional,
  rule,
  text,
} from "./checks.js";

const tap = optional(action(optional(label(40))));
const many = (item: Check) => list(0, Number.POSITIVE_INFINITY, item);

// LINE accepts the URL of a GIF and then shows nothing, which a test could not otherwise see.
const notGif = rule("must be a JPEG or PNG image", (url) => !/^[^?#]*\.gif($|[?#])/i.test(String(url)));
const image = fields({ url: all(imageUrl, notGif), action: tap });

const words: Check = (value, property) =>
  fields(
    (value as JsonObject).contents === undefined
      ? { text: text(), action: tap }
      : { contents: many(chosenBy("type", { span: fields({ text: text() }) })), action: tap },
  )(value, property);

const box: Check = (value, property) => layouts(value, property);

const blocks = fields({
  action: tap,
  contents: many(
    chosenBy("type", {
      box,
      image,
      text: words,
      button: fields({ action: action(label(40)) }),
      separator: fields(),
      filler: fields(),
    }),
  ),
});

const layouts = chosenBy("layout", {
  horizontal: blocks,
  vertical: blocks,
  baseline: fields({
    contents: many(chosenBy("type", { icon: fields({ url: imageUrl }), text: words, filler: fields() })),
  }),
});

const section = optional(chosenBy("type", { box }));

const bubble = (heroes: Record<string, Check>) =>
  all(
    fields({
      size: optional(oneOf("nano", "micro", "deca", "hecto", "kilo", "mega", "giga")),
      header: section,
      hero: optional(chosenBy("type", heroes)),
      body: section,
      footer: section,
      action: tap,
    }),
    rule("At least one block must be specified", (value) =>
      ["header", "hero", "body", "footer"].some((block) => block in (value as JsonObject)),
    ),
    bytes(30_000),
  );

const sameSize = rule(
  "You cannot mix bubbles of different sizes in a carousel",
  (bubbles) => new Set((bubbles as JsonObject[]).map(({ size }) => size ?? "mega")).size === 1,
);

export const flexContainer = chosenBy("type", {
  bubble: bubble({ box, image, video: fields({ url: imageUrl, previewUrl: imageUrl }) }),
  carousel: all(
    fields({ contents: all(list(1, 12, chosenBy("type", { bubble: bubble({ box, image }) })), sameSize) }),
    bytes(50_000),
  ),
});
