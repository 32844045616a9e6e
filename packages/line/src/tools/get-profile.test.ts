import { BLOCKED_USER_ID, FRIENDS, GROUP } from "@kumiki/sandbox/line";
import { expect, test } from "vitest";
import { connect } from "../test/connect.js";

test("gives the profile of the default user, a named user or a group", async () => {
  const { kumiki } = await connect();
  expect(await kumiki.call("line_get_profile", {})).toEqual(FRIENDS[0]);
  expect(await kumiki.call("line_get_profile", { user_id: FRIENDS[1].userId })).toEqual(FRIENDS[1]);
  expect(await kumiki.call("line_get_profile", { user_id: GROUP.groupId })).toEqual({
    groupId: GROUP.groupId,
    groupName: GROUP.groupName,
    memberCount: 8,
  });
});

test("explains what a 404 can mean", async () => {
  const { kumiki } = await connect();
  expect(await kumiki.callError("line_get_profile", { user_id: BLOCKED_USER_ID })).toMatch(
    /Not found.*blocked/s,
  );
});

test("an ID stays one segment of the path", async () => {
  const { kumiki, sandbox } = await connect();
  expect(await kumiki.callError("line_get_profile", { user_id: "../info?x" })).toContain("32 hex digits");
  expect(sandbox.requests[0].target).toBe("/v2/bot/profile/..%2Finfo%3Fx");
});
