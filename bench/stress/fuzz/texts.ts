// Parsers of text and JSON, called from their source, each with inputs that it accepts. None opens a connection.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ToolError } from "@kumiki/core/toolset";
import { assertOnlyQueries } from "../../../packages/company/src/api/access/graphql-guard.js";
import { select } from "../../../packages/company/src/api/access/lists.js";
import { readingsOf, Route } from "../../../packages/company/src/api/access/route.js";
import { applyOverlay } from "../../../packages/company/src/api/description/overlay.js";
import { fileNameOf } from "../../../packages/company/src/api/reply/file-name.js";
import { findPaging } from "../../../packages/company/src/api/reply/paging/find.js";
import { locate } from "../../../packages/company/src/database/location.js";
import { syntaxFor } from "../../../packages/company/src/database/mysql/syntax.js";
import { syntax as postgres } from "../../../packages/company/src/database/postgres/syntax.js";
import { parseQuery } from "../../../packages/company/src/database/saved/file.js";
import { commentsOf } from "../../../packages/company/src/database/sqlite/comments.js";
import { syntax as sqlite } from "../../../packages/company/src/database/sqlite/syntax.js";
import { assertReads } from "../../../packages/company/src/database/statement/guard.js";
import { tablesIn } from "../../../packages/company/src/database/statement/tables.js";
import { type Syntax, tokenize } from "../../../packages/company/src/database/statement/tokens.js";
import { endpointList } from "../../../packages/company/src/service/endpoints.js";
import { personOf, scopesOf } from "../../../packages/core/src/app/auth/claims.js";
import { findClient, registerClient } from "../../../packages/core/src/app/auth/front/clients.js";
import { problemPage } from "../../../packages/core/src/app/auth/front/pages.js";
import { seal, unseal } from "../../../packages/core/src/app/auth/front/sealed.js";
import { checkCallerTemplate, fillCaller } from "../../../packages/core/src/define/caller-template.js";
import { proxyFor } from "../../../packages/core/src/http-client/proxy.js";
import { matchUri } from "../../../packages/core/src/mcp/uri-template.js";
import { createMasker } from "../../../packages/core/src/secrets/masker.js";
import { secretsInUrl } from "../../../packages/core/src/settings/secrets.js";
import { readPage } from "../../../packages/core/src/state/file-page.js";
import * as shards from "../../../packages/core/src/state/shard-format.js";
import { Exclusions } from "../../../packages/docs/src/internal/folder/exclusions.js";
import { parseSynonyms } from "../../../packages/docs/src/internal/search/synonyms-file.js";
import { numberFormatter, textFormatter } from "../../../packages/formats/src/number-format.js";
import { isPartialDate, parseDate } from "../../../packages/formats/src/rows/dates.js";
import { isCode, parseNumber, withDecimalPoint } from "../../../packages/formats/src/rows/numbers.js";
import { safeStem } from "../../../packages/workbench/src/hand-over/file-name.js";

const SQL = `WITH a AS (SELECT $1, E'\\'', $x$ ; $x$, "b""", \`c\` /* /* d */ */ FROM t) SELECT ?, 'it''s' -- e\nFROM a # f`;
const OPERATIONS = ["GET", "POST"].map((method) => ({
  method,
  path: "/employees/{id}/salary",
  route: "/employees/{id}/salary",
  id: `${method}_1`,
  name: method,
  tags: ["payroll"],
  node: {},
  pathItem: {},
}));

const KEY = Buffer.alloc(32, 1);
const CLAIMS = {
  sub: "1",
  email: "aoi@corp.invalid",
  email_verified: false,
  preferred_username: "aoi@corp.invalid",
  scope: "a b",
  realm: { roles: ["staff", 7] },
};
const masker = createMasker({ mask: ["*salary", "owner.email"], unmask: [] });

function scan(syntax: Syntax) {
  return (sql: string) => {
    const tokens = tokenize(sql, syntax);
    return [tablesIn(tokens), assertReads(tokens, syntax)];
  };
}

/** Its caller puts the file's name before a plain error's message. */
function savedQuery(text: string) {
  try {
    return parseQuery(text, postgres);
  } catch (error) {
    throw error instanceof Error && error.name === "Error" ? new ToolError(error.message) : error;
  }
}

const guardGraphql = (type: string) => (body: string) =>
  assertOnlyQueries({ target: "/", headers: { "content-type": type }, body }, body.length % 2 === 0);

const paging = (body: unknown, type: string, headers = {}) =>
  findPaging(body, type, { status: 200, headers, parameters: ["cursor"], pageSize: 2 });

const SHARD = shards.withChanges(
  shards.emptyShard(),
  new Map(["a", "b"].map((key, at) => [key, { value: { name: "佐藤" }, rank: at, text: "さとう", at }])),
);

async function readShard(text: string) {
  const folder = mkdtempSync(join(tmpdir(), "kumiki-shard-"));
  writeFileSync(join(folder, "1"), text);
  await readPage([folder], { limit: 2, containing: "さ" }).finally(() => rmSync(folder, { recursive: true }));
  return shards.encode(shards.withoutItemsBefore(shards.decode(Buffer.from(text)), 1));
}

type Parser<Input> = [good: Input[], parse: (input: Input) => unknown];

export const OF_TEXT: Record<string, Parser<string>> = {
  NO_PROXY: [
    [".corp.invalid:443, *.a*.invalid;192.0.2.0/24 [2001:db8::]/32,[::1]:80", "*"],
    (NO_PROXY) =>
      ["https://wiki.of.the.sales.department.corp.invalid", "https://192.0.2.1", "https://[2001:db8::1]"].map(
        (url) => proxyFor(new URL(url), { HTTPS_PROXY: "127.0.0.1:1", NO_PROXY }),
      ),
  ],
  "operation lists": [
    ["GET /employees/*/salary", "tag:payroll", "POST_1", "*"],
    (entry) => select("LIST", [entry], OPERATIONS),
  ],
  routes: [["/employees/{id}.{format}/%2e;a{?b}"], (path) => [new Route(path), readingsOf(path)]],
  "database URLs": [
    [
      "postgres://reader:p%40ss@127.0.0.1:5432/sales?sslmode=require",
      "jdbc:mysql://[::1]/a?user=b",
      "file:///a.db?mode=ro",
    ],
    (url) => [secretsInUrl(url), locate(url)],
  ],
  PostgreSQL: [[SQL], scan(postgres)],
  MySQL: [[SQL, 'SELECT "a\\"" /*+ b */ FROM t'], scan(syntaxFor(""))],
  "MySQL in ANSI mode": [[SQL], scan(syntaxFor("ANSI_QUOTES,NO_BACKSLASH_ESCAPES"))],
  SQLite: [[SQL], scan(sqlite)],
  "SQLite's comments": [
    ["CREATE TABLE a ( -- 表\n  id int, /* 番号 */\n  [b c] text CHECK (b IN (1, 2)) -- 名前\n)"],
    commentsOf,
  ],
  "saved queries": [
    [
      "-- 売上\n-- :from date 開始日\n-- :ids integer[] = 1, 2\nSELECT :from::text WHERE id IN (:ids) OR :ids IS NULL",
      "/*****\n * Sales\n * :status (open | closed) = open The state\n */\nSELECT :status;",
    ],
    savedQuery,
  ],
  "endpoint lists": [
    ["GET /items/:id/<int:n>/{path+}: - 品目を返す, POST /items"],
    (text) => [text, [text]].map((given) => endpointList().safeParse(given)),
  ],
  "GraphQL in JSON": [
    [
      '[{"query":"query A($a: Int) { a(b: \\"mutation {\\") }","variables":{},"extensions":{}}]',
      '{"query":"mutation a { b }"}',
    ],
    guardGraphql("application/json"),
  ],
  "GraphQL in forms": [
    [
      '--boundary\r\nContent-Disposition: form-data; name="operations"\r\n\r\n{"query":"{ a }","variables":{}}\r\n--boundary--\r\n',
    ],
    guardGraphql("multipart/form-data; boundary=boundary"),
  ],
  "paging in XML": [
    ['<a:feed><total>9</total><link rel="next" href="?page=2"/><entry>1</entry><entry>2</entry></a:feed>'],
    (text) => paging(text, "application/xml"),
  ],
  "paging in headers": [
    ['</a?page=2>; rel="next last", </a>; rel=first', "items 0-24/319", '{"page":1,"total":"9"}'],
    // Node refuses a reply whose headers are longer.
    (text) =>
      ["link", "content-range", "x-pagination"].map((name) =>
        paging([], "", { [name]: text.slice(0, 16_384) }),
      ),
  ],
  "file names": [
    [
      `attachment; filename="a\\"b.pdf"; filename*=UTF-8''%E8%A1%A8.pdf`,
      "attachment; filename==?UTF-8?B?6KGo?=",
      "売上 (2). ",
    ],
    (text) => [fileNameOf(text.slice(0, 16_384), "/a", "application/pdf"), safeStem(text, "a")],
  ],
  "masks in text": [
    [
      '<a password="b"><salary>1</salary><c name="password"><![CDATA[d]]></c></a>',
      'Refused {"owner":{"email":"a"},"salary":[1]} for password=b&c=d',
      "name,salary\na,1",
    ],
    (text) => [masker.data(text), masker.message(text)],
  ],
  "caller templates": [
    ["Bearer {caller.name} {caller.claims.realm.roles}", "｛ caller.email ｝"],
    (text) => checkCallerTemplate(text) ?? fillCaller(text, { name: "aoi", groups: [], claims: CLAIMS }),
  ],
  "resource URIs": [
    ["docs://a/b%20c/d.md?e=1"],
    (uri) => ["docs://{a}/{+b}", "docs://{a}/{b}/{c}.md{?e}"].map((template) => matchUri(template, uri)),
  ],
  "sealed values": [
    [seal(KEY, ["a", ["app:/a"], "none", null])],
    (text) => [unseal(KEY, text), findClient(KEY, text)],
  ],
  "stored collections": [[shards.encode(SHARD).toString()], readShard],
  languages: [["ko-KR, ja;q=0.9, *;q=0.1"], (text) => problemPage(text.slice(0, 16_384), "invalid", text)],
  synonyms: [
    ['# 用語\n- 有給, "年 休"、PTO // a\nPC: パソコン\n勤怠 => 出勤 | 退勤\n연차 휴가'],
    parseSynonyms,
  ],
  exclusions: [["**/人事/*.{md,txt}", "/docs/[a-c]?\\d"], (glob) => Exclusions.ofGlobs(["/docs"], [glob])],
  "number formats": [
    [
      '#,##0.00"円";[Red]\\-#,##0;;@"様"',
      '[$-411]ggge"年"m"月"d"日"(aaa) [h]:mm AM/PM',
      "[DBNum1][>=100]# ?/?;0.0E+00%",
    ],
    (code) => [[0, -1.5, 45_383.5, 1e300].map(numberFormatter(code)), textFormatter(code)],
  ],
  "typed numbers": [
    ["▲¥1,200.50", "(1.5万円)", "3백만원", "12.5%", "1.200,5", "03-1234-5678", "1.2E+5"],
    (text) => [isCode(text), parseNumber(text), withDecimalPoint(text)],
  ],
  "typed dates": [
    [
      "令和元年5月1日(水) 午後3時05分",
      "R6.4.1",
      "2024. 4. 1. 오전 9:00",
      "1 Apr 2024",
      "25/4/2024",
      "2024-04-01T09:00:00.5+09:00",
      "4月1日",
    ],
    (text) => [parseDate(text), isPartialDate(text)],
  ],
};

export const OF_JSON: Record<string, Parser<unknown>> = {
  overlays: [
    [
      {
        overlay: "1.1.0",
        actions: [
          { target: "$.paths['/a'].get.parameters[?@.name == 'b']", remove: true },
          { target: "$..schema", update: { properties: { c: { type: "string" } } } },
          { target: "$.info", copy: "$.components.schemas.A" },
        ],
      },
    ],
    (overlay) => {
      const parameters = [{ name: "b" }, { name: "c", schema: { $ref: "#/components/schemas/A" } }];
      const components = { schemas: { A: { properties: {} } } };
      applyOverlay({ info: {}, paths: { "/a": { get: { parameters } } }, components }, overlay);
    },
  ],
  "paging in JSON": [
    [
      {
        items: [{ id: 1 }, { id: 2 }],
        meta: { total_count: "9", next_cursor: "a", has_more: true },
        _links: { next: { href: "?p=2" } },
      },
    ],
    (body) => paging(body, "application/json"),
  ],
  "masks in JSON": [
    [{ owner: { email: "a" }, fields: [{ name: "password", value: 1 }], text: '{"salary":1}' }],
    masker.data,
  ],
  claims: [
    [CLAIMS],
    (given) => {
      const claims = { ...(given as object) };
      return personOf(
        claims,
        { oidcGroupsClaim: ["realm.roles"], oidcNameClaim: undefined },
        scopesOf(claims),
      );
    },
  ],
  registrations: [
    [
      {
        client_name: "App",
        redirect_uris: ["http://127.0.0.1:1/a", "app:/b"],
        token_endpoint_auth_method: "none",
      },
    ],
    (body) => registerClient(KEY, JSON.stringify(body)),
  ],
};
