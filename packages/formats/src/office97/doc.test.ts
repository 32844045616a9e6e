import { expect, test } from "vitest";
import { join, u16, u32, u8, utf16, zeros } from "../test/binary.js";
import { cells, DELETED, doc, endOfRow, HIDDEN, NUMBERED, RAISED, STRUCK } from "../test/doc.js";
import { read, whySkipped } from "../test/read.js";

test("struck and raised text is marked, hidden text is counted, and deleted text is gone", async () => {
  const runs = [["8000", STRUCK], ["7000", DELETED], "12000円 10", ["6", RAISED], ["原価", HIDDEN], "\r"];
  expect(await read("a.doc", doc(runs))).toMatchObject({
    text: "~~8000~~12000円 10^6\n",
    hidden: { passage: 1 },
  });
});

test("computed numbers appear, and a deleted paragraph takes none", async () => {
  const level = join(u32(11), u8(11), zeros(23), u16(3), utf16("第\0条"));
  const parts = {
    73: join(u16(1), u32(7), zeros(22), u8(1, 0), level),
    74: join(u32(1, 7), zeros(12), u32(0)),
  };
  const runs = [
    ["目的\r", zeros(0), NUMBERED],
    ["旧\r", DELETED, NUMBERED],
    ["旅費\r", zeros(0), NUMBERED],
  ];
  expect((await read("a.doc", doc(runs, { parts }))).text).toMatch(
    /^[# ]*第十一条 目的\n[# ]*第十二条 旅費\n$/,
  );
});

test("values stay under their headings, with merged cells and a row that is drawn slightly off", async () => {
  const runs = [
    ...cells("区分", "役職", "日当"),
    endOfRow([0, 1000, 2000, 3000]),
    ...cells("海外", "部長", "9000"),
    endOfRow([0, 1000, 2000, 3000], [0x60]),
    ...cells("", "課長", "1000"),
    endOfRow([0, 1000, 2100, 3000], [0x20]),
    "\r",
  ];
  expect((await read("a.doc", doc(runs))).text).toBe(
    "区分\t役職\t日当\n海外\t部長\t9000\n海外\t課長\t1000\n",
  );
});

test("fields give their link, their result, and the text under furigana", async () => {
  const link = '\x13 HYPERLINK "https://example.com/a" \x14申請書\x15';
  const furigana = "\x13EQ \\* jc2 \\* hps10 \\o\\ad(\\s\\up 9(きてい),規程)\x15";
  expect((await read("a.doc", doc([`${link}と${furigana}\r`]))).text).toBe(
    "[申請書](https://example.com/a)と規程\n",
  );
});

test("footnotes and comments are labelled where they are anchored", async () => {
  const parts = {
    2: join(u32(2, 5), u16(1)),
    3: u32(0, 3),
    4: join(u32(3, 5), zeros(30)),
    5: u32(0, 4),
    36: join(u16(2), utf16("佐藤")),
  };
  const file = doc(["上限\x02\x05\r", "税込\r", "要確認\r"], { parts, lengths: [5, 3, 0, 0, 4] });
  expect((await read("a.doc", file)).text).toBe("上限[^1] [Comment by 佐藤: 要確認]\n[Footnote 1: 税込]\n");
});

test.each([
  ["is encrypted", doc(["a\r"], { flags: 0x100 })],
  ["Word 95 or older", doc(["a\r"], { version: 104 })],
  ["has no text", doc(["\x01\r"])],
  ["is damaged", doc(["a\r"], { lengths: [900] })],
])("one that yields nothing says why: %s", async (reason, bytes) => {
  expect(await whySkipped("a.doc", bytes)).toContain(reason);
});
