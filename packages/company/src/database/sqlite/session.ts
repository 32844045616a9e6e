import { messageOf, type Pool, SubprocessError, ToolError, UpstreamError } from "@kumiki/core/toolset";
import type { Query, Session } from "../engine.js";
import { ConnectionLostError, StatementError, tooLarge, wrongParameterCount } from "../errors.js";
import { scalar, type StreamEnd } from "../rows.js";
import { placeholdersIn } from "../statement/parameters.js";
import { tokenize } from "../statement/tokens.js";
import type * as jobs from "./jobs.js";
import { syntax } from "./syntax.js";

/** Each query runs in a child process, which closing the session kills. */
export function createSession(path: string, children: Pool<typeof jobs>): Session {
  const closing = new AbortController();
  const { signal } = closing;
  const requestOf = <Given extends Query>(query: Given) => ({
    ...query,
    path,
    params: query.params.map(scalar),
    numbered: checkParameters(query),
  });

  return {
    syntax,
    get closed() {
      return signal.aborted;
    },
    async read(query) {
      try {
        return await children.run("read", requestOf(query), signal);
      } catch (error) {
        throw explain(error, path);
      }
    },
    async stream(query, _deadline, deliver) {
      const end: StreamEnd = {};
      try {
        for await (const { columns, rows, ...ending } of children.stream(
          "stream",
          requestOf(query),
          signal,
        )) {
          Object.assign(end, ending);
          await deliver({ columns, rows });
        }
        return end;
      } catch (error) {
        throw explain(error, path);
      }
    },
    powers: () => Promise.resolve([]),
    close: () => Promise.resolve(closing.abort(new ConnectionLostError("SQLite", "it has been closed."))),
  };
}

/** SQLite would take a missing value for NULL. Returns whether the placeholders are `$1`, `$2`… */
function checkParameters({ sql, params }: Query): boolean {
  if (params.some((value) => typeof value === "string" && value.includes("\0"))) {
    throw new ToolError("A parameter holds a NUL character, which cannot be bound on SQLite.");
  }
  const tokens = /[?$:@]/.test(sql) ? tokenize(sql, syntax) : [];
  const marks = tokens.filter(({ kind, text }) => kind === "other" && /^[?$:@]/.test(text));
  const numbered = marks.some(({ text }) => text.startsWith("$"));
  if (marks.some(({ text }) => !(numbered ? /^\$\d/ : /^\?/).test(text))) {
    throw new ToolError("Named placeholders are not supported.", { advice: "Write each one as ?." });
  }
  const wanted = placeholdersIn(marks).reduce((most, { number }) => Math.max(most, number), 0);
  if (wanted !== params.length) throw wrongParameterCount(wanted, params.length);
  return numbered;
}

/** The child throws SQLite's own words, so that it need not load what explaining them takes. */
function explain(error: unknown, path: string): unknown {
  if (error instanceof SubprocessError && error.reason === "memory")
    return new ToolError(error.message, { advice: "Select fewer or shorter values." });
  if (error instanceof ToolError) return error;
  const explanation = messageOf(error).replace(/^Failed to [\w ]+: /, "");
  const message = `SQLite: ${explanation}`;

  if (explanation.startsWith("ENOENT")) {
    return new UpstreamError(`The SQLite file ${path} does not exist.`, { advice: "Check INTERNAL_DB_URL." });
  }
  if (/^(?:E[A-Z]+:|unable to open|file is not a|database disk image|disk I\/O)/.test(explanation)) {
    return new UpstreamError(`Cannot read the SQLite file ${path}: ${explanation}.`, {
      advice: "Check INTERNAL_DB_URL and the file's permissions. In WAL mode, its folder must be writable.",
    });
  }
  if (explanation.startsWith("database is locked")) {
    return new UpstreamError(message, { advice: "Another program is writing the file. Try again." });
  }
  if (explanation.startsWith("string or blob too big")) return tooLarge();

  const [, kind, name] = /^no such (table|column): "?([^"]*)/.exec(explanation) ?? [];
  if (kind) return new StatementError(message, kind === "table" ? "unknown table" : "unknown column", name);
  return new StatementError(
    message,
    /not authorized|readonly database/.test(explanation) ? "write" : "other",
  );
}
