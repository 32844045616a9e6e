// A LINE account with friends and an inbox. Each task gets its own, so that what it sends can be checked.
import { addFriends, eventFrom, FRIENDS, messageFrom, startLine, webhookRequest } from "@kumiki/sandbox/line";
import { HTTP_ENV, startHttp } from "../../lib/http-server.js";
import { app } from "../../lib/stdio-server.js";

export async function startAccount(dataDir: string) {
  const line = await startLine();
  const { account } = line;
  Object.assign(account, { verified: true, quota: { limit: 5000, used: 1234 } });
  // These are the IDs in the customers table.
  addFriends(account, 105);
  account.coupons.set("01WINTER", { couponId: "01WINTER", title: "冬の10%オフ", status: "RUNNING" });
  account.coupons.set("01WELCOME", { couponId: "01WELCOME", title: "Welcome gift", status: "RUNNING" });
  const env = { ...line.env, KUMIKI_DATA_DIR: dataDir, LINE_INBOX_DAYS: "30" };

  const [hanako, kim, sam] = FRIENDS;
  const says = ({ userId }: { userId: string }, text: string) => messageFrom(account, { userId }, text);
  const events = [
    ...FRIENDS.map(({ userId }) => eventFrom({ userId }, "follow")),
    says(hanako, "請求書 INV-27712 の支払期限を教えてください"),
    says(kim, "주문 19876번은 출고되었나요?"),
    says(sam, "Do you still have the item with SKU 0001184?"),
    says(sam, "Sorry, I meant 0001221."),
  ];
  const webhook = await startHttp((port) => app("line", { ...env, ...HTTP_ENV }, ["--http", port]));
  for (const event of events) await fetch(webhookRequest(`${webhook.url}/line/webhook`, [event]));
  await webhook.stop();
  return { ...line, env };
}
