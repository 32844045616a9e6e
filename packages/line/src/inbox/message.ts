import { voteIn } from "../content/actions.js";
import type { LineObject } from "../content/input.js";
import { readable, wordsOf } from "../content/summary.js";
import type { LineEvent } from "../webhook/events.js";

/** A message as it is stored. Ours have no `chat`, since one send can go to many. */
export interface Message {
  type: string;
  text?: string | undefined;
  chat?: string | undefined;
  /** Who wrote it in a group, if LINE tells. */
  user?: string | undefined;
  /** The ID of the message that it quotes. */
  quotes?: string | undefined;
  /** The poll that we sent with it. */
  poll?: string | undefined;
  /** When it was last edited. */
  edited?: number | undefined;
  /** LINE holds a picture, recording or file for it. */
  hasFile?: true | undefined;
}

/** All that stays of a message that was unsent. */
export const UNSENT = "unsent";

export type Stored = Message | typeof UNSENT;

const FILE_TYPES = new Set(["image", "video", "audio", "file"]);

export function customerMessageOf({
  type,
  timestamp,
  chat,
  source,
  message,
}: LineEvent): Message | undefined {
  if (!message || (type !== "message" && type !== "messageEdited")) return undefined;
  const { text, fileName, title, address, latitude, longitude, keywords } = message;
  const elsewhere = message.contentProvider?.originalContentUrl;
  const place = latitude === undefined ? undefined : `${latitude}, ${longitude}`;
  const words = [text, fileName, title, address, place, keywords?.slice(0, 5).join(", "), elsewhere];
  return {
    type: message.type,
    text: words.filter(Boolean).join("\n") || undefined,
    chat,
    user: source.userId === chat ? undefined : source.userId,
    quotes: message.quotedMessageId,
    edited: type === "messageEdited" ? timestamp : undefined,
    hasFile: (FILE_TYPES.has(message.type) && !elsewhere) || undefined,
  };
}

export const ourMessageOf = (sent: LineObject[]): Message => ({
  type: sent.every(({ type }) => type === "text") ? "text" : "rich",
  text: sent.map(wordsOf).join("\n"),
  poll: [...readable(sent)].map(voteIn).find(Boolean)?.poll,
});
