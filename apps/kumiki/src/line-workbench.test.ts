import { connectClient } from "@kumiki/core/testing";
import { addFriends, FRIENDS, messageFrom, startLine, webhookRequest } from "@kumiki/sandbox/line";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { expect, onTestFinished, test } from "vitest";
import { listenApp, tempFolder } from "../../test/run-app.js";

const TOKEN = "a-long-token-for-this-test-only";
const CHART = { type: "bar", sql: "SELECT 'A' AS shop, 3 AS votes" };

async function startTeamServer(more = {}) {
  const sandbox = await startLine();
  onTestFinished(sandbox.close);
  const folder = tempFolder();
  const { url } = await listenApp("kumiki", [], {
    ...sandbox.env,
    ...more,
    MICROSOFT_LEARN_URL: "off",
    LINE_INBOX_DAYS: "7",
    KUMIKI_HTTP_TOKEN: TOKEN,
    KUMIKI_CONFIRM: "token",
    KUMIKI_DATA_DIR: folder,
    KUMIKI_CACHE_DIR: folder,
  });
  const requestInit = { headers: { authorization: `Bearer ${TOKEN}` } };
  const { call, close } = await connectClient(
    new StreamableHTTPClientTransport(new URL(url), { requestInit }),
  );
  onTestFinished(close);
  return { sandbox, account: sandbox.account, call, local: (path) => new URL(path, url).href };
}

test("an audience is made from the rows that were previewed, and no others", async () => {
  const { account, call } = await startTeamServer();
  const ids = addFriends(account, 3);
  const save = (users) =>
    call("query-tables", {
      sql: `SELECT 1 AS visits, unnest([${users.map((id) => `'${id.toUpperCase()}'`).join()}, NULL]) AS "LINE ID"`,
      saveAs: "regulars",
    });
  const args = { name: "常連", table: "regulars" };
  await save(ids.slice(0, 2));
  const stale = await call("line_create_audience", args);
  expect(JSON.stringify(stale)).toContain('"rows_without_id":1');
  await save(ids);
  await call("line_create_audience", { ...args, confirmation: stale.confirmation }).catch(() => {});
  expect(account.audiences.size).toBe(0);

  const { confirmation } = await call("line_create_audience", args);
  const { audience_id } = await call("line_create_audience", { ...args, confirmation });
  expect([...account.audiences.get(audience_id).ids]).toEqual(ids);
});

test("a broadcast goes to the rows of a table that were previewed, and no others", async () => {
  const { account, call } = await startTeamServer();
  const ids = addFriends(account, 3);
  const save = (users) =>
    call("query-tables", {
      sql: `SELECT 'x' AS shop, unnest([${[...users.map((id) => `'${id}'`), "NULL::VARCHAR"].join()}]) AS line`,
      saveAs: "regulars",
    });
  const args = { message: "休業", table: "regulars" };
  await save([]);
  const withFilter = { ...args, column: "line", filter: { os: "ios" } };
  await expect(call("line_broadcast", withFilter)).rejects.toThrow("has no user IDs");
  await save(ids.slice(0, 2));
  const stale = await call("line_broadcast", args);
  expect(stale.preview).toMatchObject({ reach: "2 users", column: "line", rows_without_id: 1 });
  await save(ids);
  await call("line_broadcast", { ...args, confirmation: stale.confirmation }).catch(() => {});
  expect(account.delivered).toEqual([]);

  const { confirmation } = await call("line_broadcast", args);
  await call("line_broadcast", { ...args, confirmation });
  expect(account.delivered.map(({ to }) => to)).toEqual(ids);
});

test("a customer's file is read through the workbench", async () => {
  const { account, call, local } = await startTeamServer();
  const sent = messageFrom(account, { userId: FRIENDS[0].userId }, { type: "file", fileName: "../注文.csv" });
  account.contents.set(sent.message.id, {
    mediaType: "application/octet-stream",
    bytes: Buffer.from("品,数\n寿司,4\n"),
  });
  await fetch(webhookRequest(local("/line/webhook"), [sent]));
  const { file } = await call("line_read_inbox", { message_id: sent.message.id });
  expect(JSON.stringify(await call("read-file", { file }))).toContain("寿司");
});

test("a chart goes as an image whose link LINE can fetch, once even if the reply is lost", async () => {
  const { sandbox, call, local } = await startTeamServer({ KUMIKI_HTTP_URL: "https://kumiki.example/mcp" });
  const { file } = await call("draw-chart", CHART);
  sandbox.inject(({ path }) => (path.endsWith("/push") ? "act-then-500" : undefined));
  await expect(call("line_send_message", { image: file })).rejects.toThrow("500");
  sandbox.heal();
  await call("line_send_message", { image: file });
  const link = expect.stringMatching(/^https:\/\/kumiki\.example\/files\//);
  expect(sandbox.delivered).toMatchObject([{ messages: [{ type: "image", originalContentUrl: link }] }]);
  const picture = await fetch(local(new URL(sandbox.delivered[0].messages[0].originalContentUrl).pathname));
  expect([picture.status, picture.headers.get("content-type")]).toEqual([200, "image/png"]);
});

test("without an https address, an image is refused", async () => {
  const { sandbox, call } = await startTeamServer();
  const { file } = await call("draw-chart", CHART);
  await expect(call("line_send_message", { image: file })).rejects.toThrow("KUMIKI_HTTP_URL");
  expect(sandbox.delivered).toEqual([]);
});
