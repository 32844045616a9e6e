import { symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  content,
  object,
  openapi,
  serveApi,
  startRecorder,
  string,
  TOKEN,
  writeFiles,
} from "../test/serve-api.js";

const YAML = `# 社員の一覧を返す、人事システムのための記述です。これはテストのために作られたものです。
swagger: 2.0
x-common: &common
  summary: "社員を
  探す"
paths:
  /staff:
    get:
      <<: *common
      operationId: first
      operationId: listStaff
      parameters:
        - { name: since, in: query, type: string, enum: [2027-01-01, no] }
`;
const NO_URL = { INTERNAL_API_URL: "", INTERNAL_API_TOKEN: "" };
const inFolder = (files, entry = "api.yaml") => join(writeFiles(files), entry);
const doctorOf = async ({ doctor }) =>
  (await doctor()).map(({ level, message }) => `${level} ${message}`).join("\n");

test.each([
  ["UTF-8", YAML],
  ["a byte order mark and CRLF", `\ufeff${YAML.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${YAML}`, "utf16le")],
  ["document markers", `---\n${YAML}\n---\n`],
])("YAML saved with %s", async (_name, saved) => {
  const { call } = await serveApi(inFolder({ "api.yaml": saved }));
  const account = await call("describe-api", { operation: "listStaff" });
  expect(account).toContain("社員を 探す");
  expect(account).toContain('since?: "2027-01-01" | "no"');
});

test.each([
  ["<!doctype html><title>Swagger UI</title>", "it is a web page"],
  ['{"openapi": "3.0.0", "paths": [', "neither JSON nor YAML"],
  ['{"name": "a package"}', 'no "openapi: 3.x"'],
  ["", 'no "openapi: 3.x"'],
])("%j is refused with its cause", async (text, cause) => {
  const { callError } = await serveApi(inFolder({ "api.yaml": text }));
  expect(await callError("search-api")).toContain(cause);
});

test("a path may be quoted, or begin with a tilde", async () => {
  const home = writeFiles({ "api.yaml": YAML });
  for (const name of ["HOME", "USERPROFILE"]) vi.stubEnv(name, home);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect((await (await serveApi('"~/api.yaml"')).call("search-api")).count).toBe(1);
});

test("a description over 64 MB is refused", async () => {
  const file = inFolder({ "api.yaml": "" });
  truncateSync(file, 64 * 1024 * 1024 + 1);
  expect(await (await serveApi(file)).callError("search-api")).toContain("over the limit of 64 MB");
});

test("references lead through files, each relative to its own, and round in cycles", async () => {
  const { call } = await serveApi(
    inFolder({
      "api.yaml": openapi({ "/a/{id}": { $ref: "paths/a_{id}.yaml" } }),
      "paths/a_{id}.yaml": { post: { $ref: "../operations.yaml#/create" } },
      "operations.yaml": {
        create: {
          operationId: "create",
          "x-samples": { $ref: "missing.php" },
          requestBody: content({ $ref: "schemas/Node.yaml" }),
        },
      },
      "schemas/Node.yaml": {
        ...object({ next: { $ref: "Node.yaml" }, example: { $ref: "#/$defs/Label" } }),
        $defs: { Label: { enum: ["found"] } },
      },
    }),
  );
  expect(await call("describe-api", { operation: "create" })).toContain(
    'Node = {\n  next?: Node\n  example?: "found"\n}',
  );
});

test("references never leave the folder", async () => {
  const other = await startRecorder();
  const folder = writeFiles({
    "secret.yaml": { description: "top secret" },
    "api-private/a.yaml": { description: "top secret" },
  });
  const escapes = [
    "../secret.yaml",
    "%2e%2e/secret.yaml",
    "link/a.yaml",
    "../api-private/a.yaml",
    join(folder, "secret.yaml"),
    `${other.url}/a.yaml`,
  ];
  const schema = object(Object.fromEntries(escapes.map(($ref, index) => [index, { $ref }])));
  const inner = writeFiles({
    "api/api.yaml": openapi({ "/a": { post: { requestBody: content(schema) } } }),
    "secret.yaml": { description: "top secret" },
  });
  symlinkSync(join(folder, "api-private"), join(inner, "api/link"), "junction");
  const account = await (
    await serveApi(join(inner, "api/api.yaml"))
  ).call("describe-api", { operation: "POST /a" });
  expect(account.match(/outside the description's folder/g)).toHaveLength(escapes.length);
  expect([account.includes("top secret"), other.requests]).toEqual([false, []]);
});

test("the credential goes to a description on the API's origin, and to no other", async () => {
  const other = await startRecorder();
  const paths = {
    "/a": { $ref: "a.json" },
    "/b": { $ref: `${other.url}/b.json` },
    "/c": { $ref: "file:///b.json" },
  };
  const portal = await startRecorder(({ path }) => ({
    json: path.endsWith("a.json") ? { get: {} } : openapi(paths),
  }));
  const authorizations = () => portal.requests.splice(0).map(({ headers }) => headers.authorization);

  const elsewhere = await serveApi(`${portal.url}/docs/openapi`);
  expect((await doctorOf(elsewhere)).match(/outside the description's origin/g)).toHaveLength(2);
  expect(authorizations()).toEqual([undefined, undefined]);
  await (
    await serveApi(`${portal.url}/docs/openapi`, { env: { INTERNAL_API_URL: `${portal.url}/v1` } })
  ).call("search-api");
  expect(authorizations()).toEqual([`Bearer ${TOKEN}`, `Bearer ${TOKEN}`]);
  expect(other.requests).toEqual([]);
});

test("references and servers are relative to where a redirect led", async () => {
  const replies = {
    "/docs": { status: 302, headers: { location: "/v2/api.json" } },
    "/v2/api.json": { json: openapi({ "/a": { $ref: "a.json" } }, { servers: [{ url: "rest" }] }) },
    "/v2/a.json": { status: 301, headers: { location: "/paths/a.json" } },
    "/paths/a.json": { json: { get: { $ref: "get.json" } } },
    "/paths/get.json": { json: { operationId: "found" } },
    "/v2/rest/a": { json: "reached" },
  };
  const portal = await startRecorder(({ path }) => replies[path] ?? { status: 404 });
  const { call } = await serveApi(`${portal.url}/docs`, { env: NO_URL });
  expect((await call("call-api", { operation: "found" })).body).toBe("reached");
});

test("a description that could not be fetched is fetched again", async () => {
  const portal = await startRecorder(() => ({ json: openapi({ "/a": { get: {} } }) }));
  const { call, callError } = await serveApi(portal.url);
  portal.inject({ status: 404 }, 1);
  expect(await callError("search-api")).toContain("HTTP 404");
  expect((await call("search-api")).count).toBe(1);
});

test("servers come from the description, unless INTERNAL_API_URL replaces them all", async () => {
  const { url, requests } = await startRecorder();
  const variables = { port: { default: new URL(url).port }, version: { default: 2 } };
  const description = openapi(
    { "/a": { get: {} }, "/b": { get: { servers: [{ url: `${url}/data/` }] } } },
    { servers: [{ url: "http://127.0.0.1:{port}/v{version}", variables }] },
  );
  const swagger = {
    swagger: "2.0",
    host: new URL(url).host,
    schemes: ["http"],
    basePath: "/old",
    paths: description.paths,
  };
  for (const [spec, env] of [
    [description, NO_URL],
    [swagger, NO_URL],
    [description, { INTERNAL_API_URL: `${url}/ours/` }],
  ]) {
    const { call } = await serveApi(spec, { env });
    for (const operation of ["GET /a", "GET /b"]) await call("call-api", { operation });
  }
  expect(requests.map(({ path }) => path)).toEqual([
    "/v2/a",
    "/data/b",
    "/old/a",
    "/old/b",
    "/ours/a",
    "/ours/b",
  ]);
  const relative = await serveApi(openapi(description.paths, { servers: [{ url: "/v1" }] }), { env: NO_URL });
  expect(await relative.callError("call-api", { operation: "GET /a" })).toContain("set INTERNAL_API_URL");
});

test("one odd operation loses no other, and doctor explains each", async () => {
  const kumiki = await serveApi(
    openapi({
      "/good": { get: { tags: "loose", parameters: null, responses: { 200: null } } },
      "/lost": { $ref: "missing.yaml" },
      "/null": { get: null },
      "/parameter": { get: { parameters: [{ $ref: "#/components/parameters/Gone" }] } },
      "/place": { get: { parameters: [{ name: "a", in: "nowhere", schema: string }] } },
      "/schema": { get: { responses: { 200: content({ $ref: "#/gone" }) } } },
    }),
  );
  expect((await doctorOf(kumiki)).split("\n")).toEqual([
    'ok "Test": 2 of 5 operations are usable (2 reads, 0 allowed writes, 0 writes not allowed)',
    "warn No operation could be read under /lost: the reference missing.yaml cannot be followed: there is no such file",
    "warn GET /null cannot be used: an object was expected in the description.",
    "warn GET /parameter cannot be used: the reference #/components/parameters/Gone cannot be followed: nothing is there.",
    'warn GET /place cannot be used: the parameter "a" lacks a name, or a known place in the request.',
    "warn GET /schema can be called, but the reference #/gone cannot be followed: nothing is there",
    "ok GET /good answers",
  ]);
});

test.each([{ status: 503 }, { status: 404 }, "html", "hang"])(
  "a description that is down at the start (%j) stops nothing, and the lists hold once it is back",
  async (fault) => {
    const paths = { "/a": { get: {}, post: {} }, "/salaries": { get: {} } };
    const portal = await startRecorder(() => ({ json: openapi(paths) }));
    portal.inject(fault);
    const env = { INTERNAL_API_DENY: "GET /salaries", INTERNAL_API_WRITES: "POST /a" };
    const { call, callError, server } = await serveApi(portal.url, { env });
    portal.heal();
    expect(await callError("call-api", { operation: "GET /salaries" })).toContain("no operation");
    await call("write-api", { operation: "POST /a" });
    expect(server.requests.map(({ path }) => path)).toEqual(["/a"]);
  },
);
