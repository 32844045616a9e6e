import { z } from "zod";
import { ConfirmationNeeded } from "../pipeline/confirm.js";
import type { Principal } from "../pipeline/principal.js";
import type { RequestContext } from "../pipeline/request.js";
import { instructionsFor } from "../runtime/instructions.js";
import type { Runtime } from "../runtime/runtime.js";
import type { View, VisiblePrompt } from "../runtime/view.js";
import type { PrincipalOf } from "./host-auth.js";
import type { Host, McpHost, SdkAdapter } from "./host.js";
import { isSdkV2 } from "./sdk-internals.js";
import { sdkV1 } from "./sdk-v1.js";
import { sdkV2 } from "./sdk-v2.js";
import { resourceTemplate } from "./uri-template.js";

const argumentsOf = (prompt: VisiblePrompt) =>
  z.object(
    Object.fromEntries(
      Object.entries(prompt.arguments ?? {}).map(([name, { description, required }]) => [
        name,
        (required ? z.string() : z.string().optional()).describe(description),
      ]),
    ),
  );

function registerWith<Context>(
  host: Host,
  sdk: SdkAdapter<Context>,
  view: View,
  principalOf: PrincipalOf,
): void {
  const requestOf = (context: Context): RequestContext =>
    Object.assign(sdk.requestOf(context), { principal: principalOf(sdk.authOf(context)) });

  for (const tool of view.tools.values()) {
    sdk.registerTool(tool.listing, async (args, context) => {
      const result = await tool.call(args, requestOf(context));
      return result instanceof ConfirmationNeeded ? sdk.askForInput?.(result) : result;
    });
  }
  for (const { name, uri, description, mimeType, meta, read } of view.resources) {
    const shared = { mimeType, ...(meta && { _meta: meta }) };
    const answer = async (asked: string, params: Record<string, string>, context: Context) => ({
      contents: [{ uri: asked, ...shared, text: await read(asked, params, requestOf(context)) }],
    });
    const config = { description, ...shared };
    if (uri.includes("{"))
      host.registerResource(
        name,
        resourceTemplate(uri),
        config,
        ({ href }: URL, params: Record<string, string>, context: Context) => answer(href, params, context),
      );
    else host.registerResource(name, uri, config, (_uri: URL, context: Context) => answer(uri, {}, context));
  }
  for (const prompt of view.prompts) {
    const { name, title, description } = prompt;
    sdk.registerPrompt(name, { title, description }, argumentsOf(prompt), (args: Record<string, string>) => ({
      messages: [{ role: "user", content: { type: "text", text: prompt.text(args) } }],
    }));
  }
}

/** Puts what one caller may use on an McpServer of either SDK. */
export function register(server: McpHost, view: View, principalOf: PrincipalOf = () => undefined): void {
  const host = server as unknown as Host;
  if (isSdkV2(host.server)) registerWith(host, sdkV2(host), view, principalOf);
  else registerWith(host, sdkV1(host), view, principalOf);
}

export interface ServerInfo {
  name: string;
  version: string;
}

/** The options that the servers of both SDKs take. */
export function optionsFor({ services, viewFor }: Runtime, principal?: Principal): { instructions?: string } {
  const instructions = instructionsFor(viewFor(principal).guide, services, principal);
  return instructions ? { instructions } : {};
}
