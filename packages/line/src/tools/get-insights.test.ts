import { expect, onTestFinished, test, vi } from "vitest";
import { connect } from "../test/connect.js";

const INSIGHTS = "line_get_insights";

test("the default day is yesterday in Japan", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2026-03-01T15:30:00Z") });
  onTestFinished(() => void vi.useRealTimers());
  const { kumiki } = await connect();
  expect(await kumiki.call(INSIGHTS, { kind: "followers" })).toMatchObject({
    date: "2026-03-01",
    followers: 4,
  });
});

test("reads a date however it is typed, and asks LINE once", async () => {
  const { kumiki, sandbox } = await connect();
  for (const date of ["2025-04-01", "20250401", "2025/4/1", "２０２５年４月１日"]) {
    expect(await kumiki.call(INSIGHTS, { kind: "deliveries", date })).toMatchObject({
      date: "2025-04-01",
      apiPush: 9,
    });
  }
  expect(sandbox.requests.map(({ target }) => target)).toEqual([
    "/v2/bot/insight/message/delivery?date=20250401",
  ]);
  expect(await kumiki.callError(INSIGHTS, { kind: "deliveries", date: "2025-02-30" })).toContain(
    "not a date",
  );
});

test("missing figures are explained, and never look like zero", async () => {
  const { kumiki } = await connect();
  expect((await kumiki.call(INSIGHTS, { kind: "deliveries", date: "2999-01-01" })).note).toContain(
    "not mean zero",
  );
  expect((await kumiki.call(INSIGHTS, { kind: "demographics" })).note).toContain("20 or more");
  expect((await kumiki.call(INSIGHTS, { kind: "broadcast", request_id: "r1" })).overview.requestId).toBe(
    "r1",
  );
  expect(await kumiki.callError(INSIGHTS, { kind: "broadcast" })).toContain("request_id is needed");
});
