import { expect, test } from "vitest";
import { openapi, serveApi } from "../test/serve-api.js";

const op = (operationId, summary, tag) => ({ operationId, summary, tags: [tag] });
const description = openapi(
  {
    "/employees": {
      get: op("listEmployees", "List employees", "staff"),
      post: op("createEmployee", "Hire someone", "staff"),
    },
    "/employees/{id}": {
      get: op("getEmployee", "Get an employee", "staff"),
      delete: op("deleteEmployee", "", "staff"),
    },
    "/keihi": { post: op("shinsei", "経費精算を申請する", "経理") },
    "/keihi/{id}": { put: op("shonin", "経費精算を承認する", "経理") },
    "/pay/{id}/void": { post: op("chwiso", "결제를 취소합니다", "결제") },
    "/pay/{id}": { get: op("johoe", "결제 단건 조회", "결제") },
    "/api/v1/printers": { get: {} },
  },
  { tags: [{ name: "staff", description: "People who work here" }] },
);

test.each([
  ["how do I list the employees?", "listEmployees"],
  ["remove an employee", "deleteEmployee"],
  ["経費の申請をしたい", "shinsei"],
  ["결제 취소하는 방법", "chwiso"],
  ["社員の一覧", "listEmployees"],
  ["직원 등록", "createEmployee"],
  ["approve an expense", "shonin"],
  ["ＰＲＩＮＴＥＲ", "GET /api/v1/printers"],
  ["GET /employees/{id}", "getEmployee"],
])("%s finds %s first", async (query, operation) => {
  const { call } = await serveApi(description);
  expect((await call("search-api", { query })).operations[0].operation).toBe(operation);
});

test("with no query it gives an overview by tag, and a tag lists its operations", async () => {
  const { call, callError } = await serveApi(description, { env: { INTERNAL_API_WRITES: "createEmployee" } });
  const { tags } = await call("search-api");
  expect(tags.map(({ tag, count }) => `${tag} ${count}`)).toEqual([
    "staff 4",
    "経理 2",
    "결제 2",
    "printers 1",
  ]);
  expect(tags[0].description).toBe("People who work here");
  const { operations } = await call("search-api", { tag: "Staff" });
  expect(operations.map(({ tool }) => tool)).toEqual([
    "call-api",
    "write-api",
    "call-api",
    "none: not allowed",
  ]);
  expect(await callError("search-api", { tag: "staf" })).toContain("Did you mean staff?");
  expect((await call("search-api", { query: "zebra" })).note).toContain("Nothing matches");
});

test("the tool list stays small and the overview comes in pages, however large the API", async () => {
  const paths = Array.from({ length: 3000 }, (_, index) => [
    `/things${index}`,
    { delete: op(`drop${index}`, "Drop", `tag${index}`) },
  ]);
  const { call, client } = await serveApi(openapi(Object.fromEntries(paths)), {
    env: { INTERNAL_API_WRITES: "*" },
  });
  expect(JSON.stringify((await client.listTools()).tools).length).toBeLessThan(4500);
  const { tags, nextOffset } = await call("search-api");
  expect((await call("search-api", { offset: nextOffset })).tags[0].tag).toBe(`tag${tags.length}`);
});

test("without a summary, a description's first sentence counts for more than the rest", async () => {
  const { call } = await serveApi(
    openapi({
      "/a": { get: { description: "Plans. Use the other one to pause a plan, as this does not pause." } },
      "/b": {
        get: {
          description: "Pauses a plan. Nothing is owed for the months that follow, and the seats are kept.",
        },
      },
    }),
  );
  expect((await call("search-api", { query: "pause a plan" })).operations[0].operation).toBe("GET /b");
});
