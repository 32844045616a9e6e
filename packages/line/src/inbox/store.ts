import { randomUUID } from "node:crypto";
import { groupBy } from "@kumiki/core/internal";
import type { Item, Scope } from "@kumiki/core/toolset";
import type { LineObject } from "../content/input.js";
import type { LineEvent } from "../webhook/events.js";
import { type Conversation, type Entry, itemOf, type ReplyToken, withEntries } from "./conversation.js";
import { customerMessageOf, ourMessageOf, type Stored, UNSENT } from "./message.js";

const DAY_MS = 86_400_000;
/** LINE promises a token for a minute from the webhook and, on a redelivery, for 20 minutes from the event. */
const TOKEN_MS = { fromWebhook: 50_000, fromEvent: 19 * 60_000 };

/** The conversation that holds sends to every friend. */
export const EVERY_FRIEND = "all";

export interface Send {
  kind: "answer" | "unsure" | "bulk";
  /** When it began, so that what a customer wrote meanwhile still waits. */
  at: number;
  id?: string | undefined;
  /** The ID under which an earlier attempt was recorded. */
  replaces?: string | undefined;
}

const idOf = ({ message, unsend }: LineEvent) => unsend?.messageId ?? message?.id;

/** An unsend beats its message and the latest edit beats the original, whichever arrives first. */
function afterEvent(old: Item<Stored> | undefined, event: LineEvent): Item<Stored> | undefined {
  if (old?.value === UNSENT) return old;
  if (event.unsend) return { value: UNSENT, at: event.timestamp };
  const message = customerMessageOf(event);
  if (!message) return old;
  const isNewer = !old || (message.edited ?? 0) > (old.value.edited ?? 0);
  return { value: isNewer ? message : old.value, at: Math.min(old?.at ?? Infinity, event.timestamp) };
}

function entriesOf({ type, timestamp: at, chat, source, message, unsend }: LineEvent): Entry[] {
  if (unsend) return [[at, unsend.messageId, "unsent"]];
  if (type === "unfollow" || type === "leave") return [[at, `left-${at}`, "left"]];
  if (type !== "message" || !message) return [];
  const isForUs = source.userId === chat || message.mention?.mentionees.some(({ isSelf }) => isSelf);
  return [[at, message.id, isForUs ? "asks" : "chats"]];
}

function laterToken(old: ReplyToken | undefined, event: LineEvent, now: number): ReplyToken | undefined {
  const { type, replyToken: token, timestamp: at, deliveryContext } = event;
  if (type !== "message" || !token || (old && (old.token === token || old.at >= at))) return old;
  const fromEvent = deliveryContext?.isRedelivery ? TOKEN_MS.fromEvent : TOKEN_MS.fromWebhook;
  const until = Math.min(now + TOKEN_MS.fromWebhook, at + fromEvent);
  return until > now ? { token, at, until } : old;
}

/** One channel's messages, each under its ID, and the conversations that put them in order. */
export function openInboxStore(scope: Scope, channel: string, days: number) {
  const messages = scope.collection<Stored>(`line-messages-${channel}`, { large: true });
  const conversations = scope.collection<Conversation>(`line-conversations-${channel}`);
  const since = () => Date.now() - days * DAY_MS;

  async function storeMessages(events: LineEvent[]): Promise<void> {
    const byId = groupBy(events.filter(idOf), (event) => idOf(event) ?? "");
    await messages.update([...byId.keys()], (old, id) => (byId.get(id) ?? []).reduce(afterEvent, old));
  }

  return {
    messages,
    conversations,
    since,

    async record(received: LineEvent[]): Promise<void> {
      const [now, oldest] = [Date.now(), since()];
      const events = received.filter(({ timestamp, unsend }) => timestamp >= oldest || unsend);
      const byChat = groupBy(
        events.filter((event) => entriesOf(event).length > 0),
        ({ chat }) => chat,
      );
      // Text first: a conversation must never name a message that a crash kept from being stored.
      await storeMessages(events);
      await conversations.update([...byChat.keys()], (old, chat) => {
        const own = byChat.get(chat) ?? [];
        return itemOf({
          ...old?.value,
          entries: withEntries(old?.value.entries ?? [], own.flatMap(entriesOf), oldest),
          reply: own.reduce((token, event) => laterToken(token, event, now), old?.value.reply),
        });
      });
    },

    async recordSend(chats: string[], sent: LineObject[], { kind, at, id = randomUUID(), replaces }: Send) {
      // The prefix keeps ours apart from the IDs of customers' messages.
      const entry: Entry = [at, `sent-${id}`, kind];
      const isKept = ([, other]: Entry) => replaces === undefined || other !== `sent-${replaces}`;
      await messages.update([entry[1]], () => ({ value: ourMessageOf(sent), at }));
      await conversations.update(chats, (old) =>
        itemOf({
          ...old?.value,
          entries: withEntries(old?.value.entries.filter(isKept) ?? [], [entry], since()),
        }),
      );
    },

    async removeExpired(): Promise<void> {
      await messages.removeBefore(since());
      await conversations.removeBefore(since());
    },
  };
}

export type InboxStore = ReturnType<typeof openInboxStore>;
