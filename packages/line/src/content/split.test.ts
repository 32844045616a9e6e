import fc from "fast-check";
import { expect, test } from "vitest";
import { splitText } from "./split.js";

const lengths = (text, room = 5) => splitText(text, room).map(({ length }) => length);
const a = (count) => "あ".repeat(count);

test("prefers a paragraph to a line, a line to a sentence, and a sentence to a word", () => {
  expect(lengths(a(5000))).toEqual([5000]);
  expect(lengths(`${a(3000)}\r\n\r\n${a(1000)}\n${a(2000)}`)).toEqual([3004, 3001]);
  expect(lengths(`${a(3000)}\n${a(1000)}。${a(2000)}`)).toEqual([3001, 3001]);
  expect(lengths(`${a(3000)}。」${a(1000)} ${a(2000)}`)).toEqual([3002, 3001]);
});

test("gives up a good break rather than need another message", () => {
  expect(lengths(`${a(3000)}\n${a(6000)}`, 2)).toEqual([5000, 4001]);
});

test("a single character longer than a message is cut between code points", () => {
  expect(splitText(`e${"\u{e0100}".repeat(3000)}`, 5).map((piece) => piece.isWellFormed())).toEqual([
    true,
    true,
  ]);
});

test("loses nothing and never cuts a character", () => {
  const characters = [
    "a",
    "あ",
    "𠮷",
    "👨‍👩‍👧‍👦",
    "🇯🇵",
    "か\u3099",
    "각".normalize("NFD"),
    "👍🏽",
    "\r\n",
    "。",
    " ",
  ];
  const pattern = fc.array(fc.constantFrom(...characters), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(pattern, fc.nat(20), (unit, lead) => {
      fc.pre(unit.join("").trim() !== "");
      const parts = [
        ...Array(lead).fill("あ"),
        ...Array(Math.ceil(12_000 / unit.join("").length))
          .fill(unit)
          .flat(),
        "a",
      ];
      let end = 0;
      const boundaries = new Set(parts.map(({ length }) => (end += length)));
      const pieces = splitText(parts.join(""), 5);
      expect(pieces.join("")).toBe(parts.join(""));
      let cut = 0;
      for (const { length } of pieces)
        expect([length <= 5000, boundaries.has((cut += length))]).toEqual([true, true]);
    }),
    { seed: 6, numRuns: 60 },
  );
});
