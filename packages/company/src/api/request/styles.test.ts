import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { arrayOf, content, integer, object, serveOperation, string, TOKEN } from "../test/serve-api.js";

const COLORS = ["blue", "black"];
const RGB = { R: 100, G: 200 };
const withParameters = (endpoint, ...parameters) => serveOperation(endpoint, { parameters });

describe("the specification's table of styles", () => {
  test.each([
    ["simple", false, "blue", "blue,black", "R,100,G,200"],
    ["simple", true, "blue", "blue,black", "R=100,G=200"],
    ["label", false, ".blue", ".blue,black", ".R,100,G,200"],
    ["label", true, ".blue", ".blue.black", ".R=100.G=200"],
    ["matrix", false, ";c=blue", ";c=blue,black", ";c=R,100,G,200"],
    ["matrix", true, ";c=blue", ";c=blue;c=black", ";R=100;G=200"],
  ])("path, %s, explode %s", async (style, explode, ...expected) => {
    const { request } = await withParameters("GET /x/{c}", { name: "c", in: "path", style, explode });
    for (const [index, c] of ["blue", COLORS, RGB].entries()) {
      expect((await request({ path: { c } })).target).toBe(`/x/${expected[index]}`);
    }
  });

  test.each([
    [undefined, undefined, "c=blue&c=black", "R=100&G=200"],
    ["form", false, "c=blue,black", "c=R,100,G,200"],
    ["spaceDelimited", undefined, "c=blue%20black", "c=R%20100%20G%20200"],
    ["pipeDelimited", undefined, "c=blue%7Cblack", "c=R%7C100%7CG%7C200"],
    ["pipeDelimited", true, "c=blue&c=black", "R=100&G=200"],
    ["deepObject", true, "c%5B%5D=blue&c%5B%5D=black", "c%5BR%5D=100&c%5BG%5D=200"],
  ])("query, %s, explode %s", async (style, explode, ...expected) => {
    const { request } = await withParameters("GET /x", { name: "c", in: "query", style, explode });
    for (const [index, c] of [COLORS, RGB].entries()) {
      expect((await request({ query: { c } })).target).toBe(`/x?${expected[index]}`);
    }
  });
});

test("Swagger's collection formats", async () => {
  const formats = ["csv", "ssv", "tsv", "pipes", "multi", undefined];
  const parameters = formats.map((collectionFormat) => ({
    name: `${collectionFormat}`,
    in: "query",
    ...arrayOf(integer),
    collectionFormat,
  }));
  const { request } = await serveOperation(
    "GET /x",
    { parameters },
    { rest: { openapi: undefined, swagger: "2.0" } },
  );
  const { target } = await request({ query: Object.fromEntries(formats.map((name) => [name, [1, 2]])) });
  expect(target).toBe("/x?csv=1,2&ssv=1%202&tsv=1%092&pipes=1%7C2&multi=1&multi=2&undefined=1,2");
});

test("Spring's Pageable is sent as its fields, however it is given", async () => {
  const schema = object({ page: integer, sort: arrayOf(string) });
  const { request } = await withParameters("GET /x", {
    name: "pageable",
    in: "query",
    required: true,
    schema,
  });
  expect((await request({ query: { pageable: { page: 1, sort: ["a", "b"] } } })).target).toBe(
    "/x?page=1&sort=a&sort=b",
  );
  expect((await request({ query: { page: 2 } })).target).toBe("/x?page=2");
  expect((await request()).target).toBe("/x");
});

test("JSON content, null, reserved characters and a 64-bit id", async () => {
  const { request } = await withParameters(
    "GET /x",
    { name: "filter", in: "query", ...content(object({ id: integer })) },
    { name: "none", in: "query", schema: string },
    { name: "url", in: "query", schema: string, allowReserved: true },
  );
  const { query, target } = await request({
    query: { filter: { id: "9007199254740993" }, none: null, url: "a/b?c&d=e" },
  });
  expect(query.get("filter")).toBe('{"id":9007199254740993}');
  expect(target).toMatch(/&url=a\/b\?c%26d%3De$/);
  expect(query.has("none")).toBe(false);
});

test("headers and cookies go where they are declared", async () => {
  const { request, refusal } = await withParameters(
    "GET /x",
    { name: "X-Ids", in: "header", schema: arrayOf(integer) },
    { name: "X-Name", in: "header", schema: string },
    { name: "lang", in: "cookie", schema: string },
    { name: "theme", in: "cookie", schema: string },
  );
  const { headers, target } = await request({
    headers: { "x-ids": [1, 2], "X-Name": "山田" },
    cookies: { lang: "ja; admin=1", theme: "dark" },
  });
  expect(target).toBe("/x");
  expect(headers).toMatchObject({
    "x-ids": "1,2",
    cookie: "lang=ja%3B%20admin%3D1; theme=dark",
    authorization: `Bearer ${TOKEN}`,
  });
  expect(Buffer.from(headers["x-name"], "latin1").toString()).toBe("山田");
  expect(await refusal({ headers: { "X-Name": "a\r\nX-Admin: 1" } })).toContain("cannot hold a line break");
});

test("any text arrives as it was given", async () => {
  const { request } = await withParameters(
    "GET /社員/{id}",
    { name: "id", in: "path", schema: string },
    { name: "q", in: "query", schema: string },
    { name: "list", in: "query", explode: false, schema: arrayOf(string) },
  );
  const text = fc.string({
    unit: fc.oneof(
      fc.constantFrom(..."&=+%#?/,;[]{} $".split("")),
      fc.string({ unit: "grapheme", maxLength: 1 }),
    ),
  });
  const property = fc.asyncProperty(text, text, fc.array(text, { minLength: 1 }), async (id, q, list) => {
    fc.pre(!id.normalize("NFKC").includes("."));
    const { path, query, target } = await request({ path: { id: `x${id}` }, query: { q, list } });
    expect(path.split("/").map(decodeURIComponent)).toEqual(["", "社員", `x${id}`]);
    expect([...query.keys()]).toEqual(["q", "list"]);
    expect(query.get("q")).toBe(q);
    expect(target.split("&list=")[1].split(",").map(decodeURIComponent)).toEqual(list);
  });
  await fc.assert(property, { seed: 3, numRuns: 150 });
});

test.each(["", ".", "..", "../pay", "a/../../pay", "%2e%2e", "..;x", "..\\pay", "．．", "/"])(
  "the path value %j is refused",
  async (id) => {
    const { refusal, server } = await withParameters("DELETE /emp/{id}/x");
    expect(await refusal({ path: { id } })).toContain("path.id cannot be empty");
    expect(server.requests).toEqual([]);
  },
);

test("the model sets neither host, credential, method nor an undeclared header, even where they are declared", async () => {
  const declared = [
    "Host",
    "Authorization",
    "X-HTTP-Method-Override",
    "X-Forwarded-Host",
    "X-Api-Key",
    "Cookie",
  ];
  const { refusal, describe, server } = await serveOperation(
    "GET /x",
    {
      parameters: [
        ...declared.map((name) => ({ name, in: "header", required: true, schema: string })),
        { name: "extra", in: "query", schema: { type: "object", additionalProperties: true } },
      ],
    },
    {
      rest: { components: { securitySchemes: { key: { type: "apiKey", in: "header", name: "x-api-key" } } } },
      env: { INTERNAL_API_KEY: "key-0123456789abcdef", INTERNAL_API_KEY_QUERY: "api_key" },
    },
  );
  for (const name of declared)
    expect(await refusal({ headers: { [name]: "x" } })).toContain(`headers.${name} cannot be set`);
  for (const name of ["_method", "api_key", "API.KEY", "api_key[]"]) {
    expect(await refusal({ query: { [name]: "x" } })).toContain("cannot be set");
    expect(await refusal({ query: { extra: { [name]: "x" } } })).toContain("cannot be set");
  }
  expect(await refusal({ headers: { "X-Admin": "1" } })).toContain("headers.X-Admin is not declared");
  expect(await refusal({ headers: { Accept: "text/evil" } })).toContain("must be one of application/json");
  expect(await refusal({ cookies: { session: "1" } })).toContain("cookies.session is not declared");
  expect(await describe()).not.toContain("Authorization");
  expect(server.requests).toEqual([]);
});

test("Accept prefers JSON, and can choose another declared type or a declared parameter's value", async () => {
  const { request } = await serveOperation("GET /x", {
    responses: { 200: { content: { "text/csv": {}, "application/hal+json": {} } } },
  });
  expect((await request()).headers.accept).toBe("application/hal+json, */*;q=0.1");
  expect((await request({ headers: { Accept: "text/csv" } })).headers.accept).toBe("text/csv");
  const versioned = await withParameters("GET /x", {
    name: "Accept",
    in: "header",
    required: true,
    schema: string,
  });
  expect((await versioned.request({ headers: { accept: "application/vnd.v2+json" } })).headers.accept).toBe(
    "application/vnd.v2+json",
  );
});

test("a token that is declared as a required parameter need not be given", async () => {
  const token = { name: "token", in: "query", required: true, description: "Authentication token" };
  const { target, headers } = await (await withParameters("GET /x", token)).request();
  expect([target, headers.authorization]).toEqual(["/x", `Bearer ${TOKEN}`]);
});

test("in Swagger 2.0, an array within an array has its own collection format", async () => {
  const grid = { name: "grid", in: "query", collectionFormat: "pipes", ...arrayOf(arrayOf(integer)) };
  const rest = { openapi: undefined, swagger: "2.0" };
  const { request } = await serveOperation("GET /x", { parameters: [grid] }, { rest });
  expect((await request({ query: { grid: [[1, 2], [3]] } })).target).toBe("/x?grid=1,2%7C3");
});

test("a list may be written with commas, unless one value could be meant", async () => {
  const list = (name, items) => ({ name, in: "query", explode: false, schema: arrayOf(items) });
  const fields = list("fields", { ...string, enum: ["ID", "amount"] });
  const { request } = await withParameters("GET /x", fields, list("ids", integer), list("names", string));
  const { target } = await request({ query: { fields: "ID, amount", ids: "1,2", names: "Kim, Jiho" } });
  expect(target).toBe("/x?fields=ID,amount&ids=1,2&names=Kim%2C%20Jiho");
});
