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
const EVERYTHING_ON = { INTERNAL_API_WRITES: "*" };
/** For a required setting of a toolset that has no stand-in. It passes as a URL, a token or plain text. */
const PLACEHOLDER = "http://127.0.0.1:1";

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
  const effect = annotations?.readOnlyHint ? "read" : annotations?.destructiveHint ? "destructive" : "write";
  const rows = argumentRows(inputSchema);
  return [
    `### ${code(name)}`,
    `${plain(description)} Effect: ${effect}.`,
    ...(rows.length > 0 ? [table(["Argument", "Type", "Meaning"], rows)] : []),
  ];
}

async function toolsetSection(
  exported: string,
  toolset: Toolset,
  env: Record<string, string>,
): Promise<string[]> {
  const { name, description, settings, needsOneOf } = toolset;
  const { client, close } = await createTestClient([toolset], { env });
  const { tools } = await client.listTools();
  const { resources } = client.getServerCapabilities()?.resources
    ? await client.listResources()
    : { resources: [] };
  await close();
  const needs = needsOneOf
    ? ` It needs one of ${needsOneOf.map((key) => code(settings[key]?.env ?? key)).join(", ")}.`
    : "";
  return [
    `## ${name}`,
    `${plain(description)}. In code, it is ${code(`${exported}()`)}.${needs}`,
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
    "`?` marks an optional argument. Read-only mode keeps only the tools whose effect is read. An option, in code or in a config file, takes the place of its variable. Some descriptions name what is configured; here that is the sample data.",
    ...sections.flat(),
    "## Every toolset",
    table(
      ["Variable", "Meaning"],
      Object.values(coreSettings).map((setting) => [code(setting.env), meaningOf(setting)]),
    ),
  );
}
