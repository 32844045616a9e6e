import { z } from "zod";
import { withDeadline } from "../async/deadline.js";
import { checkCallerTemplate, namesCaller } from "../define/caller-template.js";
import { setting } from "../define/settings.js";
import { defineToolset, type Finding } from "../define/toolset.js";
import { SettingsError } from "../errors.js";
import { tryParseJson } from "../json/values.js";
import { defineSubprocess } from "../subprocess/define.js";

/** Clients give a server about ten seconds to start. */
const LISTING_MS = 7000;

/** A large result is cut in a child process, since the pipeline's passes over it would keep other callers waiting. */
const largeAnswers = defineSubprocess("remote-answer", () => import("./large/entry.js"));

const headerValue = setting.token().superRefine((text, context) => {
  const problem = checkCallerTemplate(text);
  if (problem) context.addIssue(problem);
});

const headers = z.preprocess(
  (value) => (typeof value === "string" ? (tryParseJson(value) ?? value) : value),
  z.record(z.string().regex(/^[\w-]+$/), headerValue, "must be a JSON object of header names and values"),
);

/** Serves the tools of a remote MCP server through core's pipeline. */
export const remote = defineToolset({
  name: "remote",
  description: "The tools of another MCP server, over Streamable HTTP",
  settings: {
    url: {
      env: "REMOTE_MCP_URL",
      schema: setting.url(),
      description: "The server's endpoint, which often ends in /mcp",
    },
    token: {
      env: "REMOTE_MCP_TOKEN",
      schema: setting.token().optional(),
      description: "Its bearer token",
      secret: true,
      sentTo: "url",
    },
    headers: {
      env: "REMOTE_MCP_HEADERS",
      schema: headers.optional(),
      description:
        "More headers, as a JSON object. A value may hold {caller.name}, {caller.email} or {caller.claims.NAME}",
      secretFields: (_name: string, value: string) => !namesCaller(value),
      secret: true,
      sentTo: "url",
    },
  },
  async setup({ url, token, headers = {} }, { log, secrets, masks }) {
    const personal = Object.entries(headers).filter(([, value]) => namesCaller(value));
    const shared = Object.fromEntries(Object.entries(headers).filter(([, value]) => !namesCaller(value)));
    if (token && personal.some(([name]) => /^authorization$/i.test(name)))
      throw new SettingsError(
        "REMOTE_MCP_TOKEN would replace the Authorization header that names the caller.",
      );
    const [{ createClient }, { adoptTools }, { createSessions }] = await Promise.all([
      import("../mcp/client/client.js"),
      import("./adopt.js"),
      import("./sessions.js"),
    ]);
    const children = largeAnswers.pool({ size: 3, idleMs: 5000, memoryMb: 1024 });
    const connect = (own?: Record<string, string>) =>
      createClient(
        new URL(url),
        { token, headers: { ...shared, ...own }, onWarning: log },
        ({ bytes, charset }, signal) =>
          children.run("cutAnswer", { bytes, charset, secrets: secrets(), masks }, signal),
      );
    // Where headers name the caller, this connection only lists the tools.
    const server = connect();
    const sessions = personal.length > 0 ? createSessions(personal, connect) : undefined;
    const listed = await withDeadline(LISTING_MS, undefined, (signal) => server.listTools({ signal })).catch(
      async (error: unknown) => {
        await server.close();
        throw error;
      },
    );
    return {
      tools: adoptTools(sessions?.use ?? ((_context, work) => work(server)), listed, log),
      instructions: sessions && "The remote server's tools act for the signed-in person.",
      personalData: true,
      async check({ signal }): Promise<Finding[]> {
        const { length } = await server.listTools({ signal, fresh: true });
        return [
          { level: length > 0 ? "ok" : "warn", message: `${new URL(url).host} lists ${length} tools.` },
        ];
      },
      close: () => Promise.all([server.close(), sessions?.close(), children.close()]),
    };
  },
});
