// The limits of docs/formats.md, through read-file.
import { mkdirSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, deflateRawSync, deflateSync } from "node:zlib";
import { times } from "../../lib/sample-calls.js";
import type { Client } from "../clients.js";
import { office, samples } from "../office.js";
import { MB, type Trial } from "../trials.js";

const nestedZip = (depth: number): Buffer =>
  samples.zip(depth > 1 ? { "a.zip": nestedZip(depth - 1) } : { "a.txt": Buffer.from("innermost") });

const nestedMail = (depth: number) =>
  `${"Subject: a\nContent-Type: message/rfc822\n\n".repeat(depth)}Subject: b\n\nc`;

function expandingHwp(megabytes: number): Buffer {
  const FileHeader = Buffer.alloc(40).fill(1, 36, 37);
  return samples.compoundFile({
    FileHeader,
    DocInfo: deflateRawSync(Buffer.alloc(megabytes * MB), { level: 1 }),
  });
}

/** Black, at one bit a pixel. */
function png(width: number, height: number): Buffer {
  const u32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer).reverse();
  function chunk(type: string, ...fields: Buffer[]): Buffer[] {
    const data = Buffer.concat([Buffer.from(type), ...fields]);
    return [u32(data.length - 4), data, u32(crc32(data))];
  }
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    ...chunk("IHDR", u32(width), u32(height), Buffer.of(1, 0, 0, 0, 0)),
    ...chunk("IDAT", deflateSync(Buffer.alloc((1 + Math.ceil(width / 8)) * height))),
    ...chunk("IEND"),
  ]);
}

const repeatedCells = (rows: number, columns: number) =>
  `<?xml version="1.0"?><office:document><office:body><office:spreadsheet><table:table table:name="a"><table:table-row table:number-rows-repeated="${rows}">
  <table:table-cell table:number-columns-repeated="${columns}"><text:p>a</text:p></table:table-cell>
  </table:table-row></table:table></office:spreadsheet></office:body></office:document>`;

export function fileTrials({ call }: Client, folder: string, isShort: boolean): Trial[] {
  mkdirSync(folder);
  const read = (file: string, content: () => string | Buffer, size?: number, saveAs?: string) => () => {
    writeFileSync(join(folder, file), content());
    if (size) truncateSync(join(folder, file), size);
    return call("read-file", { file, saveAs });
  };
  const lines = (characters: number) => () => `${"a ".repeat(499)}a\n`.repeat(characters / 1000);
  const sheet = (count: number) => () =>
    office.xlsx(
      "a",
      times(count, (row) => times(10, (column) => `<c><v>${row + column}</v></c>`).join("")),
      "",
    );
  const quick: Trial[] = [
    ["a file of over 200 MB", read("large.txt", () => "", 200e6 + 1), /limit of 200 MB/],
    ["a .hwp that expands to 201 MB", read("bomb.hwp", () => expandingHwp(201)), /more than 200 MB/],
    ["files nested 4 deep", read("4.zip", () => nestedZip(4)), /innermost/],
    ["files nested 5 deep", read("5.zip", () => nestedZip(5)), /more than 4 files deep/],
    ["mail nested 5,000 deep", read("a.eml", () => nestedMail(5000)), /more than 4 files deep/],
    ["a picture of over 50 million pixels", read("51.png", () => png(10_000, 5001)), /50 million/],
    [
      "a sheet that repeats one cell 17 billion times",
      read("a.fods", () => repeatedCells(2 ** 20, 2 ** 14)),
      /more than 200 MB/,
    ],
  ];
  const slow: Trial[] = [
    ["a picture of 50 million pixels", read("50.png", () => png(10_000, 5000)), /"pages":1/],
    [
      "a .hwp of 50 million empty records",
      read("large.hwp", () => expandingHwp(199)),
      /limit of 2048 MB|no text/,
    ],
    ["109 million characters", read("109.txt", lines(109e6)), /"length":109000000/],
    ["111 million characters", read("111.txt", lines(111e6)), /110 million/],
    [
      "a workbook of 400,000 rows",
      read("a.xlsx", sheet(400_000), undefined, "sheet"),
      /"rowCount":(399999|400000),"complete":true/,
    ],
  ];
  return isShort ? quick : [...quick, ...slow];
}
