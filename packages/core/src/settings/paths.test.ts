import { homedir } from "node:os";
import { resolve } from "node:path";
import { expect, it } from "vitest";
import { anchorPath } from "./paths.js";

it.each([
  ["docs", resolve("/base/docs")],
  ["'my docs' ", resolve("/base/my docs")],
  ["~/docs", resolve(homedir(), "docs")],
  ["postgres://db/app", "postgres://db/app"],
])("anchors %j", (value, anchored) => {
  expect(anchorPath(value, "/base")).toBe(anchored);
});
