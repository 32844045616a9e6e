import { statSync } from "node:fs";
import { UpstreamError } from "@kumiki/core/toolset";
import { StatementError, tooLarge } from "../errors.js";

export function explainFailure(failure: string, path: string): Error {
  const explanation = failure.replace(/^Failed to [\w ]+: /, "");
  const message = `SQLite: ${explanation}`;

  if (/^(?:unable to open|file is not a|database disk image|disk I\/O)/.test(explanation)) {
    const exists = statSync(path, { throwIfNoEntry: false })?.isFile();
    return new UpstreamError(
      exists
        ? `Cannot read the SQLite file ${path}: ${explanation}.`
        : `The SQLite file ${path} does not exist.`,
      { advice: "Check INTERNAL_DB_URL and the file's permissions." },
    );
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
