import { setMaxListeners } from "node:events";
import { type HttpClient, path, withDeadline } from "@kumiki/core/toolset";
import * as replies from "../replies.js";

/** LINE wants its webhook answered within two seconds. */
const LOOKUP_MS = 1000;
const MOST_LOOKUPS = 100;
const cacheMs = 10 * 60_000;

interface Subject {
  id: string;
  /** A member's name can be read through the group, even if they are not a friend. */
  group?: string | undefined;
}

async function nameOf(api: HttpClient, { id, group }: Subject, signal: AbortSignal): Promise<string> {
  if (id.startsWith("C")) {
    return (await api.get(path`/v2/bot/group/${id}/summary`, { schema: replies.group, cacheMs, signal }))
      .groupName;
  }
  const kind = group?.startsWith("R") ? "room" : "group";
  const address = group ? path`/v2/bot/${kind}/${group}/member/${id}` : path`/v2/bot/profile/${id}`;
  return (await api.get(address, { schema: replies.profile, cacheMs, signal })).displayName;
}

/** Events carry no names. This gives those that LINE tells promptly, by ID; a contact is useful without one. */
export function namesOf(
  api: HttpClient,
  subjects: Subject[],
  signal?: AbortSignal,
): Promise<Map<string, string>> {
  const nameable = new Map(
    subjects.filter(({ id }) => !id.startsWith("R")).map((subject) => [subject.id, subject]),
  );
  return withDeadline(LOOKUP_MS, signal, async (brief) => {
    // Every lookup listens to this one signal.
    setMaxListeners(0, brief);
    const names = new Map<string, string>();
    const asked = [...nameable.values()].slice(0, MOST_LOOKUPS);
    await Promise.allSettled(
      asked.map(async (subject) => names.set(subject.id, await nameOf(api, subject, brief))),
    );
    return names;
  });
}
