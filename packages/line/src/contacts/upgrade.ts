// Contacts used to be records, one for each fact. They are copied once, and the records are left as they are.
import { setImmediate as yieldTurn } from "node:timers/promises";
import { getOrInsert } from "@kumiki/core/internal";
import type { Scope, UpdateOptions } from "@kumiki/core/toolset";
import type { ChannelIds } from "../webhook/channel-id.js";
import type { Fact } from "./facts.js";

const RECORDS = "line-contacts";
const FACTS_A_TURN = 10_000;
/** The copy is marked as done last, so a crash that loses any of it loses the mark too. */
const REBUILDABLE = { rebuildable: true };

/** Facts merge in any order, so this may run beside webhooks, in two processes, or again after a crash. */
export async function copyOldContacts(
  scope: Scope,
  channels: ChannelIds,
  add: (channel: string, facts: Fact[], options: UpdateOptions) => Promise<unknown>,
): Promise<void> {
  const copied = scope.collection<true>("line-upgrades");
  if ((await copied.get([RECORDS]))[0]) return;
  const entries = await scope.records(RECORDS).all();
  if (entries.length === 0) return;

  const byChannel = new Map<string, Fact[]>();
  for (const [index, { key, at, value }] of entries.entries()) {
    if (index % FACTS_A_TURN === 0) await yieldTurn();
    const [channel = "", token] = key.split("/", 2);
    if (channel === "token") await channels.note(String(value), token);
    else {
      const fact = Object.assign(value as Omit<Fact, "at">, { at });
      getOrInsert(byChannel, channel, () => []).push(fact);
    }
  }
  for (const [channel, facts] of byChannel) await add(channel, facts, REBUILDABLE);
  await copied.update([RECORDS], () => ({ value: true }), REBUILDABLE);
}
