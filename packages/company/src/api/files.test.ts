import { expect, test } from "vitest";
import { memoryWorkbench } from "./test/memory-workbench.js";
import { content, object, serveOperation, startRecorder, string, TOKEN } from "./test/serve-api.js";

const PDF = Buffer.from("%PDF-1.7\n\xff\x00 binary", "latin1");
const binary = { type: "string", format: "binary" };

async function serve(endpoint, operation, options) {
  const workbench = memoryWorkbench();
  return { ...(await serveOperation(endpoint, operation, { workbench, ...options })), workbench };
}

test.each([
  [`attachment; filename="a.pdf"; filename*=UTF-8''${encodeURIComponent("請求書.pdf")}`, "請求書.pdf"],
  [`attachment; filename=${Buffer.from("견적 서.pdf").toString("latin1")}`, "견적 서.pdf"],
  [`inline; filename="${encodeURIComponent("見積.pdf")}"`, "見積.pdf"],
  ['attachment; filename="../../etc/a.pdf"', "a.pdf"],
  [undefined, "report.pdf"],
])("a binary reply with the disposition %s is kept as %s", async (disposition, name) => {
  const headers = {
    "content-type": "application/pdf; charset=utf-8",
    ...(disposition && { "content-disposition": disposition }),
  };
  const { run, workbench } = await serve("GET /report", {}, { answer: () => ({ body: PDF, headers }) });
  expect(await run()).toMatchObject({ file: "f1", name, bytes: PDF.length });
  expect(workbench.files.get("f1").content).toEqual(PDF);
});

test("a file goes wherever base64 does, and data of the same shape is left alone", async () => {
  async function sent(requestBody, body) {
    const { request, workbench } = await serve("POST /files", { requestBody });
    workbench.addFile({ name: "請求書.pdf", mediaType: "application/pdf", content: PDF });
    return request({ body });
  }
  const file = { file: "f1" };
  expect(await sent(content(binary, "*/*"), file)).toMatchObject({
    body: PDF,
    headers: { "content-type": "application/pdf" },
  });
  const json = async (schema, body) => JSON.parse((await sent(content(object(schema)), body)).body);
  expect(await json({ content: string }, { content: file })).toEqual({ content: PDF.toString("base64") });
  expect(await json({ file: string }, file)).toEqual(file);

  for (const body of [{ file }, file]) {
    const { headers, body: bytes } = await sent(
      content(object({ file: binary }), "multipart/form-data"),
      body,
    );
    const part = (await new Response(bytes, { headers }).formData()).get("file");
    expect([part.name, part.type, Buffer.from(await part.arrayBuffer())]).toEqual([
      "請求書.pdf",
      "application/pdf",
      PDF,
    ]);
  }
});

test("a file that is missing, or was masked when it was kept, is not sent", async () => {
  const answer = () => ({ body: "name,password\ntaro,hunter2\n", headers: { "content-type": "text/csv" } });
  const { run, refusal, server } = await serve(
    "POST /files",
    { requestBody: content(binary, "*/*") },
    { answer },
  );
  const { file } = await run();
  expect(await refusal({ body: { file } })).toContain("masked");
  expect(await refusal({ body: { file: "gone" } })).toContain('There is no "gone"');
  expect(server.requests).toHaveLength(1);
});

test("download follows a link that the API gave on its own origin, and no other", async () => {
  const other = await startRecorder();
  const api = await startRecorder(({ path }) =>
    path === "/api/issue"
      ? {
          json: {
            title: `${api.url}/attachments/1`,
            assets: ["/attachments/1?token=signed", `${other.url}/1`, "/API/payroll"].map((download_url) => ({
              download_url,
            })),
          },
        }
      : { body: PDF },
  );
  const { run, refusal } = await serve(
    "GET /issue",
    {},
    {
      rest: {
        paths: { "/issue": { get: { operationId: "op" } }, "/payroll": { get: { operationId: "pay" } } },
      },
      env: { INTERNAL_API_URL: `${api.url}/api`, INTERNAL_API_DENY: "pay" },
    },
  );
  expect((await run()).note).toContain('download: "assets[0].download_url"');
  expect(await run({ download: "assets[0].download_url" })).toMatchObject({ file: "f1", bytes: PDF.length });
  expect(api.requests.at(-1)).toMatchObject({
    path: "/attachments/1",
    headers: { authorization: `Bearer ${TOKEN}` },
  });
  expect(api.requests.at(-1).query.get("token")).toBe("signed");

  api.requests.length = 0;
  expect(await refusal({ download: "title" })).toContain("no download link");
  expect(await refusal({ download: "assets[1].download_url" })).toContain("not on the API's origin");
  expect(await refusal({ download: "assets[2].download_url" })).toContain("not allowed");
  expect([...api.requests, ...other.requests].map(({ path }) => path)).toEqual(Array(3).fill("/api/issue"));
});

test.each([
  ["text/csv", "id,個人番号\r\n1,hunter2\r\n"],
  ["text/plain", "이름: 김\n비밀번호: hunter2"],
  ["text/yaml", "db:\n  password: hunter2"],
])("a short reply in %s is masked as a long one is", async (type, body) => {
  const answer = () => ({ body, headers: { "content-type": type } });
  const { run } = await serve("GET /export", {}, { answer });
  expect((await run()).body).toBe(body.replace("hunter2", "[masked]"));
});

test("without a workbench, call-api does not offer what needs one", async () => {
  async function argumentsOf(options) {
    const { tools } = await (await serveOperation("GET /report", {}, options)).client.listTools();
    const { properties } = tools.find(({ name }) => name === "call-api").inputSchema;
    return ["select", "download", "paging", "saveAs"].filter((name) => name in properties);
  }
  expect(await argumentsOf({})).toEqual(["select"]);
  expect(await argumentsOf({ workbench: memoryWorkbench() })).toEqual([
    "select",
    "download",
    "paging",
    "saveAs",
  ]);
});

test("a file for a field that is described as its link goes as multipart, and never as base64", async () => {
  const schema = object({ title: string, receipt: { ...string, format: "uri", nullable: true } });
  const body = { title: "宿泊", receipt: { file: "f1" } };
  async function accepting(...types) {
    const requestBody = { content: Object.fromEntries(types.map((type) => [type, { schema }])) };
    const served = await serve("POST /expenses", { requestBody });
    served.workbench.addFile({ name: "領収書.pdf", mediaType: "application/pdf", content: PDF });
    return served;
  }
  const { request } = await accepting("application/json", "multipart/form-data");
  const { headers, body: bytes } = await request({ body });
  const part = (await new Response(bytes, { headers }).formData()).get("receipt");
  expect([part.name, Buffer.from(await part.arrayBuffer())]).toEqual(["領収書.pdf", PDF]);
  expect((await request({ body: { receipt: "/a.pdf" } })).headers["content-type"]).toBe("application/json");
  expect(await (await accepting("application/json")).refusal({ body })).toContain("takes a URL");
});

test("download follows a field that is named for a file, if it links to one", async () => {
  const file = "/media/a.pdf";
  const json = {
    receipt: file,
    contractFile: file,
    attachments: [file],
    profile: file,
    document: "/admin?a.pdf",
  };
  const answer = ({ path }) => (path === file ? { body: PDF } : { json });
  const { run, refusal } = await serve("GET /expense", {}, { answer });
  expect((await run()).note).toContain('download: "receipt"');
  for (const download of ["receipt", "contractFile", "attachments[0]"])
    expect(await run({ download })).toMatchObject({ name: "a.pdf", bytes: PDF.length });
  for (const download of ["profile", "document"])
    expect(await refusal({ download })).toContain("no download link");
});
