// Drives every LINE tool, and checks each request against LINE's OpenAPI files and the limits that they omit.
// Usage: node --import tsx --conditions=@kumiki/source scripts/line-contract/run.ts FOLDER
// FOLDER is a copy of https://github.com/line/line-openapi.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createTestClient } from "@kumiki/core/testing";
import { line } from "@kumiki/line";
import { startLine } from "@kumiki/sandbox/line";
import { loadContract } from "./contract.js";
import { driveBasics } from "./drive.js";
import { driveConversations, driveMarketing, REFUSED_USER } from "./flows.js";

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error("Usage: run.ts FOLDER, where FOLDER holds LINE's OpenAPI files");
  process.exit(2);
}

const check = await loadContract(folder);
const sandbox = await startLine();
const dataDir = mkdtempSync(join(tmpdir(), "kumiki-contract-"));
const env = { ...sandbox.env, LINE_INBOX_DAYS: "1", KUMIKI_DATA_DIR: dataDir };
const kumiki = await createTestClient(line(), { env, elicit: () => "accept" });
const counts = new Map<string, number>();
const problems: string[] = [];

// A fault chooser sees every request, while the sandbox keeps only the latest.
sandbox.inject((request) => {
  const { operation, found } = check(request);
  counts.set(operation, (counts.get(operation) ?? 0) + 1);
  problems.push(...found.map((problem) => `${operation}: ${problem}`));
  return request.body.includes(REFUSED_USER) ? { status: 400 } : undefined;
});

try {
  await driveBasics(kumiki, sandbox);
  await driveMarketing(kumiki, sandbox);
  await driveConversations(kumiki, sandbox);
} finally {
  await kumiki.close();
  await sandbox.close();
  rmSync(dataDir, { recursive: true, force: true });
  for (const [operation, count] of counts) console.log(`${String(count).padStart(5)}  ${operation}`);
  for (const problem of new Set(problems)) console.error(problem);
}
const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
console.log(`${total} requests to ${counts.size} operations, ${problems.length} problems`);
process.exitCode = problems.length > 0 ? 1 : 0;
