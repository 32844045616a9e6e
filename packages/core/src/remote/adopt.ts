import { z } from "zod";
import { defineTool, type Effect, rich, type Tool } from "../define/tool.js";
import { isRecord, stringifyJson } from "../values/json.js";
import { portableSchema, propertiesOf, requiredOf } from "./schema.js";
import { jsonIn } from "./stream.js";
import type { Remote, RemoteResult, RemoteTool } from "./types.js";

/** Core has a `confirmation` argument of its own, so a remote one goes by another name. */
const localName = (name: string) => (name === "confirmation" ? "remote_confirmation" : name);

/** A tool that does not say what it does is treated as the worst that it could be. */
function effectOf({ annotations = {} }: RemoteTool): Effect {
  if (annotations.destructiveHint === true) return "destructive";
  if (annotations.readOnlyHint === true) return "read";
  return annotations.destructiveHint === false ? "write" : "destructive";
}

/** Core sends one value in both forms, so words that the structured form lacks are added to it. */
function dataOf({ text, data }: RemoteResult): unknown {
  if (!isRecord(data)) return text || (data ?? "The tool returned no text.");
  const isRepeated =
    jsonIn(text) !== undefined || stringifyJson(data).includes(stringifyJson(text).slice(1, -1));
  return isRepeated ? data : { ...data, remoteText: text };
}

/** A remote server's tool as one of our own. The server remains the judge of its arguments. */
export function adoptTool(remote: Remote, tool: RemoteTool): Tool {
  const schema = portableSchema(tool.inputSchema);
  const fields = Object.entries(propertiesOf(schema));
  const effect = effectOf(tool);
  const input = Object.fromEntries(
    fields.map(([name, field]) => {
      const value = z.unknown().meta(field);
      return [localName(name), requiredOf(schema).includes(name) ? value.nonoptional() : value.optional()];
    }),
  );

  return defineTool({
    name: tool.name,
    title: tool.title,
    description: tool.description || tool.title || tool.name,
    effect,
    input,
    async run(args, { signal, progress }) {
      const sent = Object.fromEntries(fields.map(([name]) => [name, args[localName(name)]]));
      const result = await remote.callTool(tool.name, sent, {
        signal,
        readOnly: effect === "read",
        onProgress: progress,
      });
      return rich(dataOf(result), { images: result.images });
    },
  });
}
