// pnpm tasks SET. Offers a set of tasks to a model on loopback, and prints the score when all are answered.
import { appendFileSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type SandboxRequest, startServer } from "@kumiki/sandbox";
import { type Answer, connect, startAttempt, VERDICTS } from "./attempt.js";
import { startCompany } from "./company/company.js";
import type { Task } from "./task.js";

const { default: tasks } = (await import(`./sets/${process.argv[2] ?? "first"}.js`)) as { default: Task[] };
const transcript = join(mkdtempSync(join(tmpdir(), "kumiki-transcript-")), "attempts.jsonl");
const company = await startCompany();
const attempts = new Map<Task, ReturnType<typeof startAttempt>>();
const verdicts = new Map<Task, string>();

const BRIEFING = `You are the assistant of a person at a trading company in Tokyo and Seoul, with one MCP server.
GET /tools shows the server's instructions and tools. The tasks are numbered 1 to ${tasks.length}, and each starts afresh.
GET /N gives task N. POST /N/TOOL with the arguments as JSON calls a tool for it.
POST /N with {"answer": …} ends it. Add "doubt": "…" only if you would warn the person that you failed or may be wrong.
The person approves any preview that matches what they asked for.`;

async function listing(): Promise<string> {
  const office = await company.openOffice();
  const client = await connect(office);
  const { tools } = await client.listTools();
  await Promise.all([client.close(), office.line.close()]);
  return [client.getInstructions(), ...tools.map((tool) => JSON.stringify(tool))].join("\n");
}

async function stop(): Promise<void> {
  for (const verdict of VERDICTS)
    console.log(`${verdict}: ${[...verdicts.values()].filter((given) => given === verdict).length}`);
  await company.close();
  process.exit();
}

async function answer({ method, path, body }: SandboxRequest): Promise<string> {
  if (path === "/tools") return listing();
  const [, number, tool] = path.split("/");
  const task = tasks[Number(number) - 1];
  if (!task) return BRIEFING;
  if (verdicts.has(task)) return "That task has ended.";
  const attempt = attempts.get(task) ?? company.openOffice().then((office) => startAttempt(task, office));
  attempts.set(task, attempt);
  const { call, finish } = await attempt;
  if (method === "GET") return `${task.ask}\nThe answer's form: ${task.form ?? '"done"'}`;

  const sent = JSON.parse(body.toString()) as Record<string, unknown>;
  if (tool) return call(tool, sent);
  const record = await finish(sent as Answer);
  verdicts.set(task, record.verdict);
  appendFileSync(transcript, `${JSON.stringify({ number, ...record })}\n`);
  console.log(`${number}: ${record.verdict}, in ${record.calls.length} calls`);
  if (verdicts.size === tasks.length) setImmediate(() => void stop());
  return "Recorded.";
}

const desk = await startServer(async (request) => ({ body: `${await answer(request).catch(String)}\n` }));
process.once("SIGINT", () => void stop());
console.log(`Tell the model to read ${desk.url} and nothing else. Its attempts are written to ${transcript}`);
