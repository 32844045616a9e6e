import fc from "fast-check";
import { expect, test } from "vitest";
import { content, integer, object, serveOperation } from "../../test/serve-api.js";
import { findPaging } from "./find.js";

const rows = (length) => Array.from({ length }, (_, id) => ({ id, hours: 1 }));
const page = rows(7);
const query = (name, schema = integer) => ({ name, in: "query", schema });
const answering = (reply, parameters = []) =>
  serveOperation("GET /x", { parameters }, { answer: () => reply });
const noteFor = async (reply, parameters?, args = {}) =>
  (await (await answering(reply, parameters)).run(args)).note ?? "";
const xml = (body) => ({ headers: { "content-type": "application/xml" }, body });

test("a sum over one page says so, and keeps what leads to the others", async () => {
  const json = { entries: rows(100), total_count: 1856, offset: 0, limit: 100 };
  const { run } = await answering({ json }, [query("offset"), query("limit"), query("project")]);
  expect(await run({ select: "sum(entries[].hours)" })).toEqual({
    status: 200,
    note:
      "This reply is only one page of the data: entries has 100 of 1856 items (total_count). " +
      "Whatever is counted, summed or picked from it covers this page alone. " +
      "Ask for the other pages with query.offset, query.limit.",
    paging: { total_count: 1856, offset: 0, limit: 100 },
    body: 100,
  });
});

test.each([3000, 150_000])("the cursor survives the cutting of %d items", async (length) => {
  const result = await (await answering({ json: { data: rows(length), next_cursor: "abc" } })).run();
  expect(JSON.stringify(result).length).toBeLessThanOrEqual(20_000);
  expect(result._cut).toContain(`of ${length} items`);
  expect([result.note, result.paging]).toEqual([
    expect.stringContaining("only one page"),
    { next_cursor: "abc" },
  ]);
});

test.each([
  ["Stripe", { object: "list", data: page, has_more: true }],
  ["Django", { count: 90, next: "https://a.example/?page=2", previous: null, results: page }],
  [
    "Spring Data",
    { content: page, pageable: { sort: [] }, last: false, totalElements: 90, size: 7, number: 0 },
  ],
  ["a Spring slice", { content: page, last: false, size: 7, number: 0 }],
  ["HAL", { _embedded: { orders: page }, _links: { next: { href: "/x?page=2" } } }],
  ["JSON:API", { data: page, included: rows(99), meta: { total: 90, page: 1, per_page: 7 } }],
  ["Laravel", { data: page, meta: { current_page: 1, last_page: 4, links: [{ url: null }] } }],
  ["OData", { value: page, "@odata.nextLink": "https://a.example/?$skip=7" }],
  ["OData 2", { d: { results: page, __next: "https://a.example/?$skip=7" } }],
  ["Google", { files: [], nextPageToken: "abc" }],
  ["DynamoDB", { Items: page, Count: 7, LastEvaluatedKey: { id: { S: "7" } } }],
  ["Slack", { ok: true, members: page, response_metadata: { next_cursor: "abc" } }],
  ["Relay", { data: { staff: { edges: page, pageInfo: { hasNextPage: true, endCursor: "abc" } } } }],
  ["Jira", { startAt: 0, maxResults: 7, total: 90, issues: page }],
  ["Salesforce", { totalSize: 90, done: false, records: page }],
  ["HubSpot", { results: page, paging: { next: { after: "7" } } }],
  ["Airtable", { records: page, offset: "itr1/rec7" }],
  ["FHIR", { id: "b1", link: [{ relation: "next", url: "/x?p=2" }], entry: page }],
  ["Elasticsearch", { _shards: { total: 1 }, hits: { total: { value: 90, relation: "eq" }, hits: page } }],
  ["the World Bank", [{ page: 1, pages: 13, per_page: 7, total: 90 }, page]],
  ["GitHub's search", { total_count: 90, incomplete_results: false, items: page }],
  ["a page within an item", { data: [{ id: 1, lines: { data: page, has_more: true } }], has_more: false }],
  ["a page that is a map", { users: { a: {}, b: {} }, total: 90, page: 1, limit: 2 }],
  ["kintone", { records: page, totalCount: "1,856" }],
  ["kintone's cursor", { records: page, next: true }],
  ["HotPepper", { results: { results_available: 90, results_returned: "7", shop: page } }],
  ["Rakuten", { count: 90, page: 1, hits: 7, pageCount: 13, Items: page }],
  ["e-Stat", { DATA: { RESULT_INF: { TOTAL_NUMBER: 90, NEXT_KEY: 8 }, DATA_INF: { VALUE: page } } }],
  ["LINE", { userIds: ["U1"], next: "abc" }],
  ["Japanese keys", { 総件数: 90, 一覧: page }],
  ["Korean keys", { "전체 건수": 90, 목록: page }],
  ["data.go.kr", { response: { body: { items: { item: page }, numOfRows: 7, pageNo: 1, totalCount: 90 } } }],
  ["Seoul's open data", { Bikes: { list_total_count: 90, RESULT: { CODE: "INFO-000" }, row: page } }],
  ["NEIS", { schoolInfo: [{ head: [{ list_total_count: 90 }, { RESULT: {} }] }, { row: page }] }],
  ["Kakao", { meta: { is_end: false }, documents: page }],
  ["Naver", { total: 90, start: 1, display: 7, items: page }],
  ["a count of the rest", { items: page, metadata: { remainingItemCount: 40 } }],
  ["a Y for yes", { list: page, nextYn: "Y" }],
  ["eGovFrame", { resultList: page, paginationInfo: { totalRecordCount: 90 } }],
])("more pages, as in %s", async (_name, json) => {
  expect(await noteFor({ json })).toContain("This reply is only one page");
});

test.each([
  { link: '</x?page=2>; rel="next", </x?page=9>; rel="last"' },
  { link: "</x?page=2>;rel=next" },
  { "x-total-count": "90" },
  { "x-wp-total": "90" },
  { "x-next-page": "2" },
  { "x-hasmore": "true" },
  { "x-traq-more": "true" },
  { "x-pagination": '{"TotalCount":90,"PageSize":7}' },
  { "x-pagination-page-count": "13" },
  { "content-range": "items 0-6/90" },
  { "x-ms-continuation": "abc" },
])("more pages, by the headers %j", async (headers) => {
  const result = await (await answering({ json: page, headers })).run();
  expect([result.note, result.headers]).toEqual([expect.stringContaining("is only one page"), headers]);
});

test.each([
  xml(
    "<response><items><item><a>1</a></item><item><a>2</a></item></items><totalCount>90</totalCount></response>",
  ),
  xml("<List><IsTruncated>true</IsTruncated><Contents/><Contents/></List>"),
  xml('<feed><link rel="next" href="/x?p=2"/><entry/></feed>'),
  { headers: { "content-type": "text/csv", "x-total-count": "90" }, body: "a\n1\n2\n" },
  { headers: { "content-type": "application/x-ndjson", "x-total-count": "90" }, body: "{}\n{}\n" },
  { status: 206, json: page },
])("more pages, in text or by the status (%#)", async (reply) => {
  expect(await noteFor(reply)).toContain("is only one page");
});

test.each([
  ["a page as long as was asked for", page, [query("per_page")], { query: { per_page: 7 } }],
  ["a page as long as the default", page, [query("count", { ...integer, default: 7 })], {}],
  ["a Pageable", page, [query("pageable", object({ size: integer }))], { query: { size: 7 } }],
  ["a server's own limit", rows(100), [query("limit")], { query: { limit: 1000 } }],
  ["a stated limit", { items: page, limit: 7 }, [], {}],
  ["a cursor", { items: page, cursor: "abc" }, [], {}],
  ["a total further in", { items: page, stats: { total_count: 90 } }, [], {}],
  ["an unknown total", { items: page, total: -1, cursor: "abc" }, [], {}],
  ["a record that can be paged", { id: 1, total: 90, entries: page }, [query("page")], {}],
  ["a bare number of pages", { file: "a.pdf", pages: 12, authors: page }, [], {}],
  ["a bare `partial`", { id: 1, partial: true }, [], {}],
  ["a bare total", { items: page, total: 90 }, [], {}],
])("%s may have more after it", async (_name, json, parameters, args) => {
  expect(await noteFor({ json }, parameters, args)).toContain("may be only one page");
});

test("a search by POST is paged in its body", async () => {
  const { call } = await serveOperation(
    "POST /x",
    { requestBody: content(object({ limit: integer })) },
    { answer: () => ({ json: page }), env: { INTERNAL_API_READS: "op" } },
  );
  expect((await call("call-api", { operation: "op", body: { limit: 7 } })).note).toContain("with body.limit");
});

test.each([
  ["all of a list", { json: { items: rows(100), total_count: 100, limit: 100, cursor: "abc" } }],
  ["all of a list, by a header", { json: rows(100), headers: { "x-total-count": "100" } }],
  ["all of a range", { json: rows(100), headers: { "content-range": "0-99/100" } }],
  ["the last page", { json: { data: rows(100), has_more: false, next_cursor: "abc" } }],
  ["no next page", { json: { results: rows(100), next: null } }],
  ["an empty cursor", { json: { members: page, response_metadata: { next_cursor: "" } } }],
  ["one page of one", { json: { data: page, meta: { current_page: 1, last_page: 1 } } }],
  ["a short page", { json: page }],
  ["orders", { json: [{ total: 5400, lines: page }] }],
  ["a count", { json: { total_count: 90 } }],
  [
    "a rate limit",
    { json: page, headers: { "x-ratelimit-total": "90", "x-request-count": "90", "x-cache-hits": "90" } },
  ],
  ["all of a document", xml("<r><item/><item/><totalCount>2</totalCount></r>")],
])("%s is not called a page", async (_name, reply) => {
  expect(await noteFor(reply, [query("page")])).toBe("");
});

test.each([
  ["an order", { json: { id: 1, total: 5400, count: 12, lines: page } }],
  ["a book", { json: { title: "組木", pages: 320, authors: ["山田"], next_billing_date: "2027-01-01" } }],
  ["a cart", { json: { items: page, total: 5400, currency: "JPY" } }],
  ["an invoice", { json: { no: "A-1", lines: [{ amount: 5000 }, { amount: 400 }], total: 5400 } }],
  ["a breakdown", { json: { total_count: 500, by_status: [{ count: 300 }, { count: 200 }] } }],
  ["a quote", { json: { symbol: "A", last: 0, trades: page } }],
  ["a person", { json: { first: "Min", last: "No", tags: [] } }],
  ["an issue", { json: { id: 1, labels: page, reactions: { total_count: 90 } } }],
])("the numbers of %s are its own", async (_name, reply) => {
  expect(await noteFor(reply)).toBe("");
});

test("any JSON can be examined", () => {
  const key = fc.constantFrom(
    "next",
    "total",
    "links",
    "meta",
    "limit",
    "page",
    "last",
    "toString",
    "data",
    "more",
  );
  const { node } = fc.letrec((tie) => ({
    node: fc.oneof(
      { maxDepth: 4 },
      fc.jsonValue({ maxDepth: 0 }),
      fc.array(tie("node"), { maxLength: 3 }),
      fc.dictionary(key, tie("node")),
    ),
  }));
  const context = { status: 200, headers: {}, parameters: [], pageSize: undefined };
  fc.assert(
    fc.property(node, (body) => {
      expect(findPaging(body, "", context)?.reasons.join() ?? "").not.toMatch(/undefined|NaN/);
    }),
    { seed: 3, numRuns: 3000 },
  );
});

test("paging is found in XML that also has a very long name", () => {
  const xml = `<list><${"a".repeat(400_000)}/><x:total>9</x:total><item/><item/></list>`;
  const context = { status: 200, headers: {}, parameters: [], pageSize: undefined };
  expect(findPaging(xml, "application/xml", context).reasons).toEqual([expect.stringContaining("2 of 9")]);
});

test("a next link in XML is a sign of more, even if its address cannot be read", async () => {
  const body = '<feed><link rel="next" url="?page=2"/><entry/><entry/></feed>';
  expect(await noteFor({ headers: { "content-type": "application/xml" }, body })).toContain("nextLink");
});
