import fc from "fast-check";
import { expect, test } from "vitest";
import { contactsOf } from "./contact.js";
import { entryOf, factsIn, factsOf } from "./facts.js";

/** As the store does it: for each key, the latest entry wins. */
function contactsAfter(events) {
  const kept = new Map();
  for (const entry of events.flatMap(factsOf).map((fact) => entryOf("Ubot", fact))) {
    if (!(kept.get(entry.key)?.at >= entry.at)) kept.set(entry.key, entry);
  }
  return contactsOf(factsIn("Ubot", [...kept.values()]));
}

test.each([
  [["follow", "message"], "following"],
  [["follow", "message", "unfollow"], "left"],
  [["unfollow", "follow"], "following"],
  [["message"], "wrote"],
  [["follow", "unfollow", "message"], "wrote"],
  [["postback"], "seen"],
])("a user who did %j is %s", (types, status) => {
  const events = types.map((type, timestamp) => ({ type, timestamp, source: { userId: "U1" } }));
  expect(contactsAfter(events)).toMatchObject([{ status }]);
});

test("writing in a group neither undoes a block nor outlasts leaving the group", () => {
  const contacts = contactsAfter([
    { type: "unfollow", timestamp: 1, source: { userId: "U1" } },
    { type: "message", timestamp: 2, source: { userId: "U1", groupId: "C1" } },
    { type: "memberLeft", timestamp: 3, source: { groupId: "C1" }, left: { members: [{ userId: "U1" }] } },
    { type: "leave", timestamp: 4, source: { groupId: "C1" } },
  ]);
  expect(contacts).toMatchObject([
    { id: "C1", status: "left" },
    { id: "U1", status: "left", groups: undefined },
  ]);
});

test("duplicates and order make no difference", () => {
  const event = fc.record({
    type: fc.constantFrom("follow", "unfollow", "message", "join", "leave"),
    timestamp: fc.nat(6),
    source: fc.record({
      userId: fc.constantFrom("U1", "U2"),
      groupId: fc.constantFrom(undefined, "C1", "C2"),
    }),
  });
  const replays = fc
    .array(event)
    .chain((events) =>
      fc.tuple(
        fc.constant(events),
        fc.shuffledSubarray([...events, ...events], { minLength: events.length * 2 }),
      ),
    );
  fc.assert(
    fc.property(replays, ([events, replayed]) => {
      expect(contactsAfter(replayed)).toEqual(contactsAfter(events));
    }),
    { seed: 7 },
  );
});
