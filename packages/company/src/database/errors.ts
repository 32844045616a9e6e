import { SettingsError, ToolError, UpstreamError } from "@kumiki/core/toolset";
import { CATALOG_LIMIT, REPLY_LIMIT } from "./rows.js";

/** Why the database turned a statement down, which decides what advice is given. */
export type Fault = "unknown table" | "unknown column" | "denied" | "write" | "charset" | "other";

export const READ_ONLY_ADVICE = "This tool only reads. Send one SELECT, WITH or EXPLAIN statement.";

const ADVICE: Partial<Record<Fault, string>> = {
  write: READ_ONLY_ADVICE,
  charset:
    "The column's character set may lack a character of the text. Compare CONVERT(column USING utf8mb4) instead.",
  denied: "describe-database shows the tables and columns that this account can read. Name only those.",
};

/** The database turned a statement down, and the connection is still good. */
export class StatementError extends ToolError {
  constructor(
    message: string,
    readonly fault: Fault,
    /** The unknown table or column, as the database names it. */
    readonly subject = "",
  ) {
    super(message, { advice: ADVICE[fault] });
  }
}

export class ConnectionLostError extends UpstreamError {
  constructor(engine: string, explanation: string) {
    super(`The connection to ${engine} was lost: ${explanation}`, {
      advice: "Try again. The next call connects afresh.",
    });
  }
}

export const tooPowerful = (powers: string[], readerSql = "") =>
  new SettingsError(
    `The account in INTERNAL_DB_URL is refused, because it ${powers.join(", and ")}. ` +
      "A read-only transaction cannot contain such an account.",
    {
      advice:
        `Have an administrator create a reader, and put that in INTERNAL_DB_URL:\n${readerSql}\n` +
        "For local development only, INTERNAL_DB_ALLOW_PRIVILEGED=true accepts this account.",
    },
  );

export const tooLarge = () =>
  new ToolError(`A row is larger than the limit of ${REPLY_LIMIT / 2 ** 20} MB.`, {
    advice: "Leave out the large column, or select its length or a substring.",
  });

export class CatalogTooLargeError extends ToolError {
  constructor() {
    super(`The list of tables or columns is larger than the limit of ${CATALOG_LIMIT / 2 ** 20} MB.`, {
      advice: "Query the engine's catalog for a part of it, or grant the account fewer tables.",
    });
  }
}

export const wrongParameterCount = (wanted: number, given: number) =>
  new ToolError(`The statement takes ${wanted} parameter(s), but params has ${given}.`, {
    advice: "Give one value for each ? placeholder.",
  });
