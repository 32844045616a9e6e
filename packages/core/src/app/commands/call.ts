import { join } from "node:path";
import { createInterface } from "node:readline/promises";
import { buffer } from "node:stream/consumers";
import { setFlagsFromString } from "node:v8";
import { messageOf, ToolError } from "../../errors.js";
import type { ToolResult } from "../../pipeline/result.js";
import { createFileTokens } from "../../state/file-tokens.js";
import { decodeText } from "../../text/decode.js";
import { isRecord } from "../../json/values.js";
import type { Invocation } from "../app.js";
import { makePlan, startPlan } from "../plan.js";

async function readArguments(json = "{}"): Promise<Record<string, unknown>> {
  const advice = `Pass one JSON object in single quotes, such as '{"count": 5}', or - to read it from standard input.`;
  let args: unknown;
  try {
    args = JSON.parse(json === "-" ? await decodeText(await buffer(process.stdin)) : json);
  } catch (error) {
    throw new ToolError(`The arguments are not JSON: ${messageOf(error)}`, { advice });
  }
  if (!isRecord(args)) throw new ToolError("The arguments are not a JSON object.", { advice });
  return args;
}

async function askInTerminal(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question}\n\nGo ahead? [y/N] `).finally(() => terminal.close());
  return /^y(es)?$/i.test(answer.normalize("NFKC").trim());
}

function print({ content, structuredContent, isError }: ToolResult): void {
  const [first, ...notes] = content.map((block) =>
    block.type === "text" ? block.text : `[an image: ${block.mimeType}]`,
  );
  if (isError) console.error(first);
  else console.log(structuredContent ? JSON.stringify(structuredContent, null, 2) : first);
  for (const note of notes) console.error(note);
}

export async function callTool(invocation: Invocation): Promise<number> {
  const [name, json] = invocation.operands;
  if (!name) throw new ToolError(`Name a tool: ${invocation.app.name} call TOOL [JSON]`);
  const args = await readArguments(json);

  // V8 would optimise the HTTP parser's WebAssembly, which one call never gains from, and the exit would wait 60 ms.
  setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");
  const plan = await makePlan(invocation);
  plan.services.tokens = createFileTokens(join(plan.services.dataDir, "confirmations"));
  const runtime = await startPlan(invocation.app, plan);
  try {
    const { tools } = runtime.viewFor();
    const tool = tools.get(name);
    if (!tool)
      throw new ToolError(`There is no tool ${name}. The tools are ${[...tools.keys()].join(", ")}.`);
    // Without `rounds`, a confirmation is asked for in the terminal or by a token, so the answer is always a result.
    const result = (await tool.call(args, {
      ask: process.stdin.isTTY ? askInTerminal : undefined,
    })) as ToolResult;
    print(result);
    return result.isError ? 1 : 0;
  } finally {
    await runtime.close();
  }
}
