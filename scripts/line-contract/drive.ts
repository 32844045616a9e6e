import type { TestClient } from "@kumiki/core/testing";
import { addFriends, GROUP, type LineSandbox } from "@kumiki/sandbox/line";
import fc from "fast-check";

const word = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.constantFrom("", " ", "浜松町。", "예약 ", "👨‍👩‍👧‍👦", "\ud83d"),
);
const text = (...repeats: number[]) =>
  fc.tuple(word, fc.constantFrom(1, 1, ...repeats)).map(([unit, times]) => unit.repeat(times));
const url = fc.oneof(
  word,
  fc.webUrl({ withQueryParameters: true, withFragments: true }),
  fc.constantFrom("tel:03-0000-0000", "line://nv/location", "https://example.com/none.gif"),
  text(100).map((rest) => `https://example.com/${rest}`),
);

const card = (long: fc.Arbitrary<string>) =>
  fc.record(
    {
      title: word.map((rest) => `店${rest}`),
      text: long,
      image_url: url,
      url,
      facts: fc.array(fc.record({ label: word, value: text(10) }), { maxLength: 5 }),
      buttons: fc.array(fc.record({ label: text(20), url, text: text(60) }, { requiredKeys: ["label"] }), {
        maxLength: 3,
      }),
      footnote: word,
    },
    { requiredKeys: ["title"] },
  );

/** Awkward content that still fits one send. */
const content = fc.record(
  {
    message: text(450).map((rest) => `Hi ${rest}`),
    cards: fc.oneof(
      fc.array(card(text(10)), { maxLength: 14, size: "max" }),
      fc.array(card(text(2000)), { maxLength: 2 }),
    ),
    messages: fc.constant([{ type: "sticker", packageId: "446", stickerId: "1988" }]),
    quick_replies: fc.array(text(60), { maxLength: 13 }),
    dry_run: fc.boolean(),
  },
  { requiredKeys: ["message"] },
);

const TILES = [
  { label: "予約する" },
  { label: "예약하기", text: "예약" },
  { label: "Map", url: "https://example.com/地図" },
  { label: "電話", url: "tel:03-0000-0000" },
  { label: "クーポン", action: { type: "postback", data: "coupon=1" } },
  { label: "あ".repeat(20), action: { type: "camera" } },
];

/** Calls the tools for sending, people, statistics and rich menus, each in all its forms. It throws if a call fails. */
export async function driveBasics({ call }: TestClient, { account }: LineSandbox): Promise<void> {
  account.verified = true;
  account.quota.limit = undefined;
  const user_ids = addFriends(account, 600);

  for (const [index, args] of fc.sample(content, { seed: 6, numRuns: 500 }).entries()) {
    await call("line_send_message", { ...args, ...(index % 2 === 0 && { user_id: GROUP.groupId }) });
    if (index % 20 === 0) await call("line_broadcast", { ...args, user_ids });
    if (index % 20 === 1) await call("line_broadcast", { ...args, all: true });
  }

  await call("line_get_status");
  await call("line_get_profile");
  await call("line_get_profile", { user_id: GROUP.groupId });
  const { next } = await call<{ next: string }>("line_list_followers");
  await call("line_list_followers", { start: next, limit: 1000 });
  for (const kind of ["deliveries", "followers", "demographics", "broadcast"]) {
    await call("line_get_insights", { kind, date: "2025/4/1", request_id: "a-request" });
  }

  for (let count = 1; count <= TILES.length; count++) {
    const menu = {
      chat_bar_text: "メ".repeat(14),
      actions: TILES.slice(0, count),
      set_default: count % 2 === 0,
    };
    const { rich_menu_id } = await call<{ rich_menu_id: string }>("line_create_rich_menu", menu);
    await call("line_set_default_rich_menu", { rich_menu_id });
    await call("line_link_rich_menu", { rich_menu_id, user_ids });
    await call("line_link_rich_menu", { clear: true, user_ids });
    await call("line_list_rich_menus");
    await call("line_set_default_rich_menu", { clear: true });
    await call("line_delete_rich_menu", { rich_menu_id });
  }
}
