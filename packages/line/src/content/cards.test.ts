import { messagesBody } from "@kumiki/sandbox/line/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cardMessages } from "./cards.js";
import { imageOf, linkOf } from "./links.js";

function build(cards) {
  const notes = new Set();
  const messages = JSON.parse(JSON.stringify(cardMessages(cards, (note) => notes.add(note))));
  for (const message of messages) expect(messagesBody({ messages: [message] }, "")).toEqual([]);
  return {
    messages,
    notes: [...notes],
    groups: messages.map(({ contents }) => contents.contents ?? [contents]),
  };
}

test("a carousel holds 12 cards, or fewer when they reach its byte limit", () => {
  const sizes = (count, text) =>
    build(Array(count).fill({ title: "店", text })).groups.map(({ length }) => length);
  expect(sizes(25, "")).toEqual([12, 12, 1]);
  expect(sizes(7, "あ".repeat(5000))).toEqual([3, 3, 1]);
});

test("empty fields are left out, without a note", () => {
  const empty = {
    text: " ",
    image_url: "",
    url: "",
    facts: [{ label: "予算", value: "" }],
    buttons: [],
    footnote: "",
  };
  expect(build([{ title: "店", ...empty }])).toEqual({ ...build([{ title: "店" }]), notes: [] });
});

test("what LINE cannot show is left out or shortened, with a note, and the credit survives", () => {
  const card = {
    title: "店",
    text: "あ".repeat(20_000),
    image_url: "https://example.com/noimage.GIF?v=1",
    buttons: [{ label: "Run", url: "javascript:alert(1)" }],
    footnote: "Credit",
  };
  const { groups, notes } = build([card]);
  expect(Object.keys(groups[0][0])).toEqual(["type", "body"]);
  expect(groups[0][0].body.contents.at(-1).text).toBe("Credit");
  expect(notes.join()).toMatch(/image_url was left out.*buttons\[0\] was left out.*shortened/);
});

test.each([
  ["https://例え.jp/店 名?q=a|b#x#y", "https://xn--r8jz45g.jp/%E5%BA%97%20%E5%90%8D?q=a%7Cb#x%23y"],
  ["https://example.com/%E5%BA%97?off=50%", "https://example.com/%E5%BA%97?off=50%25"],
  ["ｈｔｔｐｓ：／／ｅｘａｍｐｌｅ．ｃｏｍ", "https://example.com/"],
  ["TEL:０３ 1234-5678", "tel:031234-5678"],
  [`https://example.com/${"店".repeat(200)}`, undefined],
  ["example.com", undefined],
])("link %#", (typed, expected) => {
  expect(linkOf(typed)).toBe(expected);
});

test("an image must be https, and may lack an extension", () => {
  expect(["http://example.com/a.jpg", "https://example.com/a.webp"].map(imageOf)).toEqual([
    undefined,
    undefined,
  ]);
  expect(imageOf("https://example.com/photo?name=a.gif")).toBe("https://example.com/photo?name=a.gif");
});

test("any cards become valid Flex, with none lost", () => {
  const short = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("", " ", "\ud83d", "👨‍👩‍👧‍👦", "\u0000"));
  const text = fc.tuple(short, fc.constantFrom(1, 1, 1, 50, 2000)).map(([unit, times]) => unit.repeat(times));
  const url = fc.oneof(
    text,
    fc.webUrl({ withQueryParameters: true }),
    text.map((rest) => `https://example.com/${rest}`),
  );
  const card = fc.record(
    {
      title: text.map((rest) => `店${rest}`),
      text,
      image_url: url,
      url,
      facts: fc.array(fc.record({ label: text, value: text }), { maxLength: 20 }),
      buttons: fc.array(fc.record({ label: text, url, text }, { requiredKeys: ["label"] }), { maxLength: 6 }),
      footnote: text,
    },
    { requiredKeys: ["title"] },
  );
  fc.assert(
    fc.property(fc.array(card, { maxLength: 4 }), (cards) => {
      expect(build(cards).groups.flat()).toHaveLength(cards.length);
    }),
    { seed: 6, numRuns: 60 },
  );
});
