import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { memoryWorkbench } from "../test/memory-workbench.js";
import {
  content,
  integer,
  object,
  openapi,
  serveApi,
  startRecorder,
  string,
  TOKEN,
} from "../test/serve-api.js";

const records = (count) =>
  Array.from({ length: count }, (_, index) => ({ id: index + 1, 名前: `n${index}` }));
const inQuery = (schemas) => Object.entries(schemas).map(([name, schema]) => ({ name, in: "query", schema }));
const ints = (...names) => Object.fromEntries(names.map((name) => [name, integer]));

/** `answer` gets the query and body as one object, and gives a reply or just its JSON. */
async function serveList(
  { query = {}, body, path = "/items", about, answer },
  { env = {}, paths = {} } = {},
) {
  const workbench = memoryWorkbench();
  const operation = {
    ...about,
    operationId: "list",
    parameters: inQuery(query),
    requestBody: body && content(object(body)),
  };
  const kumiki = await serveApi(openapi({ [path]: { [body ? "post" : "get"]: operation }, ...paths }), {
    workbench,
    env: { ...(body && { INTERNAL_API_READS: "list" }), ...env },
    async answer(request) {
      const given = { ...Object.fromEntries(request.query), ...JSON.parse(request.body.toString() || "{}") };
      const reply = await answer(given, request);
      return "json" in reply || "status" in reply || "body" in reply ? reply : { json: reply };
    },
  });
  async function load(args = {}) {
    await kumiki.call("call-api", { operation: "list", saveAs: "t", ...args });
    return workbench.tables.get("t");
  }
  const refusal = (args) => kumiki.callError("call-api", { operation: "list", saveAs: "t", ...args });
  return { ...kumiki, workbench, load, refusal };
}

const sizeOf = (asked, cap) => Math.min(Number(asked ?? 20), cap);
const cut = (all, from, size) => all.slice(Number(from ?? 0), Number(from ?? 0) + size);
const pageOf = (all, index, size) => cut(all, index * size, size);
/** Rows from an opaque cursor, and the cursor after them. */
function after(all, cursor, size) {
  const from = cursor ? Number(atob(cursor)) : 0;
  return [cut(all, from, size), from + size < all.length ? btoa(from + size) : undefined];
}

/** Each is an API that serves `data.all` in pages of at most `data.cap`. */
const STYLES = {
  "a Link header and a total (Gitea)": (data) => ({
    query: ints("page", "limit"),
    answer({ page = 1, limit }, { headers }) {
      const size = sizeOf(limit, data.cap);
      const link = `<http://${headers.host}/items?limit=${limit}&page=${Number(page) + 1}>; rel="next"`;
      const hasNext = page * size < data.all.length;
      const json = pageOf(data.all, page - 1, size);
      return { json, headers: { "x-total-count": `${data.all.length}`, ...(hasNext && { link }) } };
    },
  }),
  "a relative link in @odata.nextLink": (data) => ({
    answer({ $skiptoken }) {
      const [value, next] = after(data.all, $skiptoken, data.cap);
      return { value, "@odata.nextLink": next && `items?$skiptoken=${encodeURIComponent(next)}` };
    },
  }),
  "HAL links": (data) => ({
    answer({ at }) {
      const [users, next] = after(data.all, at, data.cap);
      return {
        _embedded: { users },
        _links: { self: { href: "/" }, next: next && { href: `/items?at=${next}` } },
      };
    },
  }),
  "a cursor in metadata, with a limit that it refuses under HTTP 200 (Slack)": (data) => ({
    query: { cursor: string, limit: integer },
    answer({ cursor, limit }) {
      if (limit > 999) return { ok: false, error: "invalid_limit" };
      const [members, next = ""] = after(data.all, cursor, sizeOf(limit, data.cap));
      return { ok: true, members, response_metadata: { next_cursor: next, warnings: ["x"] } };
    },
  }),
  "a token that the last page leaves out, as it does an empty list (Google)": (data) => ({
    query: { pageToken: string, maxResults: integer },
    answer({ pageToken, maxResults }) {
      const [files, nextPageToken] = after(data.all, pageToken, sizeOf(maxResults, data.cap));
      return { files: files.length > 0 ? files : undefined, nextPageToken };
    },
  }),
  "a cursor in the body of a POST (Notion)": (data) => ({
    body: { start_cursor: string, page_size: { ...integer, maximum: 100 } },
    answer({ start_cursor, page_size }) {
      const [results, next = null] = after(data.all, start_cursor, sizeOf(page_size, data.cap));
      return { object: "list", results, next_cursor: next, has_more: next !== null };
    },
  }),
  "a cursor inside an object (HubSpot)": (data) => ({
    query: { after: string },
    answer(given) {
      const [results, next] = after(data.all, given.after, data.cap);
      return { results, paging: next && { next: { after: next } } };
    },
  }),
  "has_more and the last id, refusing a large limit (Stripe)": (data) => ({
    query: { starting_after: string, ending_before: string, limit: integer },
    answer({ starting_after = 0, limit }) {
      if (limit > 100) return { status: 400, json: { error: "limit" } };
      const page = cut(data.all, starting_after, sizeOf(limit, data.cap));
      return { object: "list", data: page, has_more: page.at(-1) !== data.all.at(-1) };
    },
  }),
  "an inclusive minId (Backlog)": (data) => ({
    query: ints("minId", "maxId", "count"),
    answer: ({ minId = 1, count }) => cut(data.all, minId - 1, sizeOf(count, data.cap)),
  }),
  "offset and total_count (Redmine)": (data) => ({
    query: ints("offset", "limit"),
    answer({ offset = 0, limit }) {
      const size = sizeOf(limit, data.cap);
      return { issues: cut(data.all, offset, size), total_count: data.all.length, offset, limit: size };
    },
  }),
  "offset with nothing else (Directus, freee)": (data) => ({
    query: ints("offset", "limit", "page"),
    answer: ({ offset, limit }) => ({ data: cut(data.all, offset, sizeOf(limit, data.cap)) }),
  }),
  "an offset that is rounded down to a page": (data) => ({
    query: ints("offset"),
    answer: ({ offset = 0 }) =>
      offset >= data.all.length ? [] : pageOf(data.all, Math.floor(offset / data.cap), data.cap),
  }),
  "a start that counts from 1": (data) => ({
    query: ints("start", "count"),
    answer: ({ start = 1, count }) => ({ shops: cut(data.all, start - 1, sizeOf(count, data.cap)) }),
  }),
  "pages from 1, counted by the size asked for though it is capped": (data) => ({
    query: ints("page", "per_page"),
    answer: ({ page = 1, per_page = 20 }) => cut(data.all, (page - 1) * per_page, sizeOf(per_page, data.cap)),
  }),
  "pages from 0, with a 404 past the end": (data) => ({
    query: ints("page"),
    answer: ({ page = 0 }) =>
      page > 0 && page * data.cap >= data.all.length ? { status: 404 } : pageOf(data.all, page, data.cap),
  }),
  "a Pageable (Spring)": (data) => ({
    query: { pageable: object(ints("page", "size")) },
    answer({ page = 0, size: asked }) {
      const size = sizeOf(asked, data.cap);
      const totalPages = Math.ceil(data.all.length / size);
      const last = page >= totalPages - 1;
      return {
        content: pageOf(data.all, page, size),
        totalElements: data.all.length,
        totalPages,
        last,
        size,
      };
    },
  }),
  "a link beside the position of the last row (Twilio)": (data) => ({
    query: ints("Page", "PageSize"),
    answer({ Page = 0 }) {
      const calls = pageOf(data.all, Page, 2);
      const end = Page * 2 + calls.length - 1;
      return {
        calls,
        end,
        next_page_uri: end < data.all.length - 1 ? `/items?Page=${Number(Page) + 1}` : null,
      };
    },
  }),
  "a token that only its description gives away (LINE)": (data) => ({
    query: {
      start: { ...string, description: "Value of the continuation token found in the next property" },
    },
    answer({ start }) {
      const [members, next] = after(data.all, start, data.cap);
      return { members, next };
    },
  }),
  "a nested envelope (Korean public data)": (data) => ({
    query: ints("pageNo", "numOfRows"),
    answer({ pageNo = 1, numOfRows }) {
      const item = pageOf(data.all, pageNo - 1, sizeOf(numOfRows, data.cap));
      return {
        response: {
          header: { resultCode: "00" },
          body: { items: { item }, pageNo, totalCount: data.all.length },
        },
      };
    },
  }),
  "a start, beside the totals of the matches and of the whole collection (Mailpit)": (data) => ({
    query: { start: { ...string, default: "0" }, limit: { ...string, default: "50" } },
    answer({ start = 0, limit }) {
      const messages = cut(data.all, start, sizeOf(limit, data.cap));
      const counts = { total: 900, count: messages.length, messages_count: data.all.length };
      return { ...counts, start: Number(start), messages };
    },
  }),
  "clauses in a query (kintone)": (data) => ({
    path: "/k/v1/records.json",
    query: { app: integer, query: string, totalCount: { type: "boolean" } },
    answer({ query, totalCount }) {
      const [, limit, offset] = /^limit (\d+)(?: offset (\d+))?$/.exec(query);
      const page = cut(data.all, offset, sizeOf(limit, data.cap));
      return { records: page, totalCount: totalCount ? `${data.all.length}` : null };
    },
  }),
};

test.each(Object.keys(STYLES))("every row is fetched once, in order, by %s", async (name) => {
  const data = {};
  const { load } = await serveList(STYLES[name](data));
  const property = fc.asyncProperty(fc.nat(130), fc.integer({ min: 3, max: 60 }), async (count, cap) => {
    Object.assign(data, { all: records(count), cap });
    const { rows, incomplete } = await load();
    expect({ rows, incomplete }).toEqual({ rows: data.all, incomplete: undefined });
  });
  const examples = [
    [0, 10],
    [1, 10],
    [10, 10],
    [11, 10],
    [100, 50],
    [250, 100],
  ];
  await fc.assert(property, { seed: 7, numRuns: 14, examples, endOnFailure: true });
});

test("a list that is newest first is followed by maxId", async () => {
  const all = records(45).reverse();
  const answer = ({ maxId = Infinity, count }) =>
    all.filter(({ id }) => id < maxId).slice(0, sizeOf(count, 20));
  const { load } = await serveList({ query: ints("minId", "maxId", "count"), answer });
  expect(await load()).toMatchObject({ rows: all, complete: true });
  expect((await load({ query: { count: 1 } })).complete).toBe(false);
});

test("kintone is read past its largest offset, with the caller's filter", async () => {
  const all = Array.from({ length: 10_700 }, (_, index) => ({
    $id: { type: "__ID__", value: `${10_700 - index}` },
  }));
  const { load } = await serveList({
    ...STYLES["clauses in a query (kintone)"](),
    answer({ query }) {
      const [, below = Infinity] = /^(?:a = 1 or b = 2|\(a = 1 or b = 2\) and \$id < (\d+)) limit 500$/.exec(
        query,
      );
      const left = all.filter(({ $id }) => Number($id.value) < below);
      return { records: left.slice(0, 500), totalCount: `${left.length}` };
    },
  });
  const { rows, incomplete } = await load({ query: { query: "a = 1 or b = 2 limit 10" } });
  expect([rows.length, incomplete]).toEqual([10_700, undefined]);
});

describe("a size that limits the whole list", () => {
  const all = records(2345);
  const odata =
    (pageSize, countsDown) =>
    ({ $top = Infinity, $skip = 0, $skiptoken = 0 }) => {
      const from = Number($skip) + Number($skiptoken);
      const left = Math.min(countsDown ? $top : $top - $skiptoken, all.length - from);
      const top = $top === Infinity ? "" : `&$top=${countsDown ? $top - pageSize : $top}`;
      const link = left > pageSize ? `items?$skiptoken=${from + pageSize}${top}` : undefined;
      return { value: cut(all, from, Math.min(left, pageSize)), "@odata.nextLink": link };
    };

  test.each([
    ["links that count $top down", ints("$top", "$skip"), odata(300, true)],
    ["links that repeat $top", ints("$top", "$skip"), odata(300, false)],
    ["$skip and no links", ints("$top", "$skip"), odata(5000, true)],
    ["large pages and no $skip", ints("$top"), odata(2000, true)],
  ])("does not cut short OData with %s", async (_name, query, answer) => {
    const { load } = await serveList({ query, answer });
    for (const given of [{}, { $top: 500 }])
      expect(await load({ query: given })).toMatchObject({ rows: all, complete: true });
    expect((await load({ query: { $top: 250 } })).notes.join()).toContain("query.$top was ignored");
  });

  const limitedBy = (name) =>
    serveList({
      query: { [name]: integer, cursor: string },
      answer(given) {
        const [items, next_cursor] = after(all.slice(0, given[name]), given.cursor, 400);
        return { items, next_cursor };
      },
    });

  test("is left out if its name gives it away", async () => {
    expect(await (await limitedBy("maxRecords")).load()).toMatchObject({ rows: all, complete: true });
  });

  test("is found out under any other name", async () => {
    const { load } = await limitedBy("limit");
    expect((await load()).incomplete).toContain("query.limit limits the whole list");
    expect(await load({ query: { limit: 9999 } })).toMatchObject({ rows: all, complete: true });
  });

  test("is not suspected where the list just has that many rows", async () => {
    const google = STYLES["a token that the last page leaves out, as it does an empty list (Google)"];
    const { load } = await serveList(google({ all: records(1000), cap: 400 }));
    expect(await load()).toMatchObject({ rows: records(1000), complete: true });
  });
});

const redmine = STYLES["offset and total_count (Redmine)"];

test("pages that the total shows to exist are fetched a few at a time", async () => {
  const api = redmine({ all: records(950), cap: 100 });
  let [open, most] = [0, 0];
  const { load, server } = await serveList({
    ...api,
    async answer(given) {
      most = Math.max(most, ++open);
      await sleep(30);
      open--;
      return api.answer(given);
    },
  });
  expect((await load()).rows).toEqual(records(950));
  expect(server.requests).toHaveLength(10);
  expect(most).toBeGreaterThan(1);
  expect(most).toBeLessThanOrEqual(4);
});

test("a short or empty page is not taken for the last", async () => {
  const all = records(60);
  const lengths = [0, 23, 20, 0, 17];
  const nth = (index) =>
    cut(
      all,
      lengths.slice(0, index).reduce((sum, one) => sum + one, 0),
      lengths[index] ?? 0,
    );
  const byCursor = await serveList({
    query: { cursor: string },
    answer: ({ cursor = 0 }) => ({
      items: nth(Number(cursor)),
      next_cursor: cursor < 4 ? `${Number(cursor) + 1}` : null,
    }),
  });
  expect(await byCursor.load()).toMatchObject({ rows: all, complete: true });
  const byPage = await serveList({
    query: ints("page"),
    answer: ({ page = 1 }) => ({ items: nth(page - 1), page, total_pages: 5 }),
  });
  expect(await byPage.load()).toMatchObject({ rows: all, complete: true });
  const byOffset = await serveList({
    query: ints("offset"),
    answer: ({ offset = 0 }) => ({ items: cut(all, offset, offset === "20" ? 3 : 20), total: 60 }),
  });
  expect(await byOffset.load()).toMatchObject({ rows: all, complete: true });
});

describe("a table is not complete", () => {
  test.each([
    ["page", { items: records(50) }],
    ["offset", { items: records(50), total_count: 120 }],
    ["offset", records(50).map(({ 名前 }) => 名前)],
    ["cursor", { items: records(50), next_cursor: "same" }],
  ])("if the API ignores %s and repeats a page", async (parameter, reply) => {
    const { load } = await serveList({ query: { [parameter]: {} }, answer: () => reply });
    const table = await load();
    expect(table.rows).toHaveLength(50);
    expect(table.incomplete).toContain(`same page again, so it may ignore query.${parameter}`);
  });

  test.each([130, 100, 70])("if it has 120 rows and the total says %i", async (total_count) => {
    const answer = ({ offset }) => ({ items: cut(records(120), offset, 50), total_count });
    const table = await (await serveList({ query: ints("offset"), answer })).load();
    expect(table.incomplete).toContain(`there are ${total_count} rows, but it gave 120`);
  });

  const changes = { deleted: (all) => all.slice(1), added: (all) => [{ id: 999 }, ...all] };
  const counted = Object.keys(STYLES).filter((name) => /Gitea|Redmine|Directus|pages from/.test(name));
  test.each(counted.flatMap((name) => Object.keys(changes).map((change) => [change, name])))(
    "if a row is %s during a load by %s",
    async (change, name) => {
      const data = { all: records(125), cap: 20 };
      const api = STYLES[name](data);
      let requests = 0;
      const answer = (...asked) => {
        if (++requests === 4) data.all = changes[change](data.all);
        return api.answer(...asked);
      };
      expect((await (await serveList({ ...api, answer })).load()).incomplete).toContain(
        "rows moved between pages",
      );
    },
  );

  test.each(counted)("if one row goes and another comes before a load by %s is continued", async (name) => {
    for (const later of [records(125), records(126).slice(1)]) {
      const data = { all: records(125), cap: 20 };
      const api = STYLES[name](data);
      let left = 3;
      const answer = (...asked) => (left-- > 0 ? api.answer(...asked) : { status: 403, json: {} });
      const { load } = await serveList({ ...api, answer });
      expect((await load()).next).toBeDefined();
      [data.all, left] = [later, Number.POSITIVE_INFINITY];
      expect(await load()).toMatchObject(
        later[0].id === 1
          ? { rows: later, complete: true }
          : { incomplete: expect.stringContaining("changed since the earlier call") },
      );
    }
  });

  test.each([
    [{ body: "" }, false],
    [{ body: "null", headers: { "content-type": "application/json" } }, false],
    [{ status: 204 }, true],
    [{ json: {} }, true],
  ])("if a cursor leads to a blank reply: after %j, complete is %s", async (reply, complete) => {
    const answer = ({ cursor }) => (cursor ? reply : { members: records(3), next_cursor: "a" });
    const { load } = await serveList({ query: { cursor: string }, answer });
    expect(await load()).toMatchObject({ rows: records(3), complete });
  });

  test.each([
    [{ timed_out: true }, false],
    [{ terminated_early: true }, false],
    [{ _shards: { total: 5, failed: 1 } }, false],
    [{ timed_out: false, _shards: { total: 5, failed: 0 } }, true],
  ])("if a search did not finish: with %j, complete is %s", async (outcome, complete) => {
    const answer = () => ({ ...outcome, hits: { total: { value: 3, relation: "eq" }, hits: records(3) } });
    expect(await (await serveList({ answer })).load()).toMatchObject({ rows: records(3), complete });
  });

  test.each([
    [200, false],
    [1000, true],
  ])(
    "if it stops at a total that is a lower bound: in a window of %i, complete is %s",
    async (most, complete) => {
      const total = { value: 200, relation: "gte" };
      const answer = ({ offset = 0 }) =>
        offset >= most - 1
          ? { status: 400, json: {} }
          : { hits: { total, hits: cut(records(330), offset, 100) } };
      expect((await (await serveList({ query: ints("offset"), answer })).load()).complete).toBe(complete);
    },
  );

  test("if a later page is a failure under HTTP 200", async () => {
    const answer = ({ cursor }) =>
      cursor ? { ok: false, error: "ratelimited" } : { members: records(3), next_cursor: "a" };
    expect((await (await serveList({ query: { cursor: string }, answer })).load()).incomplete).toContain(
      "ratelimited",
    );
  });

  test.each([null, []])("if a later page has another code, and %j for its rows", async (none) => {
    const answer = ({ page = 1 }) => (page > 1 ? { code: 5003, data: none } : { code: 0, data: records(20) });
    expect((await (await serveList({ query: ints("page"), answer })).load()).incomplete).toContain("5003");
  });

  test.each([{ errors: [{ message: "boom" }] }, { error: "boom" }, { errorMessages: ["boom"] }])(
    "if a page has %j beside an empty list",
    async (failure) => {
      const answer = ({ cursor }) =>
        cursor ? { ...failure, data: [] } : { errors: [], data: records(3), next_cursor: "a" };
      const { load, refusal } = await serveList({ query: { cursor: string }, answer });
      expect((await load()).incomplete).toContain("boom");
      expect(
        await refusal({
          saveAs: "u",
          query: { cursor: "a" },
          paging: { parameter: "cursor", style: "cursor" },
        }),
      ).toContain("boom");
    },
  );

  test("if an endpoint with no description gives a round number of rows", async () => {
    const answer = ({ offset, few }) => cut(records(few ? 7 : 45), offset, 20);
    const { load } = await serveList({ answer }, { env: { INTERNAL_API_ENDPOINTS: "GET /open" } });
    const operation = "GET /open";
    expect((await load({ operation })).incomplete).toContain("20 rows, as a full page would");
    expect((await load({ operation, query: { few: 1 } })).complete).toBe(true);
    expect(await load({ operation, paging: { parameter: "offset", style: "offset" } })).toMatchObject({
      rows: records(45),
      complete: true,
    });
  });

  test("until a size that is all that the API takes is large enough", async () => {
    const { load } = await serveList({
      query: ints("limit"),
      answer: ({ limit }) => records(1230).slice(0, limit),
    });
    expect((await load()).incomplete).toContain("A larger query.limit");
    expect(await load({ query: { limit: 5000 } })).toMatchObject({ rows: records(1230), complete: true });
  });

  test("if a reply that can have pages holds no list", async () => {
    const answer = () => ({ results: { a: { n: 1 }, b: { n: 2 } } });
    const { load } = await serveList({ query: ints("page"), answer });
    expect(await load({ select: "values(results)" })).toMatchObject({
      rows: [{ n: 1 }, { n: 2 }],
      complete: false,
    });
  });

  test("if the API says that it left rows out", async () => {
    const answer = () => ({ items: records(3), total_count: 3, incomplete_results: true });
    expect((await (await serveList({ answer })).load()).complete).toBe(false);
  });

  test("until the model names a parameter that could not be told", async () => {
    const all = records(45);
    const { load, refusal } = await serveList({
      query: { p: integer, tsugi: string },
      answer: ({ p = 1, tsugi }) => ({ list: cut(all, tsugi ? tsugi.slice(1) : (p - 1) * 20, 20) }),
    });
    expect((await load()).incomplete).toMatch(/20 rows, as a full page would.*paging: /);
    expect(await load({ paging: { parameter: "p", style: "page" } })).toMatchObject({
      rows: all,
      complete: true,
    });
    expect(await refusal({ paging: { parameter: "q", style: "page" } })).toContain('no parameter "q"');
  });
});

describe("a limit that the API does not mention", () => {
  const outcomeOf = async (api) => {
    const { incomplete, notes } = await (await serveList(api)).load();
    return incomplete ? `incomplete: ${incomplete}` : notes.join() || "whole";
  };
  const order = { ...string, enum: ["asc", "desc"] };
  /** It has `count` rows, and never gives more than `limit` of them. */
  const capped = (count, limit, query = {}) => ({
    query,
    answer({ offset, order: direction }) {
      const reachable = (direction === "desc" ? records(count).reverse() : records(count)).slice(0, limit);
      return query.offset ? cut(reachable, offset, 250) : reachable;
    },
  });

  test.each([
    ["a short list", capped(7, 99), /^whole/],
    ["one reply of an odd length", capped(47, 99), /^The API gave no total.* 47 rows/],
    ["one reply of a usual limit's length", capped(230, 100), /^incomplete.*exactly 100 rows/],
    [
      "pages that end at a usual window",
      capped(1300, 1000, ints("offset")),
      /^incomplete.*exactly 1000 rows/,
    ],
    [
      "a search whose total stops at a usual window too",
      {
        query: ints("offset"),
        answer: ({ offset }) => ({ hits: cut(records(1000), offset, 250), totalHits: 1000 }),
      },
      /^incomplete.*search ended at exactly 1000 rows/,
    ],
    ["pages that end anywhere else", capped(750, 1000, ints("offset")), /^whole/],
    ["an odd limit, with an order to reverse", capped(90, 37, { order }), /^incomplete.*query.order/],
    ["an odd window, with an order to reverse", capped(900, 640, { order, offset: integer }), /^incomplete/],
    ["a round list that is the same from its other end", capped(100, 100, { order }), /^whole/],
    ["a round list whose order is ignored", { query: { order }, answer: () => records(100) }, /^incomplete/],
    ["a round list with a total", { answer: () => ({ items: records(100), total_count: 100 }) }, /^whole/],
    [
      "a round list that says it ends",
      { answer: () => ({ items: records(100), has_more: false }) },
      /^whole/,
    ],
  ])("is judged in %s", async (_name, api, expected) => {
    expect(await outcomeOf(api)).toMatch(expected);
  });

  test.each([
    [{ description: "Returns up to 12 items." }, true],
    [{ summary: "一覧（最大１２件）" }, true],
    [{ description: "12건까지 조회합니다." }, true],
    [{ responses: { 200: content({ type: "array", maxItems: 12 }) } }, true],
    [{ description: "Sales in each of the last 12 months." }, false],
    [{ description: "Returns up to 120 items." }, false],
  ])("is read from %j", async (about, isLimit) => {
    expect((await outcomeOf({ ...capped(12, 12), about })).includes("as its limit")).toBe(isLimit);
  });
});

test("a masked field cannot be sent back as a cursor", async () => {
  const answer = () => ({ items: [{ id: 1, password: "hunter2" }] });
  const { load, server } = await serveList({ query: { q: string }, answer });
  for (const field of ["password", "items[0].password"])
    await load({ paging: { parameter: "q", style: "cursor", field } });
  expect(server.requests.map(({ target }) => target).join()).not.toContain("hunter2");
});

test("a cursor under names of the API's own is followed once they are given", async () => {
  const { load } = await serveList({
    query: { shiori: string },
    answer({ shiori }) {
      const [rows, tsugi] = after(records(25), shiori, 7);
      return { rows, joho: { tsugi } };
    },
  });
  const paging = { parameter: "shiori", style: "cursor", field: "joho.tsugi" };
  expect(await load({ paging })).toMatchObject({ rows: records(25), complete: true });
});

test.each([
  "a Link header and a total (Gitea)",
  "offset with nothing else (Directus, freee)",
  "pages from 0, with a 404 past the end",
])("a load that was cut short goes on where it stopped, by %s", async (name) => {
  const { load, server } = await serveList(STYLES[name]({ all: records(95), cap: 10 }));
  server.inject(() => (server.requests.length > 6 ? { status: 403 } : undefined));
  expect(await load()).toMatchObject({ complete: false, incomplete: expect.stringContaining("403") });
  server.heal();
  server.requests.length = 0;
  expect(await load()).toMatchObject({ rows: records(95), complete: true });
  expect(server.requests.length).toBeLessThan(10);
});

test("a page that the caller chose is ignored, and its filters are kept", async () => {
  const api = redmine({ all: records(30), cap: 10 });
  const { load, server } = await serveList({ ...api, query: { ...api.query, state: string } });
  const table = await load({ query: { offset: 20, limit: 10, state: "open" } });
  expect(table).toMatchObject({
    rows: records(30),
    notes: [expect.stringContaining("query.offset was ignored")],
  });
  expect(server.requests.every(({ query }) => query.get("state") === "open")).toBe(true);
});

describe("the rows", () => {
  test("keep every digit", async () => {
    const body = '{"items":[{"id":9007199254740993,"price":0.12345678901234567891,"zip":"0600001"}]}';
    const { load } = await serveList({
      answer: () => ({ body, headers: { "content-type": "application/json" } }),
    });
    expect((await load()).rows).toEqual([
      { id: "9007199254740993", price: "0.12345678901234567891", zip: "0600001" },
    ]);
  });

  test("come from select on each page, after masking", async () => {
    const all = records(25).map((one) => ({ ...one, password: "hunter2" }));
    const { load, refusal } = await serveList(
      STYLES["offset with nothing else (Directus, freee)"]({ all, cap: 10 }),
    );
    const table = await load({ select: "data[?id>`8`].{id: id, p: password}" });
    expect(table.complete).toBe(true);
    expect(table.rows.map(({ id }) => id)).toEqual(all.slice(8).map(({ id }) => id));
    expect(JSON.stringify(table.rows)).not.toContain("hunter2");
    expect(await refusal({ select: "length(data)" })).toContain("rows of one page");
  });

  test.each([
    [{ id: 1, labels: [{ id: 2 }] }, [{ id: 1, labels: [{ id: 2 }] }]],
    [{ id: 1, size: 5, topics: [] }, [{ id: 1, size: 5, topics: [] }]],
    [{ total: 1200, currency: "JPY", items: [{ price: 1200 }] }, [{ price: 1200 }]],
    [{ tags: ["a", "b", "c"], users: [{ id: 1 }], errors: [] }, [{ id: 1 }]],
    [
      ["a", "a"],
      [{ value: "a" }, { value: "a" }],
    ],
    [[[1, "a"]], [{ column1: 1, column2: "a" }]],
  ])("of %j are found", async (json, rows) => {
    expect(await (await serveList({ answer: () => ({ json }) })).load()).toMatchObject({
      rows,
      complete: true,
    });
  });

  test("of CSV are left to read-file", async () => {
    const answer = () => ({ body: "name,password\n太郎,hunter2\n", headers: { "content-type": "text/csv" } });
    const { call, workbench } = await serveList({ answer });
    expect(await call("call-api", { operation: "list", saveAs: "t" })).toEqual({
      asked: { file: "f1", saveAs: "t" },
    });
    expect(workbench.files.get("f1").name).toBe("items.csv");
    expect(workbench.files.get("f1").content.toString()).toMatch(/太郎,(?!.*hunter2)/);
  });
});

describe("a next link", () => {
  const linking = (link) => ({
    answer: (_given, { query, headers }) => ({
      items: [{ id: query.size }],
      next: query.has("p") ? null : link(`http://${headers.host}`),
    }),
  });

  test("to another origin is not followed", async () => {
    const other = await startRecorder();
    const table = await (await serveList(linking(() => `${other.url}/items?p=2`))).load();
    expect(table.incomplete).toContain("not on the API's origin");
    expect(other.requests).toEqual([]);
  });

  test.each([
    "/payroll",
    "/PAYROLL/",
    "/items/../payroll",
    "/%70ayroll",
    "/items/..%2Fpayroll",
    "/admin/undescribed",
  ])("to %s, which is denied, is not followed", async (path) => {
    const paths = { "/payroll": { get: { tags: ["hr"] } }, "/admin/users": { get: {} } };
    const env = { INTERNAL_API_DENY: "tag:hr, GET /admin/*" };
    const { load, server } = await serveList(
      linking((origin) => `${origin}${path}?p=2`),
      { paths, env },
    );
    expect((await load()).complete).toBe(false);
    expect(server.requests).toHaveLength(1);
  });

  test.each([
    ["/api/items", "/items?p=2", {}, "/api/items?p=2"],
    ["/hr/v1/items", "/v1/items/?p=2", {}, "/hr/v1/items?p=2"],
    ["/hr/items", "/?p=2", {}, "/hr/items?p=2"],
    ["/team/items", "/items?p=2", { "/items": { get: {} } }, "/items?p=2"],
  ])(
    "from %s to %s has lost its prefix, unless it is an operation too",
    async (path, link, paths, target) => {
      const { load, server } = await serveList({ ...linking(() => link), path }, { paths });
      expect((await load()).complete).toBe(true);
      expect(server.requests.at(-1).target).toBe(target);
    },
  );

  test("cannot choose the credential or whom the request acts as", async () => {
    const env = { INTERNAL_API_KEY: "key-0123456789", INTERNAL_API_KEY_QUERY: "key" };
    const { load, server } = await serveList(
      linking(() => "/items?p=2&key=other&sudo=root"),
      { env },
    );
    expect((await load()).complete).toBe(true);
    expect(server.requests[1]).toMatchObject({
      target: "/items?p=2&key=key-0123456789",
      headers: { authorization: `Bearer ${TOKEN}` },
    });
  });
});

test("an ordinary reply that is one page of many points to saveAs", async () => {
  const { call } = await serveList(redmine({ all: records(50), cap: 20 }));
  expect((await call("call-api", { operation: "list" })).note).toContain("saveAs");
});
