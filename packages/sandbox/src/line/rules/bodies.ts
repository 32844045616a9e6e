// The limits of LINE's reference, most of which its OpenAPI files leave out.
import { action, imageUrl } from "./actions.js";
import { all, chosenBy, fields, label, list, oneOf, optional, required, rule, text } from "./checks.js";
import { flexContainer } from "./flex.js";

const media = fields({ originalContentUrl: imageUrl, previewImageUrl: imageUrl });
const quickReply = fields({
  items: list(1, 13, fields({ type: oneOf("action"), action: action(label(20)) })),
});

const message = all(
  chosenBy("type", {
    text: fields({ text: text(5000), emojis: optional(list(0, 20, fields())) }),
    textV2: fields({ text: text(5000) }),
    sticker: fields({ packageId: text(), stickerId: text() }),
    image: media,
    video: media,
    audio: fields({ originalContentUrl: imageUrl, duration: required }),
    location: fields({ title: text(100), address: text(100), latitude: required, longitude: required }),
    imagemap: fields({ baseUrl: imageUrl, altText: text(1500), baseSize: fields() }),
    template: fields({ altText: text(1500), template: fields() }),
    flex: fields({ altText: text(1500), contents: flexContainer }),
    coupon: fields({ couponId: text() }),
  }),
  fields({ quickReply: optional(quickReply) }),
);

export const messagesBody = fields({ messages: list(1, 5, message) });

export const multicastBody = all(messagesBody, fields({ to: list(1, 500, required) }));

const between = (min: number, max: number) =>
  rule(
    `must be between ${min} and ${max}`,
    (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
  );

export const richMenuBody = fields({
  size: fields({ width: between(800, 2500), height: between(250, 1724) }),
  selected: oneOf(true, false),
  name: label(300),
  chatBarText: label(14),
  areas: list(
    0,
    20,
    fields({
      bounds: fields({
        x: between(0, 2500),
        y: between(0, 1724),
        width: between(1, 2500),
        height: between(1, 1724),
      }),
      action: action(optional(label(20))),
    }),
  ),
});
