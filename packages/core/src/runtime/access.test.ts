import { expect, test } from "vitest";
import { createPrincipal } from "../pipeline/principal.js";
import { rightOf } from "./access.js";

const access = { read: ["staff"], write: ["office", "scope:hr.write"] };

test.each([
  [access, [], ["hr.write"], "none"],
  [access, ["staff"], ["hr.write"], "read"],
  [access, ["office"], [], "none"],
  [access, ["staff", "office"], ["other"], "read"],
  [access, ["office"], ["hr.write"], "write"],
  // A named token has no scopes to narrow it.
  [access, ["office"], undefined, "write"],
  [{ read: ["staff", "scope:hr.read"], write: [] }, [], ["hr.read"], "none"],
  [{ read: ["*", "scope:hr.read"], write: [] }, [], [], "none"],
  [{ read: ["*"], write: ["scope:hr.write"] }, [], ["hr.write"], "write"],
  [{ read: ["*"], write: ["scope:hr.write"] }, [], undefined, "read"],
  [{ read: [], write: [] }, ["staff"], undefined, "none"],
])("%j gives the groups %j with the scopes %j: %s", (lists, groups, scopes, right) => {
  expect(rightOf(lists, createPrincipal("id", { name: "aoi", groups, claims: {} }, scopes))).toBe(right);
});
