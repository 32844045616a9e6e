// 200,000 contacts and 1,000,000 messages: what a page costs, and how soon webhooks are answered meanwhile.
// It is measured in files, and also in Valkey if valkey-server is on PATH.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BOT, eventFrom, messageFrom, startLine, webhookRequest } from "@kumiki/sandbox/line";
import { startValkeyIn } from "../../apps/test/start-valkey.js";
import { createServices } from "../../packages/core/src/runtime/services.js";
import { itemOf as contactItem } from "../../packages/line/src/contacts/contact.js";
import { type Entry, itemOf as conversationItem } from "../../packages/line/src/inbox/conversation.js";
import { openInboxStore } from "../../packages/line/src/inbox/store.js";
import { app, median, report, timed } from "../harness.js";
import { HTTP_ENV, startHttp } from "./http-server.js";
import { cpuOfTree } from "./stdio-server.js";

const CONTACTS = 200_000;
const MESSAGES_EACH = 5;
const DAYS = 30;

const userOf = (index: number) => `U${index.toString(16).padStart(32, "0")}`;
const indexOf = (user: string) => Number.parseInt(user.slice(1), 16);

/** Straight into the store, as the webhook would have left it. */
async function seed(env: Record<string, string>): Promise<void> {
  const { scope, close } = createServices(env);
  const start = Date.now() - 86_400_000;
  const users = Array.from({ length: CONTACTS }, (_, index) => userOf(index));
  const entriesOf = (user: string) =>
    Array.from({ length: MESSAGES_EACH }, (_, turn): Entry => {
      const number = indexOf(user) * MESSAGES_EACH + turn;
      return [start + number * 50, `5000000000${String(number).padStart(8, "0")}`, "asks"];
    });

  await scope.collection(`line-contacts-${BOT.userId}`).update(users, (_old, user) => {
    const at = start + indexOf(user) * 250;
    return contactItem(user, {
      times: { joined: at, wrote: at, named: at },
      name: `見本 ${indexOf(user)}子`,
    });
  });
  const { messages, conversations } = openInboxStore(scope, BOT.userId, DAYS);
  await conversations.update(users, (_old, user) => conversationItem({ entries: entriesOf(user) }));
  await messages.update(
    users.flatMap(entriesOf).map(([, id]) => id),
    (_old, id) => {
      const number = Number(id.slice(-8));
      const chat = userOf(Math.floor(number / MESSAGES_EACH));
      return {
        at: start + number * 50,
        value: { type: "text", chat, text: `金曜の19時に${number}名で予約できますか。` },
      };
    },
  );
  await close();
}

const PAGES: [measure: string, tool: string, args: object, total: number][] = [
  ["Contacts, first page", "line_list_contacts", {}, CONTACTS],
  ["Contacts, from 150,000", "line_list_contacts", { offset: 150_000 }, CONTACTS],
  ["A name that one has", "line_list_contacts", { query: "見本 123456子" }, 1],
  ["A name that all have", "line_list_contacts", { query: "見本" }, CONTACTS],
  ["Who is waiting", "line_read_inbox", {}, CONTACTS],
  ["A conversation", "line_read_inbox", { user_id: userOf(7) }, MESSAGES_EACH],
];

async function measure(title: string, storage: Record<string, string>): Promise<void> {
  await seed(storage);
  const sandbox = await startLine();
  const env = { ...sandbox.env, ...storage, ...HTTP_ENV, LINE_INBOX_DAYS: String(DAYS) };
  const server = await startHttp((port) => app("line", env, ["--http", port]));
  const post = (events: unknown[]) =>
    timed(async () => {
      const { status } = await fetch(webhookRequest(`${server.url}/line/webhook`, events));
      if (status !== 200) throw new Error(`The webhook answered ${status}.`);
    });
  try {
    // This tells the server which channel is its own.
    await post([eventFrom({ userId: userOf(0) }, "postback")]);
    const rows = [];
    for (const [name, tool, args, total] of PAGES) {
      const times = [];
      for (let run = 0; run < 7; run++) {
        const before = cpuOfTree(server.pid);
        const page = (await server.call(tool, args)).structuredContent as { total: number };
        times.push(cpuOfTree(server.pid) - before);
        if (page.total !== total) throw new Error(`${name}: the total is ${page.total}, not ${total}.`);
      }
      rows.push({ measure: `${name}, ms of CPU`, ours: median(times), target: 100 });
    }

    const write = (index: number) => messageFrom(sandbox.account, { userId: userOf(index * 13) }, "追加です");
    const webhooks = Array.from({ length: 100 }, (_, index) =>
      sleep(index * 100).then(() => post([write(index)])),
    );
    const answered = Promise.all(webhooks);
    const paging = { isOver: false };
    void Promise.allSettled(webhooks).then(() => (paging.isOver = true));
    while (!paging.isOver) for (const [, tool, args] of PAGES) await server.call(tool, args);
    const waits = await answered;
    const fromMany = (length: number) => post(Array.from({ length }, (_, index) => write(1000 + index)));
    report(title, [
      ...rows,
      { measure: "Webhooks beside constant paging, median ms", ours: median(waits) },
      { measure: "The slowest of them, ms", ours: Math.max(...waits), target: 1000 },
      { measure: "One webhook from 100 people, ms", ours: await fromMany(100), target: 1000 },
      { measure: "One webhook from 1,000 people, ms", ours: await fromMany(1000), target: 2000 },
      { measure: "Memory, MB", ours: server.memoryMb() },
    ]);
  } finally {
    await Promise.all([server.stop(), sandbox.close()]);
  }
}

export async function measureInbox(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "kumiki-bench-line-"));
  try {
    await measure("LINE's inbox in files", { KUMIKI_DATA_DIR: folder });
    if (spawnSync("valkey-server", ["--version"]).error) return;
    const valkey = await startValkeyIn(folder, [
      "--appendonly",
      "yes",
      "--appendfsync",
      "always",
      "--save",
      "",
    ]);
    await measure("LINE's inbox in Valkey", { KUMIKI_REDIS_URL: valkey.url }).finally(valkey.stop);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
