import { messageOf } from "@kumiki/core/toolset";

async function parseYaml(text: string): Promise<unknown> {
  // Version 5 refuses the loose indentation of real descriptions, which other tools accept.
  const { default: yaml } = await import("js-yaml");
  const { merge } = (yaml as unknown as { types: { merge: InstanceType<typeof yaml.Type> } }).types;
  try {
    // The core schema leaves dates as the text that was written, and `json` lets a repeated key pass.
    const schema = yaml.CORE_SCHEMA.extend({ implicit: [merge] });
    return yaml.loadAll(text, null, { schema, json: true }).find((document) => document !== null);
  } catch (error) {
    // The rest of the message quotes the file.
    throw new Error(`it is neither JSON nor YAML: ${messageOf(error).split("\n")[0]}`);
  }
}

/** Reads JSON or YAML, whatever the file is called. */
export async function parseDocument(text: string): Promise<unknown> {
  if (/^\s*</.test(text)) {
    throw new Error("it is a web page, perhaps a viewer or a sign-in page, rather than JSON or YAML");
  }
  try {
    return JSON.parse(text);
  } catch {
    return parseYaml(text);
  }
}
