import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startServer } from "@kumiki/sandbox";
import { exportJWK, generateKeyPair, SignJWT } from "jose";
import { expect, onTestFinished, test, vi } from "vitest";
import { createHttpHandler } from "../../index.js";
import { tempFolder, tool, toolsetOf } from "../../test/fixtures.js";
import { sha256 } from "../../text/sha256.js";
import { fillCaller } from "../../toolset.js";

const MCP = "https://mcp.corp.test/mcp";
const inSeconds = (seconds) => Math.floor(Date.now() / 1000) + seconds;

async function setUp({ env = {}, access = { read: ["*"] }, tokens = [], spelling = "" } = {}) {
  const { publicKey, privateKey } = await generateKeyPair("ES256");
  const keys = [await exportJWK(publicKey)];
  const issuer = await startServer(() => ({
    json: { issuer: issuer.url + spelling, jwks_uri: `${issuer.url}/keys`, keys },
  }));
  onTestFinished(issuer.close);
  const stderr = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => stderr.mockRestore());

  const folder = tempFolder();
  const config = join(folder, "kumiki.json");
  writeFileSync(config, JSON.stringify({ instances: { hr: { toolset: "fixture", access } }, tokens }));
  const tools = [
    tool({ name: "whoami", run: (_args, { caller }) => caller }),
    tool({ name: "sent", run: (_args, { caller }) => [fillCaller("{caller.name}", caller)] }),
    tool({
      name: "exchange",
      run: async (_args, { signInToken }) => ({ hash: sha256(await signInToken()) }),
    }),
  ];
  const handler = await createHttpHandler({
    toolsets: [toolsetOf(tools)],
    config,
    env: {
      KUMIKI_OIDC_ISSUER: issuer.url,
      KUMIKI_HTTP_URL: MCP,
      KUMIKI_AUDIT_LOG: join(folder, "audit"),
      ...env,
    },
  });
  onTestFinished(handler.close);

  const sign = (claims = {}) =>
    new SignJWT({ iss: issuer.url + spelling, sub: "u-1", aud: MCP, exp: inSeconds(600), ...claims })
      .setProtectedHeader({ alg: "ES256" })
      .sign(privateKey);
  const send = (init, url = MCP) => handler.fetch(new Request(url, init));
  /** The tool's result, or the status or message of a refusal. */
  async function call(token, name = "whoami") {
    const response = await send({
      method: "POST",
      headers: {
        authorization: `Bearer ${await token}`,
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
      },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: {} } }),
    });
    if (!response.ok) return response.status;
    const { error, result } = JSON.parse(/\{.*\}/.exec(await response.text())[0]);
    return error?.message ?? (result.isError ? result.content[0].text : JSON.parse(result.content[0].text));
  }
  return {
    issuer,
    sign,
    send,
    call,
    metadata: async () =>
      (await send({}, "https://mcp.corp.test/.well-known/oauth-protected-resource/mcp")).json(),
    logged: () => stderr.mock.calls.map(([line]) => line).filter((line) => !line.startsWith("instances.")),
    audited: () =>
      readFileSync(join(folder, "audit"), "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
  };
}

test("the audience may end in a slash, and the log says why a signed token was refused", async () => {
  const { sign, call, logged } = await setUp();
  expect(await call(sign({ aud: `${MCP}/` }))).toMatchObject({ name: "u-1" });
  expect(await call(sign({ aud: "api://other" }))).toBe(401);
  expect(await call(sign({ iss: "https://other.test" }))).toBe(401);
  expect(logged()).toEqual([
    expect.stringContaining('"aud" claim value ("api://other")'),
    expect.stringContaining('"iss" claim value'),
  ]);
});

test("the issuer is advertised as discovery spells it", async () => {
  const { issuer, metadata, sign, call } = await setUp({ spelling: "/" });
  expect((await metadata()).authorization_servers).toEqual([`${issuer.url}/`]);
  expect(await call(sign())).toMatchObject({ name: "u-1" });
});

test("clocks may differ by a minute, but a token that has expired is never exchanged", async () => {
  const { sign, call } = await setUp();
  const [early, late] = [await sign({ nbf: inSeconds(20) }), await sign({ exp: inSeconds(-5) })];
  expect(await call(early, "exchange")).toEqual({ hash: sha256(early) });
  expect(await call(late)).toMatchObject({ name: "u-1" });
  expect(await call(late, "exchange")).toContain("just expired");
  expect(await call(late)).toBe(401);
  expect([await call(sign({ nbf: inSeconds(120) })), await call(sign({ exp: inSeconds(-61) }))]).toEqual([
    401, 401,
  ]);
});

test.each(["hr.write", "api://app/hr.write"])(
  "Entra is asked for full scope names, and its short one matches scope:%s",
  async (listed) => {
    const env = { KUMIKI_OIDC_SCOPES: "api://app/hr.write　offline_access" };
    const { send, metadata, sign, call, logged } = await setUp({
      env,
      access: { read: ["*", `scope:${listed}`] },
    });
    expect((await send()).headers.get("www-authenticate")).toContain(
      'scope="api://app/hr.write offline_access"',
    );
    expect((await metadata()).scopes_supported).toEqual(["api://app/hr.write", "offline_access"]);
    expect(await call(sign({ scp: "other hr.write" }))).toMatchObject({ name: "u-1" });
    expect(await call(sign({ scp: "other" }))).toContain("not found");
    expect(logged()).toEqual([expect.stringContaining('their scopes are ["other"]')]);
  },
);

test.each([
  [undefined, { groups: ["a"], roles: "b" }],
  ["realm_access.roles", { realm_access: { roles: ["a", "b"] }, groups: ["c"] }],
  ["https://corp.example/groups", { "https://corp.example/groups": ["a", "b"] }],
  [
    "cognito:groups, resource_access.my.app.roles",
    { "cognito:groups": ["a"], resource_access: { my: {}, "my.app": { roles: ["b"] } } },
  ],
])("groups are read from %s", async (KUMIKI_OIDC_GROUPS_CLAIM, claims) => {
  const { sign, call } = await setUp({ env: { KUMIKI_OIDC_GROUPS_CLAIM } });
  expect((await call(sign(claims))).groups).toEqual(["a", "b"]);
});

test.each([
  [{ groups: ["sales"] }, 'their groups are ["sales"]; the lists name ["hr"]'],
  [{ realm_access: { roles: ["hr"] } }, /no groups in the claim groups or roles.*"realm_access"/],
  [{ _claim_names: { groups: "src1" } }, "overage"],
])("a caller with %j matches nothing, and is logged once", async (claims, reason) => {
  const { sign, call, logged } = await setUp({ access: { read: ["hr"] } });
  await call(sign(claims));
  await call(sign({ ...claims, jti: "2" }));
  expect(logged()).toEqual([expect.stringMatching(/"u-1" signed in/)]);
  expect(logged()[0]).toMatch(reason);
});

test.each([
  [{ email: "aoi@corp.test", preferred_username: "aoi", name: "Aoi" }, "aoi"],
  [{ email: "aoi@corp.test", email_verified: "true", name: "Aoi" }, "aoi@corp.test"],
])("a caller with %j is named %s", async (claims, name) => {
  const { sign, call } = await setUp();
  expect(await call(sign(claims))).toMatchObject({ name, email: "aoi@corp.test" });
});

test.each([
  { email_verified: false },
  { email_verified: "false" },
  { email_verified: "False" },
  { email_verified: 0 },
  { xms_edov: false },
])("an email with %j is nowhere in the caller", async (mark) => {
  const { sign, call } = await setUp();
  const email = "boss@corp.test";
  const caller = await call(
    sign({ ...mark, email, preferred_username: "Boss@corp.test", upn: email, profile: { mail: email } }),
  );
  expect(caller.name).toBe("u-1");
  expect(JSON.stringify([caller, await call(sign({ ...mark, email, sub: email }))])).not.toMatch(/boss/i);
});

test("KUMIKI_OIDC_ALLOW also limits the provider's own tokens", async () => {
  const { sign, call } = await setUp({ env: { KUMIKI_OIDC_ALLOW: "corp.test" } });
  expect(await call(sign({ email: "aoi@corp.test" }))).toMatchObject({ email: "aoi@corp.test" });
  expect(await call(sign({ email: "aoi@elsewhere.test" }))).toBe(403);
});

test("a named token has its email and claims until it expires", async () => {
  const holder = { email: "aoi@corp.test", claims: { employee: "E42" } };
  const named = (name, expires) => ({ name, sha256: sha256(name), expires, ...holder });
  const { call, audited } = await setUp({
    tokens: [named("new", "2999-01-01"), named("old", "2020-04-01T09:00+09:00")],
  });
  expect(await call("new")).toMatchObject(holder);
  expect(await call("old")).toBe(401);
  expect(audited().at(-1)).toMatchObject({
    caller: "old",
    tool: "sign-in",
    reason: "the token expired at 2020-04-01T00:00:00.000Z",
  });
  for (const expires of ["2027-02-30", "2027-04-01T09:00:00", "next week", 1_800_000_000])
    await expect(setUp({ tokens: [named("bad", expires)] })).rejects.toThrow("must be a date");
});

test("a page at a listed origin passes its preflight and can read a 401", async () => {
  const { send } = await setUp({ env: { KUMIKI_HTTP_ORIGINS: "HTTPS://App.test:443/, https://other.test" } });
  const preflight = (origin) =>
    send({ method: "OPTIONS", headers: { origin, "access-control-request-headers": "authorization" } });
  expect(Object.fromEntries((await preflight("https://app.test")).headers)).toMatchObject({
    "access-control-allow-origin": "https://app.test",
    "access-control-allow-headers": "authorization",
  });
  const refused = await send({ method: "POST", headers: { origin: "https://app.test" } });
  expect([refused.status, refused.headers.get("access-control-expose-headers")]).toEqual([
    401,
    expect.stringContaining("www-authenticate"),
  ]);
  expect((await preflight("https://app.test.evil.test")).status).toBe(403);
  for (const KUMIKI_HTTP_ORIGINS of ["*", "app.test", "https://*.app.test", "https://app.test/path"])
    await expect(setUp({ env: { KUMIKI_HTTP_ORIGINS } })).rejects.toThrow("must be origins");
});

test("a flood of guesses gets few audit lines, and an expired token is still told to renew", async () => {
  const { sign, call, audited } = await setUp();
  const expired = await sign({ exp: inSeconds(-3600) });
  expect(await call(expired)).toBe(401);
  const guesses = Array.from({ length: 300 }, () => call("guess"));
  expect(await guesses.at(-1)).toBe(429);
  expect(await call(expired)).toBe(401);
  expect(audited()).toHaveLength(22);
  expect(audited().at(-1)).toMatchObject({
    caller: "u-1",
    outcome: "refused",
    reason: "the token has expired",
  });
  expect(JSON.stringify(audited())).not.toContain("guess");
});

test("while the provider is down, strangers cannot fill the log", async () => {
  const { issuer, logged, sign, call } = await setUp();
  issuer.inject({ status: 404 });
  const token = await sign();
  expect(await Promise.all([call(token), call(token), call(token)])).toEqual([503, 503, 503]);
  expect(logged()).toHaveLength(1);
});

test("a username is sent upstream only once the operator has said that people cannot choose it", async () => {
  const { sign, call, audited } = await setUp();
  const email = "eve@corp.test";
  for (const claim of ["preferred_username", "upn"])
    expect(await call(sign({ [claim]: "admin", email }), "sent")).toContain("KUMIKI_OIDC_NAME_CLAIM");
  expect(audited()[0]).toMatchObject({ caller: "admin", sub: "u-1" });
  expect(await call(sign({ preferred_username: email, email }), "sent")).toEqual([email]);
  expect(await call(sign(), "sent")).toEqual(["u-1"]);

  const set = await setUp({ env: { KUMIKI_OIDC_NAME_CLAIM: "staff.login" } });
  const chosen = { preferred_username: "admin" };
  expect(await set.call(set.sign({ ...chosen, staff: { login: "eve" } }), "sent")).toEqual(["eve"]);
  expect(await set.call(set.sign(chosen), "sent")).toContain('no usable claim "staff.login"');
});

test("a signed-in person is sent under a token's name only if that token is theirs", async () => {
  const tokens = [
    { name: "aoi", sha256: sha256("a"), email: "aoi@corp.test" },
    { name: "ken", sha256: sha256("k"), claims: { sub: "u-2" } },
  ];
  const { sign, call } = await setUp({ tokens, env: { KUMIKI_OIDC_NAME_CLAIM: "login" } });
  for (const claims of [{ login: "AOI" }, { login: "aoi", email: "sato@corp.test" }, { login: "ken" }])
    expect(await call(sign(claims), "sent")).toContain("also the name of a token");
  expect(await call(sign({ login: "aoi", email: "Aoi@corp.test" }), "sent")).toEqual(["aoi"]);
  expect(await call(sign({ login: "ken", sub: "u-2" }), "sent")).toEqual(["ken"]);
  expect(await call("a", "sent")).toEqual(["aoi"]);
});
