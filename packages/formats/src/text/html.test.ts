import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { readTables } from "../index.js";
import { read } from "../test/read.js";

test.each([
  [
    "<s>8 <b>000</b></s>12000 <del>旧</del><span style='text-decoration: line-through'>案</span>",
    "~~8 000~~12000 ~~旧案~~\n",
  ],
  ["10<sup>6</sup>, CO<sub>2</sub>, 1<sup>st</sup>, x<sup>n+1</sup>", "10^6, CO_2, 1st, x^(n+1)\n"],
  ["<ruby>稟議<rp>(<rt>りんぎ</rt><rp>)</rp></ruby>書", "稟議書\n"],
  [
    "<a href='https://example.com/a'>申請</a> <a href='#top'>上へ</a>",
    "[申請](https://example.com/a) 上へ\n",
  ],
  ["<ol start=3><li>a<ul><li>b</ul><li value=7><p>c<li>d</ol>", "3. a\n  - b\n7. c\n8. d\n"],
  ["<ol reversed type=A><li>a<ol><li>b</ol><li>c</ol>", "B. a\n  1. b\nA. c\n"],
  ["<style>ol.k{list-style-type:katakana}</style><ol class=k><li>a<li>b</ol>", "ア. a\nイ. b\n"],
  ["<input type=checkbox checked>済 <select><option>a<option selected>b</select>", "☑済\nb\n"],
  ["<table><tr><td><h1>題</h1><p>a<p>b<p>c<td>d</table>", "# 題\na\nb\nc\nd\n"],
  ["⻄⽇本の⺠間部⻑、⻩⾊", "西日本の民間部長、黄色\n"],
])("%s reads as %j", async (html, text) => {
  expect((await read("a.html", html)).text).toBe(text);
});

test("what a page hides is left out and counted", async () => {
  const html = `<style>.tab { display: none } .tab.open { display: block } @media print { p { display: none } }</style>
    <p>a<span hidden>1</span><div class=tab>2</div><div class="tab open">b</div><p style="DISPLAY:none">3</p>
    <table><tr><td>c<td>d<tr style="display:none"><td>4<td>5</table>`;
  expect(await read("a.html", html)).toMatchObject({ text: "a\nb\nc\td\n", hidden: { passage: 3, row: 1 } });
});

test("however cells are merged, each place has the value of the cell that covers it", async () => {
  const [HEIGHT, WIDTH] = [5, 4];
  const span = fc.tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 3 }));
  await fc.assert(
    fc.asyncProperty(fc.array(span, { minLength: 20, maxLength: 20 }), async (spans) => {
      const grid = Array.from({ length: HEIGHT }, (_, y) => [String(1000 + 7 * y)]);
      let html = "<table><tr><th>No<th>A<th>B<th>C<th>D";
      for (const [y, places] of grid.entries()) {
        html += `<tr><td>${places[0]}`;
        for (let x = 1; x <= WIDTH; x++) {
          if (places[x]) continue;
          const [rows, wanted] = spans[y * WIDTH + x - 1];
          let columns = 1;
          while (columns < wanted && x + columns <= WIDTH && !places[x + columns]) columns++;
          for (const covered of grid.slice(y, y + rows))
            for (let n = 0; n < columns; n++) covered[x + n] = `${y}0${x}0`;
          html += `<td rowspan=${rows} colspan=${columns}>${places[x]}`;
        }
      }
      const [{ rows }] = Array.from((await readTables("a.html", Buffer.from(html))).tables, (table) => ({
        rows: [...table.rows],
      }));
      expect(rows.map((cells) => cells.map(({ text }) => text))).toEqual(grid);
    }),
    { seed: 1 },
  );
});

test.each(["x-euc-jp", "none", "us-ascii"])(
  "guesses the encoding of a page that declares %s",
  async (label) => {
    const page = iconv.encode(`<meta charset="${label}"><p>サーバーを再起動する`, "euc-jp");
    expect((await read("a.html", page)).text).toBe("サーバーを再起動する\n");
  },
);
