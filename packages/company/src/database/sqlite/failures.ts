import { UpstreamError } from "@kumiki/core/toolset";
import { StatementError, tooLarge } from "../errors.js";

export function explainFailure(failure: string, path: string): Error {
  const explanation = failure.replace(/^Failed to [\w ]+: /, "");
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
