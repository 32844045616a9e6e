import { addFriends } from "@kumiki/sandbox/line";
import { expect, test } from "vitest";
import { connect } from "../test/connect.js";

test("pages past short pages to the last follower, with no page cut", async () => {
  const { kumiki, account } = await connect();
  account.verified = true;
  addFriends(account, 1200);
  const ids = [];
  let start;
  do {
    const page = await kumiki.call("line_list_followers", { start, limit: 1000 });
    ids.push(...page.user_ids);
    start = page.next;
  } while (start);
  expect(ids).toEqual([...account.friends.keys()]);
  expect(await kumiki.callError("line_list_followers", { start: "stale" })).toContain("24 hours");
});

test("tells an unverified account how else to learn user IDs", async () => {
  const { kumiki } = await connect();
  expect(await kumiki.callError("line_list_followers", {})).toMatch(
    /403.*verified.*webhook.*line_list_contacts/s,
  );
});
