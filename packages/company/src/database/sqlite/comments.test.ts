import { expect, test } from "vitest";
import { commentsOf } from "./comments.js";

test.each(["\n", "\r\n"])("finds the comments beside and above columns, with line end %j", (lineEnd) => {
  const lines = [
    "CREATE TABLE t ( -- Orders",
    "  price DECIMAL(8, 2) DEFAULT '--', -- Before tax",
    "  -- Who paid",
    '  "payer id" TEXT /* or NULL */,',
    "  plain TEXT",
    ")",
  ];
  expect(commentsOf(lines.join(lineEnd))).toEqual({
    table: "Orders",
    columns: new Map([
      ["price", "Before tax"],
      ["payer id", "Who paid or NULL"],
    ]),
  });
});

test("a view's comment comes before its query", () => {
  expect(commentsOf("CREATE VIEW v /* Totals */ AS SELECT sum(n) -- slow\nFROM t").table).toBe("Totals");
});
