import { fileURLToPath } from "node:url";
import { isRecord } from "@kumiki/core/internal";
import type { Toolset } from "@kumiki/core";
import { createTestClient } from "@kumiki/core/testing";
import { startAll } from "@kumiki/sandbox/all";
import type { Tool } from "@modelcontextprotocol/sdk/types.js";
import { coreSettings } from "../../packages/core/src/settings/core-settings.js";
import { isRequired } from "../../packages/core/src/settings/resolve.js";
import { code, page, plain, table } from "./markdown.js";
import { ALL_EXPORTS, meaningOf } from "./toolsets.js";

/** Turns on the tools that are off by default. */
const EVERYTHING_ON = {
  INTERNAL_API_WRITES: "*",
  INTERNAL_GRAPHQL_SCHEMA: fileURLToPath(new URL("sample.graphql", import.meta.url)),
  INTERNAL_GRAPHQL_WRITES: "*",
  LINE_INBOX_DAYS: "7",
};
/** For a required setting of a toolset that has no stand-in. It passes as a URL, a token or plain text. */
const PLACEHOLDER = "http://127.0.0.1:1";

const WORKBENCH = (ALL_EXPORTS.workbench as () => Toolset)();

type Schema = Record<string, unknown>;
const schemasIn = (value: unknown): Schema[] => [value].flat().filter(isRecord);

function typeOf(schema: Schema): string {
  const choices = schemasIn(schema.anyOf ?? schema.oneOf);
  if (choices.length > 0) return [...new Set(choices.map(typeOf))].join(" or ");
  if (schema.type === "array") return `list of ${typeOf(schemasIn(schema.items)[0] ?? {})}`;
  return typeof schema.type === "string" ? schema.type : "any";
}

function limitsOf(field: Schema): string {
  const { enum: values, minimum, maximum } = schemasIn(field.items)[0] ?? field;
  const limits = [
    Array.isArray(values) && values.map((value) => code(String(value))).join(", "),
    typeof minimum === "number" && typeof maximum === "number" && `${minimum} to ${maximum}`,
    field.default !== undefined && `default ${code(JSON.stringify(field.default))}`,
  ].filter(Boolean);
  return limits.length > 0 ? ` (${limits.join("; ")})` : "";
}

function argumentRows(schema: Schema, prefix = ""): string[][] {
  const required: unknown[] = Array.isArray(schema.required) ? schema.required : [];
  return Object.entries(schemasIn(schema.properties)[0] ?? {}).flatMap(([name, value]) => {
    const [field = {}] = schemasIn(value);
    const [items] = schemasIn(field.items);

    const row = [
      code(prefix + name + (required.includes(name) ? "" : "?")),
      typeOf(field),
      plain(String(field.description)) + limitsOf(field),
    ];
    return [row, ...argumentRows(items ?? field, `${prefix}${name}${items ? "[]" : ""}.`)];
  });
}

function toolSection({ name, description, annotations, inputSchema }: Tool): string[] {
  const effect = annotations?.readOnlyHint
    ? "It only reads."
    : annotations?.destructiveHint
      ? "It makes changes that may not be undone."
      : "It makes changes.";
  const rows = argumentRows(inputSchema);
  return [
    `### ${code(name)}`,
    plain(description),
    `_${effect}_`,
    ...(rows.length > 0 ? [table(["Argument", "Type", "Meaning"], rows)] : []),
  ];
}

/** What a client is offered by a toolset beside a workbench, which gives some of its tools `saveAs`. */
async function listing(toolset: Toolset, env: Record<string, string>) {
  const toolsets = toolset.name === WORKBENCH.name ? [toolset] : [toolset, WORKBENCH];
  const { client, close } = await createTestClient(toolsets, { env });
  const { tools } = await client.listTools();
  const { resources } = client.getServerCapabilities()?.resources
    ? await client.listResources()
    : { resources: [] };
  await close();
  return { tools, resources };
}

async function toolsetSection(
  exported: string,
  toolset: Toolset,
  env: Record<string, string>,
): Promise<string[]> {
  const { name, description, settings, needsOneOf } = toolset;
  const { tools: offered, resources } = await listing(toolset, env);
  const others = name === WORKBENCH.name ? [] : (await listing(WORKBENCH, env)).tools;
  const tools = offered.filter((tool) => !others.some((other) => other.name === tool.name));
  const needs = needsOneOf
    ? ` It needs one of ${needsOneOf.map((key) => code(settings[key]?.env ?? key)).join(", ")}.`
    : "";
  return [
    `## ${name}`,
    `${plain(description)}. In code, it is ${code(`${exported}()`)}.${needs}`,
    `Its tools are ${tools.map((tool) => `[${code(tool.name)}](#${tool.name})`).join(", ")}, and these are its settings:`,
    table(
      ["Variable", "Option", "Meaning"],
      Object.entries(settings).map(([key, setting]) => [code(setting.env), code(key), meaningOf(setting)]),
    ),
    ...tools.flatMap(toolSection),
    ...resources.flatMap((resource) => [
      `### ${code(resource.uri)}`,
      `A resource. ${plain(resource.description)}`,
    ]),
  ];
}

/** Lists each toolset as a client sees it on the sample data. */
export async function reference(): Promise<string> {
  const samples = await startAll();
  const required = Object.values(ALL_EXPORTS).flatMap((create) =>
    Object.values(create().settings).filter(isRequired),
  );
  const placeholders = Object.fromEntries(required.map(({ env }) => [env, PLACEHOLDER]));
  const env = { ...placeholders, ...samples.env, ...EVERYTHING_ON };
  const sections = await Promise.all(
    Object.entries(ALL_EXPORTS).map(([name, create]) => toolsetSection(name, create(), env)),
  ).finally(samples.close);
  return page(
    "# Tools and settings",
    "Look up a tool's arguments or a setting here. Each toolset has a section, and the [settings for every toolset](#every-toolset) come last.",
    Object.values(ALL_EXPORTS)
      .map((create) => create())
      .map(({ name, description }) => `- [${name}](#${name}): ${plain(description)}`)
      .join("\n"),
    "You can give a setting as an environment variable, or as an option in code or a config file. The option wins.",
    "The descriptions are the ones that the model reads. Some name what is configured, which here is the sample data. A `?` marks an optional argument, and `saveAs` is there only beside the workbench. Read-only mode keeps just the tools that only read.",
    ...sections.flat(),
    "## Every toolset",
    "These apply to the whole server.",
    table(
      ["Variable", "Meaning"],
      Object.values(coreSettings).map((setting) => [code(setting.env), meaningOf(setting)]),
    ),
  );
}
