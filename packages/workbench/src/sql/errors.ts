import { nearest } from "@kumiki/core/internal";
import { messageOf, ToolError } from "@kumiki/core/subprocess";
import { ONLY_READS, refusal } from "./guard.js";
import { isWord, listNames, quoteName } from "./names.js";
import type { Query, QueryTable } from "./query.js";

const LONGEST_MESSAGE = 700;
/** Dates and long ids are strings in params, and DuckDB does not convert those in an array. It finds the column's type. */
const ARRAY_MISMATCH =
  /'contains\(T\[\], T\)[^]*'([^']+)', which is incompatible|values of type (.+) and VARCHAR in IN[^]*ANY ?\([$?]/;

export const missingTableIn = (error: unknown): string | undefined =>
  /^Catalog Error: Table with name "?(.+?)"? does not exist/.exec(
    messageOf(error).replace(/^Failed[^:]*: /, ""),
  )?.[1];

export function noSuchTable(name: string, tables: Pick<QueryTable, "name">[]): ToolError {
  const names = tables.map((table) => table.name);
  const yours = listNames([...new Set([...nearest(name, names), ...names])]);
  return new ToolError(
    `You have no table named ${name}. ${yours ? `Yours are: ${yours}.` : "You have none."}`,
    {
      advice: "Make one by adding saveAs to a call that reads rows. Tables expire after a day.",
    },
  );
}

const asWritten = (name: string) => (isWord(name) ? name : quoteName(name));

function describeTables(tables: QueryTable[], wanted = ""): string {
  const described = tables.slice(0, 6).map(({ name, columns }) => {
    const likely = nearest(
      wanted,
      columns.map((column) => column.name),
    );
    const sorted = columns.toSorted(
      (a, b) => Number(likely.includes(b.name)) - Number(likely.includes(a.name)),
    );
    const typed = (wanted ? sorted : columns).map((column) => `${asWritten(column.name)} ${column.type}`);
    return `${name}(${listNames(typed, 1500 / Math.min(6, tables.length))})`;
  });
  return described.length > 0 ? `The columns are: ${described.join("; ")}.` : "";
}

function adviceFor(message: string, used: QueryTable[]): string {
  if (message.startsWith("Parser Error"))
    return 'The dialect is DuckDB\'s. Put a name that is a keyword or has spaces in double quotes, as in "order".';
  if (message.startsWith("Out of Memory"))
    return "Filter or aggregate the rows before joining or sorting them.";
  if (/Overflow in .*DECIMAL/.test(message)) return "Cast one side to a wider type, such as DECIMAL(38,2).";
  if (message.includes("Division by zero")) return "Divide by nullif(x, 0).";
  if (/^Conversion Error.*\[\][^]* IN \((?:\?|\$\d+)\)/i.test(message))
    return "For an array, write IN $1 without parentheses.";
  if (message.startsWith("Conversion Error"))
    return `try_cast gives NULL for a value that does not convert, and a sum then leaves it out, so count those. ${describeTables(used)}`;
  if (/UNNEST requires|UNNEST\(\) can only/.test(message))
    return "Cast a JSON array first, as in unnest(labels::JSON[]) AS t(label), and read label->>'name'.";
  const compared = ARRAY_MISMATCH.exec(message)?.slice(1).find(Boolean);
  if (compared) return `Cast the array to the column's type, as in IN $1::${compared}[].`;
  const wanted = /column (?:named )?"(.+?)"/i.exec(message)?.[1];
  const empty = used.filter(({ rowCount }) => rowCount === 0).map(({ name }) => name);
  const why =
    wanted && empty.length > 0 ? `There are no rows in ${listNames(empty)} to learn columns from. ` : "";
  return why + describeTables(used, wanted);
}

/** DuckDB's own explanation, without the server's paths, and with what the model needs to correct its SQL. */
export function explainSqlError(error: unknown, query: Query, used: QueryTable[]): unknown {
  if (error instanceof ToolError) return error;
  const message = messageOf(error).replace(/^Failed to [a-z ]+: (?=[\w ]+ Error)/, "");
  if (!/^[\w ]+ Error: |^Failed to (?:bind|extract)/.test(message)) return error;
  const missing = missingTableIn(error);
  if (missing) return noSuchTable(missing, query.tables);
  if (/^Permission Error|^Catalog Error.* extension|^Missing Extension/s.test(message))
    return refusal(`Files, the network and extensions cannot be used. ${ONLY_READS}`);
  // The server explains these, such as a full disk.
  if (message.startsWith("IO Error"))
    return new Error(message.replaceAll(query.root, "").replaceAll(process.cwd(), ""));
  const explanation = message
    .replace(/\n(?:\tCandidate functions|Possible solutions|Stack Trace):[^]*?(?=\nLINE|$)/, "")
    .replaceAll(process.cwd(), "")
    .replaceAll(/\n+/g, "\n");
  return new ToolError(explanation.slice(0, LONGEST_MESSAGE).toWellFormed(), {
    advice: adviceFor(message, used),
  });
}
