import { type RecordEntry, z } from "@kumiki/core/toolset";

const id = z.string().regex(/^\w{1,64}$/);
const source = z.object({ userId: id.optional(), groupId: id.optional(), roomId: id.optional() });
const members = z.object({ members: z.array(source) }).optional();

/** All that is read of an event. What a person wrote is not among it. */
const event = z.object({
  type: z.string(),
  timestamp: z.int().min(0).max(8.64e15),
  source,
  joined: members,
  left: members,
});

export const delivery = z.object({ destination: id, events: z.array(z.unknown()) });

/**
 * Something that was true of a user or group at one moment. Only the latest moment of each fact is kept, so an
 * event that comes twice or late changes nothing.
 */
export interface Fact {
  id: string;
  what: "joined" | "left" | "wrote" | "active" | "entered" | "exited" | "named";
  at: number;
  /** The group that a user entered or exited. */
  group?: string | undefined;
  name?: string | undefined;
}

const OWN_FACT = new Map<string, Fact["what"]>([
  ["follow", "joined"],
  ["join", "joined"],
  ["unfollow", "left"],
  ["leave", "left"],
  ["message", "wrote"],
]);

/** An event of a shape that is not known yields no facts, since LINE adds kinds without notice. */
export function factsOf(received: unknown): Fact[] {
  const { data } = event.safeParse(received);
  if (!data) return [];
  const { type, timestamp: at, source, joined, left } = data;
  const group = source.groupId ?? source.roomId;
  const chat = group ?? source.userId;
  if (!chat) return [];
  const own: Fact = { id: chat, what: OWN_FACT.get(type) ?? "active", at };
  const about = (people: { userId?: string | undefined }[] = [], what: Fact["what"]) =>
    people.flatMap(({ userId }): Fact[] => (userId && group ? [{ id: userId, what, at, group }] : []));
  return [
    own,
    ...about([source], "entered"),
    ...about(joined?.members, "entered"),
    ...about(left?.members, "exited"),
  ];
}

export const entryOf = (channel: string, { at, ...fact }: Fact): RecordEntry => ({
  key: [channel, fact.id, fact.what, fact.group].filter(Boolean).join("/"),
  at,
  value: fact,
});

export const factsIn = (channel: string, entries: RecordEntry[]): Fact[] =>
  entries
    .filter(({ key }) => key.startsWith(`${channel}/`))
    .map(({ at, value }) => ({ ...(value as Omit<Fact, "at">), at }));
