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

/** As Kubernetes describes itself: every operation has the same nouns, and an update also mentions deleting. */
const crud = (name, path) => ({
  [path]: {
    post: op(`create${name}`, `create a ${name}`),
    delete: op(`deleteCollection${name}`, `delete collection of ${name}`),
    get: op(`list${name}`, `list or watch objects of kind ${name}`),
  },
  [`${path}/{name}`]: {
    put: {
      ...op(`replace${name}`, `replace the specified ${name}`),
      description: `To delete a ${name}'s label, leave it out.`,
    },
    delete: op(`remove${name}`, `removes the specified ${name}`),
    get: op(`read${name}`, `read the specified ${name}`),
  },
});
const cluster = openapi({
  ...crud("Namespace", "/api/v1/namespaces"),
  ...crud("Invoice", "/api/v1/invoices"),
  "/rpc/member.drop": { post: op("memberDrop", "Deletes a member") },
  "/rpc/member.add": { post: op("memberAdd", "Adds a member") },
  "/rpc/member.find": { post: op("memberFind", "Search members") },
});

const ASKED = {
  removeNamespace: [
    "Delete a namespace",
    "how do I get rid of a namespace?",
    "ネームスペースを削除したい",
    "네임스페이스 삭제해줘",
  ],
  replaceNamespace: [
    "Please change this namespace",
    "作成したネームスペースを変更する",
    "네임스페이스를 수정하려면?",
  ],
  createInvoice: ["I need to make a new invoice", "add an invoice", "請求書を作って", "인보이스 만들어줘"],
  listInvoice: [
    "Which invoices are there?",
    "invoices",
    "どんな請求書がある？",
    "削除された請求書の一覧",
    "등록된 인보이스 목록 보여줘",
  ],
  readInvoice: ["show an invoice", "請求書の詳細を見たい", "인보이스 상세 조회"],
  memberDrop: ["remove a member", "メンバーを外して"],
  memberFind: ["Who is a member?", "멤버는 누구인가요?"],
};

test("the query's verb chooses among operations on one thing, in each language", async () => {
  const { call } = await serveApi(cluster);
  const first = async (query) => (await call("search-api", { query })).operations[0].operation;
  for (const [operation, queries] of Object.entries(ASKED))
    for (const query of queries) expect.soft(await first(query), query).toBe(operation);
});

test("also finds what the question's own words do not, and a phrasing that misses does no harm", async () => {
  const { call } = await serveApi(cluster);
  const query = "お客さんへのお勘定はどうなってる？";
  expect((await call("search-api", { query })).note).toContain("English");
  const found = await call("search-api", { query, also: ["zebra", "list invoices", "members' bills", ""] });
  expect([found.operations[0].operation, found.note]).toEqual(["listInvoice", undefined]);
  expect((await call("search-api", { also: ["delete a member"] })).operations[0].operation).toBe(
    "memberDrop",
  );
});

test.each([
  [{ query: "宇宙船の一覧" }, '"宇宙船"'],
  [{ query: "우주선 목록을 보여줘" }, '"우주선'],
  [{ query: "list the spaceships" }, '"spaceship"'],
  [{ query: "우주선", also: ["list spaceship fuel employees"] }, '"spaceship", "fuel"'],
])("%j is mostly about something else, and the result says so", async (args, words) => {
  const { call } = await serveApi(description);
  expect((await call("search-api", args)).note).toMatch(new RegExp(`^No operation has .*${words}`));
  expect((await call("search-api", { query: "社員の一覧" })).note).toBeUndefined();
});

test.each(["우주선을 목록을 보여줘", "スペースシップの一覧を見たい"])(
  "in %s, stray pairs of characters are no match",
  async (query) => {
    const paths = {
      "/a": { get: op("a", "개선을 위한 목록을 보여줍니다") },
      "/b": { get: op("b", "データベースの一覧を見る") },
    };
    const { call } = await serveApi(openapi(paths));
    expect((await call("search-api", { query })).note).toContain("No operation has");
  },
);

test("the tool names the API and its language where the description has been read at the start", async () => {
  const japanese = openapi({ "/keihi": { get: op("a", "経費の一覧"), post: op("b", "経費を申請する") } });
  const { client, call } = await serveApi(japanese, { env: { INTERNAL_API_WRITES: "b" } });
  expect((await client.listTools()).tools[0].description).toMatch(
    /API, "Test"\..*fill also .* in Japanese\./,
  );
  expect((await call("search-api", { query: "経費" })).api).toBe("Test");
  expect((await call("search-api")).language).toBe("Japanese");
  expect((await call("search-api", { query: "경비 목록" })).note).toContain("translation in also");
});
