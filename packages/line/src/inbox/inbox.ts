import { type CallContext, type HttpClient, messageOf, type Scope, ToolError } from "@kumiki/core/toolset";
import { type ContactBook, NO_EVENTS } from "../contacts/book.js";
import { CHAT_ID, ID_ADVICE, tidyId } from "../ids.js";
import type { ChannelIds } from "../webhook/channel-id.js";
import type { LineEvent } from "../webhook/events.js";
import { discardFile, fetchFile } from "./files.js";
import { readConversation, readWaiting } from "./read.js";
import { type InboxStore, openInboxStore } from "./store.js";

const SWEEP_EVERY_MS = 60_000;

export interface InboxQuery {
  user_id?: string | undefined;
  message_id?: string | undefined;
  offset?: number | undefined;
}

interface Parts {
  data: HttpClient;
  scope: Scope;
  channels: ChannelIds;
  contacts: ContactBook;
}

/** `days` is absent where the inbox is off. What was kept while it was on must still expire, and can still be unsent. */
export function createInbox(days: number | undefined, { data, scope, channels, contacts }: Parts) {
  const retention = scope.collection<number>("line-inbox-days");
  const noted = new Set<string>();
  let sweep = { at: 0, done: Promise.resolve() };

  async function openToWrite(channel: string, forDays: number): Promise<InboxStore> {
    if (!noted.has(channel)) {
      await Promise.all([channels.note(channel), retention.update([channel], () => ({ value: forDays }))]);
      noted.add(channel);
    }
    return openInboxStore(scope, channel, forDays);
  }

  async function openIfUsed(channel: string | undefined): Promise<InboxStore | undefined> {
    if (!channel) return undefined;
    const kept = days ?? (await retention.get([channel]))[0];
    return kept ? openInboxStore(scope, channel, kept) : undefined;
  }

  async function sweepNow(): Promise<void> {
    try {
      await (await openIfUsed(await channels.find(AbortSignal.timeout(SWEEP_EVERY_MS))))?.removeExpired();
    } catch (error) {
      scope.log(`Expired LINE messages could not be deleted: ${messageOf(error)}`);
    }
  }

  /** At most one sweep runs at a time. */
  function removeExpired(): Promise<void> {
    if (Date.now() - sweep.at >= SWEEP_EVERY_MS / 2)
      sweep = { at: Date.now(), done: sweep.done.then(sweepNow) };
    return sweep.done;
  }

  return {
    removeExpired,

    async record(channel: string, events: LineEvent[]): Promise<void> {
      const unsends = events.filter(({ unsend }) => unsend);
      if (days) await (await openToWrite(channel, days)).record(events);
      else if (unsends.length > 0) await (await openIfUsed(channel))?.record(unsends);
      for (const { unsend } of unsends) if (unsend) await discardFile(scope, unsend.messageId);
    },

    /** Where our own sends are kept, if the inbox is on. */
    forSending: async (signal: AbortSignal) =>
      days ? openToWrite((await channels.find(signal)) ?? (await channels.ask(signal)), days) : undefined,

    read: async ({ user_id, message_id, offset = 0 }: InboxQuery, context: CallContext) => {
      const chat = user_id === undefined ? undefined : tidyId(user_id);
      if (chat !== undefined && !CHAT_ID.test(chat))
        throw new ToolError("user_id is not a user or group ID.", { advice: ID_ADVICE });
      const channel = await channels.find(context.signal);
      const store = await openIfUsed(channel);
      if (!channel || !store)
        return { total: 0, [chat ? "messages" : "waiting"]: [], note: scope.hint(NO_EVENTS) };
      // A command that reads once has no timer to do this.
      if (sweep.at === 0) void removeExpired();
      if (message_id !== undefined) {
        context.audit({ operation: "file" });
        return fetchFile({ data, scope }, store, message_id.normalize("NFKC").trim(), context);
      }
      const namesOf = (ids: string[]) => contacts.namesOf(channel, ids);
      const page = chat
        ? await readConversation(store, namesOf, chat, offset)
        : await readWaiting(store, namesOf, offset);
      context.audit({
        operation: chat ? "conversation" : "waiting",
        rowCount: ("waiting" in page ? page.waiting : page.messages).length,
      });
      return page;
    },
  };
}

export type Inbox = ReturnType<typeof createInbox>;
