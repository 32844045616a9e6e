import pg from "pg";
import type { Identity } from "../engine.js";
import { quoteWith } from "../statement/tokens.js";
import type { Parameters } from "../url-parameters.js";

/** One character of a word in libpq's `options`, in which a backslash escapes a space. */
const CHARACTER = String.raw`(?:\\.|[^\s\\])`;
const OPTION = new RegExp(String.raw`(?:-c\s*|--)([^\s=]+)=(${CHARACTER}*)|${CHARACTER}+`, "gs");

const SCHEMA_NAME = /"(?:[^"]|"")*"|[^\s,]+/g;

/** The formats that values are read in, and the strings that the guard expects. No URL changes these. */
const FIXED = {
  client_encoding: "UTF8",
  datestyle: "ISO",
  extra_float_digits: "3",
  bytea_output: "hex",
  standard_conforming_strings: "on",
};

/**
 * A pooler refuses or drops settings that are sent while connecting, so these are made in each transaction.
 * `otherOptions` are the words in the URL's `options` that set nothing, such as a proxy's `endpoint=…`.
 */
export function settingsOf(parameters: Parameters): { settings: Map<string, string>; otherOptions: string } {
  // The encoding comes first, because the others may hold any text.
  const settings = new Map(Object.entries(FIXED));
  settings.set("application_name", parameters.get("applicationname") ?? "kumiki");
  const timeout = parameters.get("statementtimeout");
  if (timeout) settings.set("statement_timeout", timeout);
  const others: string[] = [];
  for (const [word, written, escaped = ""] of (parameters.get("options") ?? "").matchAll(OPTION)) {
    const name = written?.toLowerCase().replaceAll("-", "_");
    const value = escaped.replace(/\\(.)/gs, "$1");
    if (name === undefined) others.push(word);
    // The URL may still say in which order a date's parts are read.
    else if (name === "datestyle")
      settings.set(name, ["ISO", ...(value.match(/\b[DMY]{3}\b/i) ?? [])].join());
    else if (!Object.hasOwn(FIXED, name)) settings.set(name, value);
  }
  const schema = parameters.get("schema") ?? parameters.get("currentschema");
  // Prisma takes `schema=Sales` as it is written, and JDBC in lower case. A schema that is missing is skipped.
  if (schema)
    settings.set(
      "search_path",
      schema.replace(SCHEMA_NAME, (name) => (/^[^"]*[A-Z]/.test(name) ? `"${name}",${name}` : name)),
    );
  return { settings, otherOptions: others.join(" ") };
}

/** The names in a search path, as PostgreSQL reads them. */
const schemasIn = (searchPath: string): string[] =>
  Array.from(searchPath.match(SCHEMA_NAME) ?? [], (name) =>
    name.startsWith('"') ? name.slice(1, -1).replaceAll('""', '"') : name.toLowerCase(),
  );

/**
 * The statements that make a transaction run as the caller. They follow the fixed settings, so a backslash is
 * plain text. An escaped string would not do, since a database in EUC_JP turns ¥ into a backslash after escaping.
 */
export const identityStatements = ({ role, settings }: Identity): string[] =>
  [...settings, ...(role === undefined ? [] : [["role", role] as const])].map(
    ([name, value]) => `SET LOCAL ${pg.escapeIdentifier(name)} = ${quoteWith("'")(value)}`,
  );

/** Unlike set_config, this works where an administrator has revoked that function. */
export function setLocal(name: string, value: string): string {
  const values = name === "search_path" ? schemasIn(value) : [value];
  return `SET LOCAL ${pg.escapeIdentifier(name)} = ${values.map(pg.escapeLiteral).join() || "''"}`;
}
