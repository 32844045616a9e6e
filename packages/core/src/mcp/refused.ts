import type { Message } from "../json/rpc.js";
import { LOCAL_USER, type Principal } from "../pipeline/principal.js";
import type { Runtime } from "../runtime/runtime.js";
import type { View } from "../runtime/view.js";
import { matchUri } from "./uri-template.js";

/** The tool or resource that a message asks for, if the caller has no such thing. */
function unservedIn({ method, params }: Message, { tools, resources }: View): string | undefined {
  const textOf = (value: unknown) => (typeof value === "string" ? value : "");
  if (method === "tools/call") return tools.has(textOf(params?.name)) ? undefined : textOf(params?.name);
  if (method !== "resources/read") return undefined;
  const asked = textOf(params?.uri);
  const href = URL.canParse(asked) ? new URL(asked).href : asked;
  return resources.some(({ uri }) => matchUri(uri, href)) ? undefined : asked;
}

/** The SDK turns such a request away before it reaches the pipeline, so its audit line is written here. */
export function auditIfRefused(
  { services, viewFor }: Runtime,
  message: Message,
  principal?: Principal,
): void {
  const tool = services.audit && unservedIn(message, viewFor(principal));
  if (tool === undefined) return;
  const caller = principal?.caller ?? LOCAL_USER;
  services.audit?.record({ caller, tool, outcome: "refused", startedAt: Date.now() });
}
