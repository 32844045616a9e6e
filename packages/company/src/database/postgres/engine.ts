import type { Engine } from "../engine.js";
import type { ServerLocation } from "../location.js";
import { ServerSession } from "../server/session.js";
import { quoteWith } from "../statement/tokens.js";
import { catalog } from "./catalog.js";
import { openDriver } from "./driver.js";
import { createInspector } from "./inspect.js";

const quote = quoteWith('"');

const SERIES_IN_FROM = /\b(?:from|join)\s+generate_series\s*\(/i;
const SERIES_ADVICE =
  "PostgreSQL works out the whole of a function in FROM before the first row, even under LIMIT. " +
  "In a select list it streams: FROM (SELECT generate_series(…) AS n) s.";

const schemasOf = ({ parameters }: ServerLocation) =>
  (parameters.get("schema") ?? parameters.get("currentschema") ?? "public")
    .split(",")
    .map((name) => quote(name.trim().replaceAll('"', "")));

export const postgres = (location: ServerLocation, trusted: string[]): Engine => ({
  connect: async () => new ServerSession(await openDriver(location, trusted.length > 0)),
  inspect: createInspector(trusted),
  catalog,
  quote,
  summarySql:
    "SELECT format('PostgreSQL %s as %s', current_setting('server_version'), session_user) AS summary",
  slowAdvice: (sql) => (SERIES_IN_FROM.test(sql) ? SERIES_ADVICE : undefined),
  readerSql: [
    "CREATE ROLE kumiki_reader LOGIN PASSWORD 'choose-one';",
    `GRANT CONNECT ON DATABASE ${quote(location.database || location.user)} TO kumiki_reader;`,
    ...schemasOf(location).flatMap((schema) => [
      `GRANT USAGE ON SCHEMA ${schema} TO kumiki_reader;`,
      `GRANT SELECT ON ALL TABLES IN SCHEMA ${schema} TO kumiki_reader;`,
    ]),
  ].join("\n"),
});
