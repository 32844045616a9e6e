import { createBaseServer } from "@kumiki/core";
import { connectClient } from "@kumiki/core/testing";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { expect, it, onTestFinished } from "vitest";
import { expenses } from "./toolset.js";

it("keeps apart two callers who have the same name", async () => {
  // A sign-in that names no user gives every caller the name of the client.
  const authInfo = { token: "first", clientId: "office-app", scopes: [] };
  const [clientSide, serverSide] = InMemoryTransport.createLinkedPair();
  const send = clientSide.send.bind(clientSide);
  clientSide.send = (message) => send(message, { authInfo: { ...authInfo } });
  await createBaseServer({ toolsets: [expenses()] }).connect(serverSide);
  const { call, callError, close } = await connectClient(clientSide);
  onTestFinished(close);

  const { id } = await call("add-expense", { yen: 1200, date: "2027-01-08" });
  expect(await call("total-expenses", { year: 2027 })).toEqual({ yen: 1200 });
  authInfo.token = "second";
  expect(await call("total-expenses", { year: 2027 })).toEqual({ yen: 0 });
  expect(await callError("withdraw-expense", { id })).toContain("You have no expense");
});
