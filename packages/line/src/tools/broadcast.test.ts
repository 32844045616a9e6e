import { addFriends, FRIENDS, GROUP } from "@kumiki/sandbox/line";
import { expect, onTestFinished, test, vi } from "vitest";
import { agreeing, connect, on, requestsTo } from "../test/connect.js";

const [hanako, minji] = FRIENDS.map(({ userId }) => userId);
const BROADCAST = "line_broadcast";

async function withFriends(count, options = {}) {
  const connected = await connect({ ...agreeing, ...options });
  connected.account.quota.limit = undefined;
  return { ...connected, user_ids: addFriends(connected.account, count) };
}

test("the first call only previews the content, the reach and the quota left", async () => {
  const { kumiki, sandbox } = await connect();
  const args = {
    all: true,
    message: "休業のお知らせ",
    cards: [{ title: "詳細", url: "https://example.com/a" }],
  };
  const { preview, confirmation } = await kumiki.call(BROADCAST, args);
  expect(preview).toMatchObject({
    reach: "every friend: about 3 people",
    quota_left: 188,
    messages: ["休業のお知らせ", "[flex] 詳細 | https://example.com/a"],
  });
  expect(sandbox.delivered).toEqual([]);
  expect(await kumiki.call(BROADCAST, { ...args, confirmation })).toMatchObject({
    status: "accepted",
    request_id: expect.any(String),
  });
  expect(sandbox.delivered).toHaveLength(3);
});

test("even one recipient is confirmed, and a decline sends nothing", async () => {
  const { kumiki, sandbox } = await connect({ elicit: () => "decline" });
  expect(await kumiki.callError(BROADCAST, { user_ids: [hanako], message: "Hi" })).toContain("declined");
  expect(sandbox.delivered).toEqual([]);
});

test("the preview warns of a reach beyond the quota, and survives figures that LINE cannot give", async () => {
  const { kumiki, sandbox, account } = await connect();
  const user_ids = addFriends(account, 189);
  const { preview } = await kumiki.call(BROADCAST, { user_ids, message: "長".repeat(25_000) });
  expect(preview).toMatchObject({ reach: "189 users", warning: expect.stringContaining("exceeds") });
  expect(preview.messages[4]).toContain("[2501 more characters]");
  sandbox.inject({ status: 403, json: { message: "Not now" } });
  expect((await kumiki.call(BROADCAST, { all: true, message: "Hi" })).preview).toMatchObject({
    reach: expect.stringMatching(/unknown.*Not now/),
    quota_left: expect.stringMatching(/unknown.*Not now/),
  });
});

test("20,000 users get it once each, in batches with a key each, although replies are lost", async () => {
  const { kumiki, sandbox, user_ids } = await withFriends(20_000);
  sandbox.inject(on(/multicast/, "act-then-reset"), 2);
  const result = await kumiki.call(BROADCAST, { user_ids, message: "Hi" });
  expect(result.recipients).toEqual({ accepted: 20_000, unknown: 0, unsent: 0 });
  expect(result.batches).toHaveLength(40);
  expect(sandbox.delivered.map(({ to }) => to)).toEqual(user_ids);
  expect(await kumiki.callError(BROADCAST, { user_ids: [...user_ids, hanako], message: "Hi" })).toContain(
    "20000",
  );
});

test("a repeated ID is sent to once, and positions still refer to the caller's list", async () => {
  const { kumiki, sandbox, user_ids } = await withFriends(501);
  const { batches } = await kumiki.call(BROADCAST, { user_ids: [user_ids[0], ...user_ids], message: "Hi" });
  expect(batches).toMatchObject([
    { from: 1, to: 501, count: 500 },
    { from: 502, to: 502, count: 1, first_id: user_ids[500] },
  ]);
  expect(sandbox.delivered).toHaveLength(501);
});

test("running out of quota leaves the remaining batches unsent", async () => {
  const { kumiki, account, user_ids } = await withFriends(1200);
  account.quota = { limit: 600, used: 0 };
  expect(await kumiki.call(BROADCAST, { user_ids, message: "Hi" })).toMatchObject({
    status: "partial",
    batches: [{ status: "accepted" }, { status: "unsent" }, { status: "unsent" }],
    error: expect.stringContaining("monthly limit"),
  });
  expect(await kumiki.callError(BROADCAST, { user_ids, message: "Hi" })).toContain(
    "All 1200 recipients are unsent",
  );
});

test("a batch that is never answered is unknown", async () => {
  const { kumiki, sandbox, user_ids } = await withFriends(1200, { env: { KUMIKI_TIMEOUT_MS: "4000" } });
  sandbox.inject(({ body }) => (body.includes(user_ids[500]) ? "act-then-hang" : undefined));
  expect(await kumiki.call(BROADCAST, { user_ids, message: "Hi" })).toMatchObject({
    status: "partial",
    recipients: { accepted: 500, unknown: 500, unsent: 200 },
  });
  expect(sandbox.delivered).toHaveLength(1000);
});

async function withSlowBatches(count, msOf) {
  const connected = await withFriends(count);
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  let batch = 0;
  connected.sandbox.inject(({ path }) => {
    if (path.endsWith("/multicast")) vi.setSystemTime(Date.now() + msOf(batch++));
  });
  return connected.kumiki.call(BROADCAST, { user_ids: connected.user_ids, message: "Hi" });
}

test("when time runs short it stops between batches, with none in doubt", async () => {
  expect(await withSlowBatches(20_000, () => 1000)).toMatchObject({
    status: "partial",
    recipients: { accepted: 12_500, unknown: 0, unsent: 7500 },
    error: expect.stringContaining("ran out of time"),
  });
});

test("one slow batch does not stop the rest", async () => {
  expect(await withSlowBatches(1500, (batch) => (batch === 0 ? 10_000 : 10))).toMatchObject({
    status: "accepted",
  });
});

test.each([
  [{}, "either user_ids"],
  [{ user_ids: [] }, "either user_ids"],
  [{ all: false }, "either user_ids"],
  [{ all: true, user_ids: [minji] }, "either user_ids"],
  [{ user_ids: [minji, GROUP.groupId] }, "not a user ID"],
  [{ user_ids: [minji, hanako] }, `does not include ${hanako}`],
  [{ all: true }, "all: true is refused"],
  [{ all: true, dry_run: true }, "all: true is refused"],
])("with an allow-list, %j is refused before any request", async (args, expected) => {
  const { kumiki, sandbox } = await connect({ ...agreeing, env: { LINE_ALLOWED_RECIPIENTS: minji } });
  expect(await kumiki.callError(BROADCAST, { message: "Hi", ...args })).toContain(expected);
  expect(sandbox.requests).toEqual([]);
});

test("a dry run needs no confirmation and sends nothing", async () => {
  const { kumiki, sandbox } = await connect();
  expect(await kumiki.call(BROADCAST, { all: true, message: "Hi", dry_run: true })).toMatchObject({
    status: "valid",
  });
  expect(requestsTo(sandbox, "/validate/broadcast")).toHaveLength(1);
  expect(sandbox.delivered).toEqual([]);
});
