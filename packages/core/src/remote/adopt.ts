import type { CallContext } from "../define/context.js";
import { rich } from "../define/result.js";
import { defineTool, type Effect, type Tool } from "../define/tool.js";
import { joinForms } from "../mcp/client/result.js";
import type { Remote, RemoteTool } from "../mcp/client/types.js";
import { claimName, isPortableName } from "../text/names.js";
import { adoptInput } from "./input.js";

/** A tool that does not say what it does is treated as the worst that it could be. */
function effectOf({ annotations = {} }: RemoteTool): Effect {
  if (annotations.destructiveHint === true) return "destructive";
  if (annotations.readOnlyHint === true) return "read";
  return annotations.destructiveHint === false ? "write" : "destructive";
}

/** Runs `work` with the connection that a call is to use. */
export type WithRemote = <Result>(
  context: CallContext,
  work: (remote: Remote) => Promise<Result>,
) => Promise<Result>;

function adoptTool(withRemote: WithRemote, tool: RemoteTool, name: string): Tool {
  const { input, toRemote } = adoptInput(tool.inputSchema);
  const effect = effectOf(tool);
  const about = tool.description?.trim() || tool.title?.trim();
  return defineTool({
    name,
    title: tool.title?.trim() || undefined,
    // A new name may say nothing, so the model is also told the server's own.
    description: about && name !== tool.name ? `${tool.name}: ${about}` : about || tool.name,
    effect,
    input,
    async run(args, context) {
      const { signal, progress } = context;
      const options = { signal, readOnly: effect === "read", onProgress: progress };
      const result = await withRemote(context, (remote) =>
        remote.callTool(tool.name, toRemote(args), options),
      );
      return rich(joinForms(result), { images: result.images });
    },
  });
}

/** A remote server's tools as our own. One whose name clients would refuse gets another, which is logged. */
export function adoptTools(
  withRemote: WithRemote,
  tools: RemoteTool[],
  log: (message: string) => void,
): Tool[] {
  const taken = new Set(tools.map(({ name }) => name).filter(isPortableName));
  return tools.map((tool) => {
    if (isPortableName(tool.name)) return adoptTool(withRemote, tool, tool.name);
    const name = claimName([tool.name], tool.name, taken, "tool");
    log(`The remote tool ${tool.name} is served as ${name}, since clients would refuse its name.`);
    return adoptTool(withRemote, tool, name);
  });
}
