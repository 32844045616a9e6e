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
