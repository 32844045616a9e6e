import { z } from "@kumiki/core/toolset";

export const button = z.strictObject({
  label: z.string().describe("Caption"),
  url: z.string().optional().describe("Link to open"),
  text: z.string().optional().describe("Or text to reply (default: label)"),
});

const fact = z.strictObject({ label: z.string().describe("Name"), value: z.string().describe("Value") });

const card = z.strictObject({
  title: z.string().describe("Heading"),
  text: z.string().optional().describe("Body"),
  image_url: z.string().optional().describe("https JPEG or PNG"),
  url: z.string().optional().describe("Opened on tap"),
  facts: z.array(fact).max(20).optional().describe("Table rows"),
  buttons: z.array(button).max(6).optional().describe("Buttons"),
  footnote: z.string().optional().describe("Small print, such as a credit"),
});

/** The arguments that every way of sending shares. */
export const contentInput = {
  message: z.string().optional().describe("Plain text; split if long"),
  cards: z.array(card).max(60).optional().describe("Shops, products etc., shown as a carousel"),
  messages: z
    .array(z.looseObject({}))
    .optional()
    .describe("LINE message objects (Flex etc.), sent unchanged"),
  quick_replies: z.array(z.string()).max(13).optional().describe("Answers to tap"),
  dry_run: z.boolean().optional().describe("Validate with LINE and send nothing"),
};

export type Button = z.output<typeof button>;
export type Card = z.output<typeof card>;
export type Content = z.output<z.ZodObject<typeof contentInput>>;

/** One of LINE's own objects: a message, an action or a Flex component. */
export type LineObject = Record<string, unknown>;

/** Tells the model about something that was changed or left out to satisfy LINE. */
export type Note = (text: string) => void;
