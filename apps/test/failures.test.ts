import { startAll } from "@kumiki/sandbox/all";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startApp } from "./start-app.js";

let samples, patient, hasty, secrets;

beforeAll(async () => {
  samples = await startAll();
  const { DOCS_DIR: _folder, ...env } = samples.env;
  secrets = Object.entries(env).flatMap(([name, value]) => (/KEY|TOKEN|SECRET/.test(name) ? [value] : []));
  patient = await startApp("kumiki", { env });
  hasty = await startApp("kumiki", { env: { ...env, KUMIKI_TIMEOUT_MS: "2000" } });
});

afterAll(async () => {
  await Promise.all([patient.close(), hasty.close()]);
  await samples.close();
});

/** A careless service that quotes the request, credentials and all. */
const echoing = (status) => (request) => ({
  status,
  json: { message: `Refused ${request.target} ${request.headers.authorization}` },
});

// Each call differs from the last, so that no answer comes from a cache.
let calls = 0;

describe.each([
  ["hotPepper", "search_shops_by_keyword", () => ({ keyword: `居酒屋${++calls}` })],
  ["line", "line_get_profile", () => ({})],
  ["company", "get-employee-info", () => ({ employeeId: "EMP-1234" })],
  ["docsApi", "search-internal-docs", () => ({ query: `障害 ${++calls}` })],
  ["learn", "microsoft_docs_search", () => ({ query: `functions ${++calls}` })],
])("when %s fails", (service, tool, args) => {
  const faults = [
    ...[401, 404, 429, 500].map((status) => [`HTTP ${status}`, echoing(status), new RegExp(String(status))]),
    ["an HTML page", "html", /HTML/],
    ["a hang", "hang", /timed out/],
    ["a cut connection", "cut", /connection was cut/],
    ["an oversized reply", "oversized", /limit of 32 MB/],
    // The directory passes on whatever JSON it gets, so no shape is wrong.
    ...(service === "company" ? [] : [["the wrong shape", "wrong-shape", /shape|not an MCP|JSON-RPC/]]),
  ];

  test.each(faults)(
    "%s gives a clear error with no secret, and the next call works",
    async (_name, fault, cause) => {
      const app = fault === "hang" ? hasty : patient;
      samples.services[service].inject(fault);
      const error = await app.callError(tool, args()).finally(samples.services[service].heal);
      expect(error).toMatch(cause);
      expect(secrets.filter((secret) => error.includes(secret))).toEqual([]);
      expect(await app.call(tool, args())).toBeTypeOf("object");
    },
  );
});
