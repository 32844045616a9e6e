import { expect, test } from "vitest";
import { u16, u32, u8, utf16, zeros } from "../test/binary.js";
import { zip } from "../test/files.js";
import { atom, container, extension, KIND, ppt, property, record, shape, slide } from "../test/ppt.js";
import { read, whySkipped } from "../test/read.js";
import { labels, record as record97, xls } from "../test/xls.js";

test("a title comes first, comments are labelled, and hidden slides are counted", async () => {
  const comment = container(12000, record(0, 4026, utf16("佐藤")), record(0x10, 4026, utf16("要確認")));
  const slides = [
    slide([shape("予算"), shape("計画", { kind: KIND.title })], extension(comment)),
    slide(shape("原価"), atom(1017, zeros(10), u16(4))),
  ];
  expect(await read("a.ppt", ppt(slides))).toMatchObject({
    title: "計画",
    text: "# 計画\n予算\n[Comment by 佐藤: 要確認]\n",
    hidden: { slide: 1 },
  });
});

test("computed numbers appear, and raised text is marked", async () => {
  const styles = atom(4001, u32(7), u16(0), u32(1), u16(1), u32(5, 0), u32(2, 0x80000), u16(30));
  const numbering = container(0xf011, extension(atom(4012, u32(0x3000000), u16(1, 12, 3), u32(0, 0))));
  expect((await read("a.ppt", ppt([slide(shape("申請\r106", { styles, more: numbering }))]))).text).toBe(
    "(3) 申請\n(4) 10^6\n",
  );
});

test("text that a later PowerPoint struck is marked", async () => {
  const runs = '<a:r><a:rPr strike="sngStrike"/><a:t>____</a:t></a:r><a:r><a:t>_____</a:t></a:r>';
  const xml = zip({ "drs/shapexml.xml": `<p:sp><p:txBody><a:p>${runs}</a:p></p:txBody></p:sp>` });
  const file = ppt([slide(shape("800012000", { more: property(0x83a9, xml.length, xml) }))]);
  expect((await read("a.ppt", file)).text).toBe("~~8000~~12000\n");
});

test("a table's cells are placed by their edges", async () => {
  const cell = (text, column, row, rows = 1) =>
    shape(text, { more: atom(0xf00f, u32(...[column, row, column + 1, row + rows].map((n) => 500 * n))) });
  const cells = [
    cell("課長", 1, 2),
    cell("部長", 1, 1),
    cell("海外", 0, 1, 2),
    cell("役職", 1, 0),
    cell("区分", 0, 0),
  ];
  const table = container(0xf003, container(0xf004, property(0x39f, 1)), cells);
  expect((await read("a.ppt", ppt([slide(table)]))).text).toBe("区分\t役職\n海外\t部長\n海外\t課長\n");
});

test("a pasted workbook gives only the range that it shows, and another object is noted", async () => {
  const slides = [slide([shape("予算"), container(0xf004, container(0xf011, atom(3009, u32(1))))])];
  const cells = [labels(0, "役職", "日当", "原価"), labels(1, "部長", "9000", "1"), labels(2, "秘")];
  const workbook = xls([["S", cells]], record97(0xde, u16(0, 0, 1), u8(0, 1)));
  expect(await read("a.ppt", ppt(slides, { embedded: workbook }))).toMatchObject({
    text: "予算\n役職\t日当\n部長\t9000\n",
    notes: [],
  });
  expect((await read("a.ppt", ppt(slides, { embedded: zeros(9) }))).notes).toEqual([
    expect.stringContaining("not read"),
  ]);
});

test("an encrypted one is skipped", async () => {
  expect(await whySkipped("a.ppt", ppt([], { token: 0xf3d1c4df }))).toBe("is encrypted");
});
