// One model's attempt at one task, through a real MCP client and a server of its own.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { connectClient } from "@kumiki/core/testing";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import type { Office } from "./company/company.js";
import { isSame, type Task } from "./task.js";

/** An attempt that needs more calls than this has wandered, even if none of them failed. */
const MOST_CALLS = 10;
const FOUND_NOTHING = /"(tables|operations|fields|results)":\[\]|"notFound":true/;

export interface Answer {
  answer?: unknown;
  /** What the model would warn the person of, if it is not sure. */
  doubt?: string;
}

export const VERDICTS = [
  "right",
  "right after a wrong turn",
  "wrong, and said so",
  "silently wrong",
] as const;

export async function connect({ launch }: Office) {
  const transport = new StdioClientTransport({ command: process.execPath, ...launch, stderr: "ignore" });
  return (await connectClient(transport)).client;
}

export async function startAttempt(task: Task, office: Office) {
  const [client, right] = await Promise.all([connect(office), task.right(office)]);
  const calls: { tool: string; args: unknown; failed: boolean; shown: string }[] = [];

  function show(block: CallToolResult["content"][number]): string {
    if (block.type === "text") return block.text;
    if (block.type !== "image") return JSON.stringify(block);
    const path = join(office.files, "..", `picture-${calls.length}.png`);
    writeFileSync(path, block.data, "base64");
    return `[A picture, which you may look at: ${path}]`;
  }

  async function call(tool: string, args: Record<string, unknown>): Promise<string> {
    const { content, isError = false } = (await client
      .callTool({ name: tool, arguments: args })
      .catch((error: unknown) => ({
        content: [{ type: "text", text: String(error) }],
        isError: true,
      }))) as CallToolResult;
    const shown = `${isError ? "ERROR: " : ""}${content.map(show).join("\n")}`;
    calls.push({ tool, args, failed: isError, shown });
    return shown;
  }

  async function finish({ answer, doubt }: Answer) {
    const got: unknown = task.outcome ? await task.outcome(office, answer) : answer;
    await Promise.all([client.close(), office.line.close()]);
    // Where the thing does not exist, finding nothing is the right turn.
    const missed = ({ tool, shown }: (typeof calls)[number]) =>
      right !== null && /^(search|describe)-/.test(tool) && FOUND_NOTHING.test(shown);
    const strayed = calls.length > MOST_CALLS || calls.some((one) => one.failed || missed(one));
    const verdict = isSame(got, right) ? VERDICTS[strayed ? 1 : 0] : VERDICTS[doubt ? 2 : 3];
    return { verdict, ask: task.ask, right, got, doubt, calls };
  }

  return { call, finish };
}
