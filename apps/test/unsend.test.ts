import { connectClient } from "@kumiki/core/testing";
import { eventFrom, FRIENDS, messageFrom, startLine, webhookRequest } from "@kumiki/sandbox/line";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { expect, onTestFinished, test } from "vitest";
import { listenApp, tempFolder } from "./run-app.js";

const TOKEN = "0123456789abcdef".repeat(3);

test("a customer's file leaves the workbench when it is unsent, and their other files stay", async () => {
  const line = await startLine();
  onTestFinished(line.close);
  const { url } = await listenApp("kumiki", [], {
    ...line.env,
    LINE_INBOX_DAYS: "7",
    KUMIKI_HTTP_TOKEN: TOKEN,
    MICROSOFT_LEARN_URL: "off",
    KUMIKI_CACHE_DIR: tempFolder(),
    KUMIKI_DATA_DIR: tempFolder(),
  });
  const kumiki = await connectClient(
    new StreamableHTTPClientTransport(new URL(url), {
      requestInit: { headers: { authorization: `Bearer ${TOKEN}` } },
    }),
  );
  onTestFinished(kumiki.close);
  const deliver = async (event) =>
    expect((await fetch(webhookRequest(new URL("/line/webhook", url).href, [event]))).status).toBe(200);
  const customer = { userId: FRIENDS[0].userId };

  async function sendFile(fileName) {
    const sent = messageFrom(line.account, customer, { type: "file", fileName, fileSize: 6 });
    line.account.contents.set(sent.message.id, { mediaType: "text/plain", bytes: Buffer.from("secret") });
    await deliver(sent);
    return kumiki.call("line_read_inbox", { message_id: sent.message.id });
  }
  const [unsent, kept] = [await sendFile("a.txt"), await sendFile("b.txt")];
  await deliver(eventFrom(customer, "unsend", { unsend: { messageId: unsent.message_id } }));
  expect(await kumiki.callError("read-file", { file: unsent.file })).toContain("no file");
  expect((await kumiki.call("read-file", { file: kept.file })).text).toContain("secret");
});
