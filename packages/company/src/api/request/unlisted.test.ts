import { expect, test } from "vitest";
import { memoryWorkbench } from "../test/memory-workbench.js";
import { arrayOf, content, integer, object, serveOperation, string } from "../test/serve-api.js";

const requestBody = content(
  object({
    total: { ...integer, readOnly: true },
    title: string,
    lines: arrayOf(object({ name: string })),
    custom: { type: "object" },
  }),
);

test.each([
  [{ title: "a", memo: "b" }, "body.memo"],
  [{ total: 5 }, "body.total"],
  [{ lines: [{ qty: 1 }, { qty: 2 }] }, "body.lines[].qty"],
  [{ title: "a", custom: { anything: 1 } }, undefined],
])("a write of %j warns of %s", async (body, field) => {
  for (const reply of [{ json: { id: 1 } }, { status: 204 }]) {
    const { run } = await serveOperation("PATCH /expense", { requestBody }, { answer: () => reply });
    expect((await run({ body })).note?.match(/may ignore (.*), which/)[1]).toBe(field);
  }
});

test("a preview warns before anything is written", async () => {
  const options = { env: { INTERNAL_API_CONFIRM: "*" }, elicit: undefined };
  const { run } = await serveOperation("PATCH /expense", { requestBody }, options);
  expect((await run({ body: { memo: "b" } })).preview.warning).toContain("may ignore body.memo");
});

test("a saved search warns of a filter that may not have applied", async () => {
  const workbench = memoryWorkbench();
  const { call } = await serveOperation(
    "POST /search",
    { requestBody },
    {
      env: { INTERNAL_API_READS: "op", INTERNAL_API_WRITES: "" },
      workbench,
      answer: () => ({ json: [{ id: 1 }] }),
    },
  );
  await call("call-api", { operation: "op", body: { year: 2026 }, saveAs: "t" });
  expect(workbench.tables.get("t").notes.join()).toContain("may ignore body.year");
});
