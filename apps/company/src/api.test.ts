import { startCompany } from "@kumiki/sandbox/company";
import { expect, onTestFinished, test } from "vitest";
import { startApp } from "../../test/start-app.js";

async function start(options) {
  const kumiki = await startApp("company", options);
  onTestFinished(kumiki.close);
  return kumiki;
}

async function startConfigured(lists, elicit?) {
  const company = await startCompany();
  onTestFinished(company.close);
  return start({ env: { ...company.env, ...lists }, elicit });
}

test("the demo goes from a question to an answer", async () => {
  const { call } = await start({ args: ["--demo"] });
  const [{ operation }] = (await call("search-api", { query: "会議室の一覧" })).operations;
  expect(await call("describe-api", { operation })).toContain("minSeats?: integer");
  expect((await call("call-api", { operation, query: { minSeats: 6 }, select: "[].name" })).body).toEqual([
    "富士",
    "한라",
  ]);
});

test("a room is booked with a promoted tool, found by a POST, and cancelled once the person agrees", async () => {
  const answers = ["decline", "accept"];
  const lists = {
    INTERNAL_API_READS: "searchBookings",
    INTERNAL_API_WRITES: "tag:rooms",
    INTERNAL_API_TOOLS: "createBooking",
    INTERNAL_API_DENY: "tag:payroll",
  };
  const { call, callError } = await startConfigured(lists, () => answers.shift());
  const booked = async () =>
    (await call("call-api", { operation: "searchBookings", body: { roomId: "takao" }, select: "[].id" }))
      .body;

  const body = { roomId: "takao", organizerId: "EMP-1234", start: "2027-01-13T10:00:00+09:00", minutes: 30 };
  const { id } = (await call("createBooking", { body })).body;
  expect(await callError("write-api", { operation: "cancelBooking", path: { id } })).toContain("declined");
  expect(await booked()).toEqual([id]);
  expect(await call("write-api", { operation: "cancelBooking", path: { id } })).toEqual({ status: 204 });
  expect(await booked()).toEqual([]);
  expect(await callError("call-api", { operation: "getSalary", path: { id: "EMP-1234" } })).toContain(
    "no operation",
  );
});

test("a misspelt deny entry stops the start", async () => {
  await expect(startConfigured({ INTERNAL_API_DENY: "tag:payrol" })).rejects.toThrow("Connection closed");
});
