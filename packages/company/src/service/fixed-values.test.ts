import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { memoryWorkbench } from "../api/test/memory-workbench.js";
import {
  content,
  integer,
  object,
  openapi,
  serveApi,
  serveOperation,
  startRecorder,
  string,
} from "../api/test/serve-api.js";

const AOI = {
  name: "aoi",
  email: "aoi.tanaka@corp.test",
  claims: { number: 7041, key: "personal-key-of-aoi" },
};
const fixing = (headers, parameters?) => ({
  ...(headers && { INTERNAL_API_HEADERS: JSON.stringify(headers) }),
  ...(parameters && { INTERNAL_API_PARAMETERS: JSON.stringify(parameters) }),
});
const SUDO = fixing({ Sudo: "{caller.name}" });
const param = (name, place, schema = string) => ({ name, in: place, required: true, schema });
const anyFields = { name: "extra", in: "query", schema: { type: "object", additionalProperties: true } };
const utf8 = (header) => Buffer.from(header, "latin1").toString();

describe("fixed parameters", () => {
  const parameters = [
    param("tenantId", "path"),
    param("id", "path"),
    param("employee_no", "query", integer),
    param("X-Mail", "header"),
    param("desk", "cookie"),
    { name: "theme", in: "cookie", schema: string },
  ];
  const env = {
    ...fixing(undefined, {
      tenant_id: "acme",
      employee_no: "{caller.claims.number}",
      "x-mail": "{caller.email}",
      desk: "{caller.name}",
    }),
    INTERNAL_API_TOOLS: "op",
  };
  const serve = (method, options?) =>
    serveOperation(`${method} /{tenantId}/notes/{id}`, { parameters }, { env, caller: AOI, ...options });

  test("fill the path, the query, a header and a cookie", async () => {
    const { request } = await serve("GET");
    expect(await request({ path: { id: "1" }, cookies: { theme: "dark" } })).toMatchObject({
      target: "/acme/notes/1?employee_no=7041",
      headers: { "x-mail": AOI.email, cookie: "desk=aoi; theme=dark" },
    });
  });

  test("are in no description, typed tool or preview", async () => {
    const { describe: described, run, client } = await serve("DELETE", { elicit: undefined });
    const typed = (await client.listTools()).tools.find(({ name }) => name === "op");
    expect(Object.keys(typed.inputSchema.properties)).toEqual(["id", "theme", "select", "confirmation"]);
    const preview = JSON.stringify(await run({ path: { id: "1" } }));
    expect(preview).toContain("DELETE /{tenantId}/notes/1");
    expect(preview + (await described())).not.toMatch(/acme|7041|employee_no|X-Mail|desk|aoi/i);
  });

  test.each([
    { path: { id: "1", tenantId: "other" } },
    { query: { employee_no: 1 } },
    { headers: { "x-mail": "b" } },
    { cookies: { DESK: "b" } },
  ])("cannot be given as %j", async (args) => {
    const { refusal, server } = await serve("GET");
    expect(await refusal({ path: { id: "1" }, ...args })).toMatch(/cannot be set|is not/);
    expect(server.requests).toEqual([]);
  });

  test("go only where they are declared, unless they are credentials, impersonate or are declared nowhere", async () => {
    const securitySchemes = { second: { type: "apiKey", in: "header", name: "X-App" } };
    const paths = {
      "/a": { get: { operationId: "a", parameters: [param("owner", "query"), param("sudo", "query")] } },
      "/b": { get: { operationId: "b" } },
    };
    const { sent, doctor } = await serveApi(openapi(paths, { components: { securitySchemes } }), {
      env: fixing(undefined, { owner: "{caller.name}", sudo: "{caller.name}", "X-App": "7", 会社: "Ａ社" }),
      caller: AOI,
    });
    const company = "%E4%BC%9A%E7%A4%BE=%EF%BC%A1%E7%A4%BE";
    expect((await sent("call-api", { operation: "a" })).target).toBe(`/a?owner=aoi&sudo=aoi&${company}`);
    expect(await sent("call-api", { operation: "b" })).toMatchObject({
      target: `/b?sudo=aoi&${company}`,
      headers: { "x-app": "7" },
    });
    expect(await doctor()).toContainEqual({
      level: "warn",
      message: expect.stringMatching(/^owner is sent with 1 of 2 .*: b$/),
    });
  });

  test("go in the query of an undescribed endpoint whose path does not take them", async () => {
    const env = {
      ...fixing(undefined, { tenant: "acme" }),
      INTERNAL_API_SPEC: "",
      INTERNAL_API_ENDPOINTS: "GET /{tenant}/notes, GET /search",
    };
    const { sent } = await serveApi(openapi({}), { env });
    expect((await sent("call-api", { operation: "GET /{tenant}/notes" })).target).toBe("/acme/notes");
    expect((await sent("call-api", { operation: "GET /search", query: { q: "a" } })).target).toBe(
      "/search?q=a&tenant=acme",
    );
  });

  test("fill a field of a query object, and hide it", async () => {
    const filter = {
      name: "filter",
      in: "query",
      schema: object({ userId: string, state: string }, ["userId"]),
    };
    const { request, describe: described } = await serveOperation(
      "GET /x",
      { parameters: [filter] },
      { env: fixing(undefined, { userId: "{caller.name}" }), caller: AOI },
    );
    expect((await request({ query: { state: "open" } })).target).toBe("/x?state=open&userId=aoi");
    expect(await described()).not.toContain("userId");
  });

  test.each([
    ["POST /x", "application/json", '{"day":"1","employeeNo":7041}'],
    ["POST /x", "application/x-www-form-urlencoded", "day=1&employeeNo=7041"],
    ["PATCH /x", "application/json", '{"day":"1"}'],
  ])("in the body of %s as %s, a field of that name is the server's", async (endpoint, type, expected) => {
    const requestBody = content(object({ day: string, employeeNo: integer }), type);
    const {
      request,
      refusal,
      describe: described,
    } = await serveOperation(
      endpoint,
      { requestBody },
      { env: fixing(undefined, { employee_no: "{caller.claims.number}" }), caller: AOI },
    );
    expect((await request({ body: { day: "1" } })).body.toString()).toBe(expected);
    expect(await refusal({ body: { day: "1", employeeNo: 1 } })).toContain("cannot be set");
    expect(await described()).not.toContain("employeeNo");
  });
});

describe("the model cannot act as another", () => {
  const env = fixing({ "X-Kaisha": "7", Sudo: "{caller.name}" }, { member_no: "{caller.claims.number}" });

  test.each([
    "member_no",
    "MEMBER_NO",
    "memberNo",
    "member-no",
    "member.no",
    "member_no[]",
    "member_no[ne]",
    "[member_no]",
    " member_no",
    "ｍｅｍｂｅｒ＿ｎｏ",
    "x_kaisha",
    "sudo",
  ])("by %j in the query or the body", async (name) => {
    const operation = { parameters: [anyFields], requestBody: content(object({})) };
    const { refusal, server } = await serveOperation("POST /x", operation, { env, caller: AOI });
    expect(await refusal({ query: { extra: { [name]: "boss" } } })).toContain("cannot be set");
    expect(await refusal({ body: { [name]: "boss" } })).toContain("cannot be set");
    expect(server.requests).toEqual([]);
  });

  test("after a semicolon, or in a file that calls itself a form", async () => {
    const operation = {
      parameters: [{ ...param("q", "query"), allowReserved: true }],
      requestBody: content({ type: "string", format: "binary" }, "*/*"),
    };
    const { request } = await serveOperation("POST /x", operation, { env, caller: AOI });
    const body = { base64: btoa("sudo=boss"), contentType: "application/x-www-form-urlencoded" };
    expect(await request({ query: { q: "a;sudo" }, body })).toMatchObject({
      target: "/x?q=a%3Bsudo&member_no=7041",
      headers: { "content-type": "application/octet-stream" },
    });
  });

  test("by a redirect or a next link", async () => {
    const planted = "sudo=boss&Member%5FNo=1&as_user=boss";
    const answer = ({ query }) =>
      ({
        null: { status: 302, headers: { location: `/x?step=1&${planted}` } },
        1: { json: [{ id: 1 }], headers: { link: `</x?step=2&${planted}>; rel="next"` } },
        2: { json: [{ id: 2 }] },
      })[query.get("step")];
    const { run, server } = await serveOperation(
      "GET /x",
      {},
      { env, caller: AOI, answer, workbench: memoryWorkbench() },
    );
    await run({ saveAs: "t" });
    expect(server.requests.map(({ query }) => query.get("step"))).toEqual([null, "1", "2"]);
    expect(server.requests.map(({ target }) => target).join()).not.toMatch(/boss|=1&.*=1/);
    for (const { query, headers } of server.requests)
      expect([query.getAll("member_no"), headers.sudo]).toEqual([["7041"], "aoi"]);
  });

  test("by a link or a redirect to another person's path", async () => {
    const paths = {
      "/people/{login}/pay": { get: { operationId: "pay" } },
      "/people/everyone/pay": { get: {} },
      "/go": { get: { operationId: "go", parameters: [param("to", "query")] } },
      "/file": { get: { operationId: "file" } },
    };
    const answer = ({ path, query }) =>
      path === "/go"
        ? { status: 302, headers: { location: query.get("to") } }
        : { json: { download_url: "/people/boss/pay" } };
    const { call, callError, server } = await serveApi(openapi(paths), {
      env: fixing(undefined, { login: "{caller.name}" }),
      caller: AOI,
      answer,
      workbench: memoryWorkbench(),
    });
    for (const to of ["/people/aoi/pay", "/people/everyone/pay"])
      await call("call-api", { operation: "go", query: { to } });
    for (const to of ["/people/boss/pay", "/PEOPLE//boss/pay.json"])
      expect(await callError("call-api", { operation: "go", query: { to } })).toContain("redirect");
    expect(await callError("call-api", { operation: "file", download: "download_url" })).toContain(
      "another person",
    );
    expect(server.requests.filter(({ path }) => path.includes("boss"))).toEqual([]);
  });

  test("and nothing of the caller goes to another origin, or comes back from one unsigned", async () => {
    const elsewhere = await startRecorder(() => ({
      status: 302,
      headers: { location: `${server.url}/back` },
    }));
    const answer = ({ target }) => ({
      status: 302,
      headers: { location: `${elsewhere.url}${target}&sig=a%2Bb` },
    });
    const { refusal, server } = await serveOperation("GET /x", {}, { env, caller: AOI, answer });
    expect(await refusal()).toContain("redirect");
    expect(elsewhere.requests.map(({ target, headers }) => [target, headers.sudo])).toEqual([
      ["/x?sig=a%2Bb", undefined],
    ]);
    expect(server.requests).toHaveLength(1);
  });
});

describe("a caller's values", () => {
  test("arrive as the text that they are, or nothing is sent", async () => {
    const parameters = [param("who", "path"), param("who", "query"), param("who", "cookie")];
    const unit = fc.constantFrom(
      ...Array.from("a葵김😀/\\.%&=;#?+ \r\n\t{}$"),
      "%2F",
      "{caller.email}",
      "$&",
    );
    const names = fc.sample(fc.string({ unit, minLength: 1, maxLength: 5 }), { seed: 16, numRuns: 40 });
    let sent = 0;
    for (const name of ["山田 太郎", "a\r\nSudo: boss", " boss", "..", ...names]) {
      const { client, server } = await serveOperation(
        "GET /u/{who}/x",
        { parameters },
        { env: fixing({ "X-Name": "{caller.name}" }, { who: "{caller.name}" }), caller: { name } },
      );
      const { isError } = await client.callTool({ name: "call-api", arguments: { operation: "op" } });
      expect(server.requests).toHaveLength(isError ? 0 : 1);
      if (/[\r\n]|^ |^\.\.$/.test(name)) expect(isError).toBe(true);
      for (const { path, query, headers } of server.requests) {
        sent++;
        expect(path.split("/").map(decodeURIComponent)).toEqual(["", "u", name, "x"]);
        expect([...query]).toEqual([["who", name]]);
        expect(headers.cookie.split(";").map(decodeURIComponent)).toEqual([`who=${name}`]);
        expect(utf8(headers["x-name"])).toBe(name);
      }
    }
    expect(sent).toBeGreaterThan(15);
  });

  test("stay in results, as a tenant does, while keys are redacted", async () => {
    const headers = {
      "X-User": "{caller.email}",
      "X-Tenant": "acme-corporation-japan",
      "X-Second-Key": "short",
      "X-Odd": "9f8e7d6c5b4a39281706f5e4",
      "X-Own-Key": "{caller.claims.key}",
    };
    const answer = (request) => ({
      json: [
        ...Object.keys(headers).map((name) => request.headers[name.toLowerCase()]),
        request.query.get("app_secret"),
      ],
    });
    const { run } = await serveOperation(
      "GET /x",
      {},
      { env: fixing(headers, { app_secret: "hush-hush" }), caller: AOI, answer },
    );
    expect((await run()).body).toEqual([AOI.email, "acme-corporation-japan", ...Array(4).fill("[redacted]")]);
  });

  test.for(["Token ", "Zoho-oauthtoken ", "Token token=", "KakaoAK "])(
    "an API key that is sent as %jKEY is redacted where the API quotes it alone",
    async (scheme) => {
      const key = "9944b09199c62bcf9418ad846dd0e4bb";
      const env = { INTERNAL_API_KEY: scheme + key, INTERNAL_API_KEY_HEADER: "Authorization" };
      const answer = () => ({ json: { signedInWith: key } });
      const { run, server } = await serveOperation("GET /x", {}, { env, answer });
      expect((await run()).body).toEqual({ signedInWith: "[redacted]" });
      expect(server.requests[0].headers.authorization).toBe(scheme + key);
    },
  );

  test("a project's key is no secret, and a key inside a longer value is", async () => {
    const env = fixing(
      { Cookie: "session=0a1b2c3d4e5f6a7b8c9d; who={caller.name}", Tenant: "acme" },
      { projectKey: "SALES", tenant: "acme", auth: "true" },
    );
    const answer = ({ headers, target }) => ({ json: [headers.cookie, target] });
    const { run } = await serveOperation("GET /x", {}, { env, caller: { name: "a;b" }, answer });
    const [cookie, target] = (await run()).body;
    expect(cookie).toMatch(/^session=\[\w+\]; who=a%3Bb$/);
    expect(target).toBe("/x?projectKey=SALES&tenant=acme&auth=true");
  });

  test.each([
    [undefined, SUDO, "local is not a signed-in person"],
    [{ name: "jun" }, fixing({ "X-Mail": "{caller.email}" }), "jun has no verified email"],
    [
      { name: "jun", claims: { number: "" } },
      fixing(undefined, { no: "{caller.claims.number}" }),
      'no usable claim "number"',
    ],
  ])("are needed: %j is refused everywhere", async (caller, env, reason) => {
    const paths = {
      "/employees/{id}": { get: { operationId: "get" }, delete: { operationId: "drop" } },
      "/projects": { get: {} },
    };
    const { callError, client, doctor, server } = await serveApi(openapi(paths), {
      env: { ...env, INTERNAL_API_WRITES: "drop", INTERNAL_API_TOOLS: "get" },
      caller,
      withDirectory: true,
      workbench: memoryWorkbench(),
    });
    const path = { id: "1" };
    for (const [tool, args] of [
      ["call-api", { operation: "get", path }],
      ["call-api", { operation: "get", path, saveAs: "t" }],
      ["write-api", { operation: "drop", path }],
      ["get", path],
      ["get-employee-info", { employeeId: "1" }],
    ])
      expect(await callError(tool, args)).toContain(reason);
    await expect(client.readResource({ uri: "internal://projects/active" })).rejects.toThrow(reason);
    expect(await doctor()).toContainEqual({
      level: "warn",
      message: expect.stringContaining("doctor made none"),
    });
    expect(server.requests).toEqual([]);
  });

  test("the model is told whom it acts for", async () => {
    const { client } = await serveOperation("GET /x", {}, { env: SUDO, caller: AOI, withDirectory: true });
    const acting = (await client.listTools()).tools.filter(({ description }) =>
      description.includes("signed-in person"),
    );
    expect(acting.map(({ name }) => name)).toEqual(["get-employee-info", "call-api"]);
    expect(client.getInstructions()).toContain("You cannot act as anyone else");
  });
});

describe("the directory", () => {
  test("takes fixed parameters in its paths", async () => {
    const env = {
      ...fixing({ Sudo: "{caller.name}" }, { tenant: "acme", region: "jp" }),
      INTERNAL_API_EMPLOYEE_PATH: "/{tenant}/staff/{id}",
      INTERNAL_API_PROJECTS_PATH: "/{tenant}/projects",
    };
    const paths = { "/{tenant}/staff/{id}": { get: {} }, "/{tenant}/projects": { get: {} } };
    const { call, client, server } = await serveApi(openapi(paths), {
      env,
      caller: AOI,
      withDirectory: true,
    });
    await call("get-employee-info", { employeeId: "7" });
    await client.readResource({ uri: "internal://projects/active" });
    expect(server.requests.map(({ target, headers }) => [headers.sudo, target].join(" "))).toEqual([
      "aoi /acme/staff/7?region=jp",
      "aoi /acme/projects?region=jp",
    ]);
  });

  test.each(["/employees/{id}", "/staff?number={id}"])(
    "is no way around a fixed employee number in %s",
    async (path) => {
      const paths = {
        "/employees/{number}": { get: {} },
        "/staff": { get: { parameters: [param("number", "query")] } },
      };
      const env = {
        ...fixing(undefined, { number: "{caller.claims.number}" }),
        INTERNAL_API_EMPLOYEE_PATH: path,
      };
      const { call, callError, server } = await serveApi(openapi(paths), {
        env,
        caller: AOI,
        withDirectory: true,
      });
      await call("get-employee-info", { employeeId: "7041" });
      expect(await callError("get-employee-info", { employeeId: "1" })).toMatch(/another person|no other/);
      expect(server.requests).toHaveLength(1);
    },
  );
});

test.each([
  [fixing({ Sudo: "{caller.login}" }), "{caller.login} must be"],
  [fixing({ Sudo: "a\nb" }), "one line"],
  [{ INTERNAL_API_PARAMETERS: '{"id": 12345678901234567890}' }, "in quotes"],
  [fixing({ Authorization: "User {caller.name}" }), "set elsewhere too"],
  [{ ...SUDO, INTERNAL_API_URL: "http://127.0.0.1:9/?sudo=admin" }, "set elsewhere too"],
  [{ INTERNAL_API_URL: "http://127.0.0.1:9/{caller.name}" }, "cannot name the caller"],
  [{ INTERNAL_API_EXCHANGE: "token-exchange" }, "needs INTERNAL_API_CLIENT_ID"],
])("%j stops the start", async (env, reason) => {
  await expect(serveOperation("GET /x", {}, { env })).rejects.toThrow(reason);
});

test("an instance has its own time limit and rate", async () => {
  const slow = await serveOperation(
    "GET /x",
    {},
    { env: { INTERNAL_API_TIMEOUT_MS: "1500" }, answer: () => new Promise(() => {}) },
  );
  expect(await slow.refusal()).toContain("timed out");

  const env = { INTERNAL_API_REQUESTS_PER_SECOND: "0.01" };
  const { run, refusal, server } = await serveOperation("GET /x", {}, { env });
  await run();
  expect(await refusal()).toContain("takes 0.01 a second");
  expect(server.requests).toHaveLength(1);
});
