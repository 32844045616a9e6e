import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { type CallToolResult, ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import type { Preview, Tool } from "../define/tool.js";

/** How a person answers a dialog. */
export type Answer = "accept" | "decline" | "cancel";

/** What a tool that asks first returns in place of its result, where the client shows no dialog. */
export interface Unconfirmed {
  /** What the person would be shown. */
  preview: Preview;
  /** The token to pass as `confirmation` when you repeat the call. */
  confirmation: string;
}

/** The types of the tool with this name. A tool whose name is not known in advance matches any. */
export type TypesOf<Tools, Name> =
  Tools extends Tool<infer Own, infer Args, infer Result>
    ? Name extends Own
      ? {
          args: (unknown extends Args
            ? Record<string, unknown>
            : Args extends Record<string, never>
              ? unknown
              : Args) & {
            confirmation?: string | undefined;
          };
          result: unknown extends Result ? unknown : Result & Partial<Unconfirmed>;
        }
      : never
    : never;

/** The options of a test's client. */
export interface ClientOptions {
  /** Answers confirmation dialogs. Without it the client offers none, and tools return a preview and a token. */
  elicit?: ((question: string) => Answer | Promise<Answer>) | undefined;
}

/** The default for a client's tools. It must be `any`, so that a typed client is also a plain one. */
// oxlint-disable-next-line typescript/no-explicit-any
export type AnyTools = any;

/** A connected MCP client, with shortcuts for tests. */
export interface ConnectedClient<Tools extends Tool = AnyTools> {
  /** The SDK's own client, for everything else. */
  client: Client;
  /** The structured result, or else the text. It throws if the tool fails. */
  call: <Result = never, Name extends Tools["name"] = Tools["name"]>(
    tool: Name,
    args?: TypesOf<Tools, Name>["args"],
  ) => Promise<[Result] extends [never] ? TypesOf<Tools, Name>["result"] : NoInfer<Result>>;
  /** The text of the error. It throws if the tool succeeds. The arguments are not typed, so they can be wrong. */
  callError: (tool: Tools["name"], args?: Record<string, unknown>) => Promise<string>;
  /** Disconnects. */
  close: () => Promise<void>;
}

const textOf = ({ content }: CallToolResult) =>
  content.flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\n");

/** A real MCP client on any transport, with two shortcuts for tests. */
export async function connectClient<Tools extends Tool = Tool>(
  transport: Transport,
  { elicit }: ClientOptions = {},
): Promise<ConnectedClient<Tools>> {
  const client = new Client(
    { name: "kumiki-test", version: "0.0.0" },
    { capabilities: elicit ? { elicitation: {} } : {} },
  );
  if (elicit) {
    client.setRequestHandler(ElicitRequestSchema, async ({ params }) => {
      const action = await elicit(params.message);
      return action === "accept" ? { action, content: {} } : { action };
    });
  }
  await client.connect(transport);
  const callTool = (name: string, args: Record<string, unknown> = {}) =>
    client.callTool({ name, arguments: args }) as Promise<CallToolResult>;

  return {
    client,
    async call(tool, args) {
      const result = await callTool(tool, args as Record<string, unknown>);
      if (result.isError) throw new Error(textOf(result));
      return (result.structuredContent ?? textOf(result)) as never;
    },
    async callError(tool, args) {
      const result = await callTool(tool, args);
      if (!result.isError) throw new Error(`${tool} was expected to fail, and returned ${textOf(result)}`);
      return textOf(result);
    },
    close: () => client.close(),
  };
}
