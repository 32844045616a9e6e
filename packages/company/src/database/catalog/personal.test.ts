import { expect, test } from "vitest";
import { looksPersonal } from "./personal.js";

test.each([
  "email",
  "homePhone2",
  "DATE_OF_BIRTH",
  "last_name",
  "name",
  "生年月日",
  "ﾏｲﾅﾝﾊﾞｰ",
  "주민등록번호",
])("%s looks personal", (name) =>
  expect(looksPersonal({ table: "customers", name, comment: null })).toBe(true),
);

test.each(["hotel", "name", "telemetry", "essex_id", "金額"])("%s does not", (name) => {
  expect(looksPersonal({ table: "products", name, comment: null })).toBe(false);
});

test("a comment gives away a coded name", () => {
  expect(looksPersonal({ table: "m01", name: "c17", comment: "自宅住所" })).toBe(true);
});
