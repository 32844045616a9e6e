/** Reads JSON or YAML, whatever the file is called. */
export async function parseDocument(text: string): Promise<unknown> {
  if (/^\s*</.test(text)) {
    throw new Error("it is a web page, perhaps a viewer or a sign-in page, rather than JSON or YAML");
  }
  try {
    return JSON.parse(text);
  } catch {
    return (await import("./yaml.js")).parseYaml(text);
  }
}
