import { BLOCKED_USER_ID, BOT } from "@kumiki/sandbox/line";
import { expect, test } from "vitest";
import { connect, on } from "../test/connect.js";

test("gives the account and the quota left, which a plan may not limit", async () => {
  const { kumiki, account } = await connect();
  expect(await kumiki.call("line_get_status", {})).toEqual({
    account: BOT,
    quota: { limit: 200, used: 12, left: 188 },
  });
  account.quota.limit = undefined;
  expect((await kumiki.call("line_get_status", {})).quota).toEqual({
    limit: "unlimited",
    used: 12,
    left: "unlimited",
  });
});

test("a wrong token names its variable and is not shown", async () => {
  const { kumiki } = await connect({ env: { LINE_CHANNEL_ACCESS_TOKEN: "a-token-that-was-reissued" } });
  const error = await kumiki.callError("line_get_status", {});
  expect(error).toMatch(/Authentication failed.*LINE_CHANNEL_ACCESS_TOKEN/s);
  expect(error).not.toContain("a-token-that-was-reissued");
});

test("doctor only reads, and warns of a default user who cannot be reached", async () => {
  const { kumiki, sandbox } = await connect({ env: { LINE_DEFAULT_USER_ID: BLOCKED_USER_ID } });
  expect(await kumiki.doctor()).toMatchObject([
    { level: "ok", message: expect.stringContaining("188") },
    { level: "warn", message: expect.stringContaining("LINE_DEFAULT_USER_ID") },
  ]);
  expect(new Set(sandbox.requests.map(({ method }) => method))).toEqual(new Set(["GET"]));
});

test("doctor still vouches for the token when LINE gives no quota", async () => {
  const { kumiki, sandbox } = await connect();
  sandbox.inject(on(/quota/, { status: 404 }));
  expect((await kumiki.doctor())[0]).toMatchObject({
    level: "ok",
    message: expect.stringContaining("unknown"),
  });
});
