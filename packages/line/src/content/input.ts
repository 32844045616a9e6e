import { z } from "@kumiki/core/toolset";

export const button = z.strictObject({
  label: z.string().describe("Caption"),
  url: z.string().optional().describe("Link to open"),
  text: z.string().optional().describe("Or reply; default: label"),
});

const fact = z.strictObject({ label: z.string().describe("Name"), value: z.string().describe("Value") });

const card = z.strictObject({
  title: z.string().describe("Heading"),
  text: z.string().optional().describe("Body"),
  image_url: z.string().optional().describe("https JPEG or PNG"),
  url: z.string().optional().describe("Opened on tap"),
  facts: z.array(fact).max(20).optional().describe("Table rows"),
  buttons: z.array(button).max(6).optional().describe("Buttons"),
  footnote: z.string().optional().describe("Small print"),
});

/** The arguments that every way of sending shares. */
export const contentInput = {
  message: z.string().optional().describe("Plain text"),
  cards: z.array(card).max(60).optional().describe("Shown as a carousel"),
  image: z.string().optional().describe("A file, such as a chart"),
  coupon_id: z.string().optional().describe("Coupon"),
  messages: z.array(z.record(z.string(), z.unknown())).optional().describe("LINE message objects"),
  quick_replies: z.array(z.string()).max(13).optional().describe("Answers to tap"),
  dry_run: z.boolean().optional().describe("Only validate"),
};

/** Checked as a card, but listed as any object: its fields take 1,000 characters of the tool list each time. */
export const cardAsInSend = z.record(z.string(), z.unknown()).pipe(card);

export const contentAsInSend = {
  ...contentInput,
  cards: z.array(cardAsInSend).max(60).optional().describe("Cards: {title, …}"),
};

/** `action` is one of LINE's own, which takes the place of the rest. */
export type Button = z.output<typeof button> & { action?: LineObject | undefined };
export type Card = Omit<z.output<typeof card>, "buttons"> & { buttons?: Button[] | undefined };

export type Content = Omit<z.output<z.ZodObject<typeof contentInput>>, "cards"> & {
  cards?: Card[] | undefined;
  /** The link that stands for `image`. */
  picture?: { url: string; expires: string };
};

/** One of LINE's own objects: a message, an action or a Flex component. */
export type LineObject = Record<string, unknown>;

/** Tells the model about something that was changed or left out to satisfy LINE. */
export type Note = (text: string) => void;
