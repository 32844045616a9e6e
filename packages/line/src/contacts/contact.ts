import type { Fact } from "./facts.js";

export interface Contact {
  id: string;
  type: "user" | "group";
  name: string | undefined;
  /** `wrote` and `seen` are users whose follow was not witnessed; `seen` ones may not be friends at all. */
  status: "following" | "joined" | "wrote" | "seen" | "left";
  groups: string[] | undefined;
  last_seen: string;
}

function contactOf(id: string, facts: Fact[]): Contact {
  const when = (what: Fact["what"], group?: string) =>
    facts.find((fact) => fact.what === what && fact.group === group)?.at ?? -1;
  const type = id.startsWith("U") ? "user" : "group";
  const left = when("left");

  function status(): Contact["status"] {
    if (left >= Math.max(0, when("joined"), when("wrote"))) return "left";
    if (type === "group") return "joined";
    if (when("joined") > left) return "following";
    return when("wrote") >= 0 ? "wrote" : "seen";
  }

  const groups = facts.flatMap(({ what, at, group }) =>
    what === "entered" && group && at > when("exited", group) ? [group] : [],
  );
  return {
    id,
    type,
    name: facts.find(({ what }) => what === "named")?.name,
    status: status(),
    groups: groups.length > 0 ? groups.sort() : undefined,
    last_seen: new Date(Math.max(...facts.map(({ at }) => at))).toISOString(),
  };
}

/** Most recently seen first. */
export function contactsOf(facts: Fact[]): Contact[] {
  const byId = new Map<string, Fact[]>();
  for (const fact of facts) byId.set(fact.id, [...(byId.get(fact.id) ?? []), fact]);
  const order = ({ last_seen, id }: Contact) => last_seen + id;
  return Array.from(byId, ([id, own]) => contactOf(id, own)).sort((a, b) => (order(a) < order(b) ? 1 : -1));
}
