import { expect, test } from "vitest";
import { memoryWorkbench } from "./test/memory-workbench.js";
import { serveApi } from "./test/serve-api.js";

const POSTS = ["draft", "publish", "trash", "draft"].map((status, id) => ({ id, status }));
const asked = { operation: "GET /posts", query: { status: ["draft", "publish"] } };

/** `rowsFor` gets the values of the repeated name. The reply also holds what differs on every request. */
function serve(rowsFor) {
  let requests = 0;
  return serveApi("", {
    env: { INTERNAL_API_ENDPOINTS: "GET /posts" },
    workbench: memoryWorkbench(),
    answer({ query, target }) {
      const posts = rowsFor(query.getAll("status"));
      return posts ? { json: { posts, self: target, took: ++requests } } : { status: 400 };
    },
  });
}

const withStatus = (values) => POSTS.filter(({ status }) => values.includes(status));

test.each([
  ["last", (values) => withStatus(values.slice(-1))],
  ["first", (values) => withStatus(values.slice(0, 1))],
])("a read is refused if the API takes only the %s value of a list", async (which, rowsFor) => {
  const { callError } = await serve(rowsFor);
  for (const more of [{}, { saveAs: "t" }])
    expect(await callError("call-api", { ...asked, ...more })).toContain(
      `only the ${which} value of query.status`,
    );
});

test.each([
  ["reads every value", withStatus],
  ["answers in the order of the values", (values) => values.flatMap((value) => withStatus([value]))],
  ["takes them in one order only", (values) => values.join() === "draft,publish" && withStatus(values)],
])("an API that %s is answered", async (_how, rowsFor) => {
  const { call } = await serve(rowsFor);
  expect((await call("call-api", asked)).body.posts).toEqual(rowsFor(asked.query.status));
});

test("sort keys are sent as they are, though the first leaves no ties", async () => {
  const { call } = await serveApi("", {
    env: { INTERNAL_API_ENDPOINTS: "GET /posts" },
    answer: ({ query }) => ({ json: query.get("sort") === "id" ? POSTS : POSTS.toReversed() }),
  });
  const { body } = await call("call-api", { operation: "GET /posts", query: { sort: ["id", "-date"] } });
  expect(body).toEqual(POSTS);
});

/** `statusIn` is how the API finds the filter in a query. */
const serveFiltered = (statusIn) =>
  serveApi("", {
    env: { INTERNAL_API_ENDPOINTS: "GET /posts" },
    workbench: memoryWorkbench(),
    answer: ({ query }) => ({ json: statusIn(query) ? withStatus([statusIn(query)]) : POSTS }),
  });
const filtered = (query) => ({ operation: "GET /posts", query });

test("an object is refused if the API reads only brackets, which then give the right rows", async () => {
  const { call, callError } = await serveFiltered((query) => query.get("filter[status]"));
  for (const more of [{}, { saveAs: "t" }])
    for (const status of ["draft", "matches nothing"])
      expect(await callError("call-api", { ...filtered({ filter: { status } }), ...more })).toContain(
        'as in "filter[status]"',
      );
  expect((await call("call-api", filtered({ "filter[status]": "trash" }))).body).toEqual([POSTS[2]]);
});

test("an API that reads JSON is answered, even if every row passes", async () => {
  const { call } = await serveFiltered((query) => JSON.parse(query.get("filter") ?? "{}").status);
  expect((await call("call-api", filtered({ filter: { status: "trash" } }))).body).toEqual([POSTS[2]]);
  expect((await call("call-api", filtered({ filter: { id: { gte: 0 } } }))).body).toEqual(POSTS);
});
