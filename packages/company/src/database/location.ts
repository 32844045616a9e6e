import { resolve } from "node:path";
import { unescape } from "node:querystring";
import { setting, SettingsError } from "@kumiki/core/toolset";
import { type Parameters, parametersOf, type Tls, tlsOf } from "./url-parameters.js";

export interface FileLocation {
  engine: "SQLite";
  path: string;
  parameters: Parameters;
}

export interface ServerLocation {
  engine: "PostgreSQL" | "MySQL";
  host: string;
  port: number;
  user: string;
  password: string;
  database: string;
  tls: Tls;
  parameters: Parameters;
}

export type Location = FileLocation | ServerLocation;

const SERVER_SCHEME = /^(?:jdbc:)?(?:(postgres(?:ql)?)|mysql2?|mariadb)(?:\+\w+)?:\/\//i;
const FILE_SCHEME = /^(?:jdbc:)?(?:file|sqlite3?):(?:\/\/(?:localhost(?=\/))?)?/i;
/** Taken for a path, these would be printed in an error, password and all. */
const OTHER_CONNECTION_STRING = /^[\w+:-]{2,}:\/\/|\b(?:password|pwd)\s*=|^[^\\/]{2}[^\\/:]*:.*@/i;

const SEVERAL_HOSTS = /^[^/]*\/\/(?:[^/?]*@)?[^/?@,]*,[^/?@]*(?:[/?][^@]*)?$|[?&](?:host|port)=[^&?,]*,/i;

const asPasted = (text: string) => setting.path().parse(text);

/** Reads `INTERNAL_DB_URL`. No error repeats the value, which may hold a password. */
export function locate(value: string): Location {
  const text = asPasted(value);
  const url = [text, text.normalize("NFKC")].find((form) => SERVER_SCHEME.test(form));
  if (url) return locateServer(url);
  if (FILE_SCHEME.test(text)) {
    const [path = "", query] = text.replace(FILE_SCHEME, "").split("?");
    const parameters = parametersOf(new URLSearchParams(query), "SQLite");
    return locateFile(asPasted(unescape(path).replace(/^\/(?=[a-z]:|\.\.?\/|~\/)/i, "")), parameters);
  }
  if (OTHER_CONNECTION_STRING.test(text.normalize("NFKC"))) {
    throw new SettingsError(
      "INTERNAL_DB_URL must be a postgres:// or mysql:// URL, or a SQLite file's path.",
    );
  }
  return locateFile(text);
}

const locateFile = (path: string, parameters: Parameters = new Map()): FileLocation => ({
  engine: "SQLite",
  path: resolve(path),
  parameters,
});

function locateServer(text: string): ServerLocation {
  if (SEVERAL_HOSTS.test(text)) {
    throw new SettingsError("INTERNAL_DB_URL names more than one host, and only one is supported.", {
      advice: "Name the replica to read from, or a proxy or DNS name that follows a failover.",
    });
  }
  const engine = SERVER_SCHEME.exec(text)?.[1] ? "PostgreSQL" : "MySQL";
  const url = URL.parse(text.replace(SERVER_SCHEME, "db://").replace(/@\/(?![^@]*@)/, "@localhost/"));
  // An unescaped / ? or # in a password pushes the rest of it, and the @, out of the authority.
  if (!url || url.hash || url.pathname.includes("@") || /^[^=]*@/.test(url.search)) {
    throw new SettingsError("INTERNAL_DB_URL is not a valid URL.", {
      advice:
        "Write it as SCHEME://USER:PASSWORD@HOST:PORT/DATABASE, with # / ? in a password as %23 %2F %3F.",
    });
  }
  const parameters = parametersOf(url.searchParams, engine);
  const socket = parameters.get("socket") ?? parameters.get("socketpath");
  return {
    engine,
    host: socket ?? parameters.get("host") ?? (unescape(url.hostname).replace(/^\[|\]$/g, "") || "localhost"),
    port: Number(parameters.get("port") ?? url.port) || (engine === "PostgreSQL" ? 5432 : 3306),
    user: parameters.get("user") ?? unescape(url.username),
    password: parameters.get("password") ?? unescape(url.password),
    database: parameters.get("dbname") ?? unescape(url.pathname.slice(1)),
    tls: tlsOf(parameters),
    parameters,
  };
}
