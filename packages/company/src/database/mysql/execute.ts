import { type Column, messageOf, ToolError } from "@kumiki/core/toolset";
import mysql, { type FieldPacket, type Query as Running } from "mysql2";
import type { Query } from "../engine.js";
import { wrongParameterCount } from "../errors.js";
import { serverWarning, type Sink } from "../server/session.js";
import { codeOf, type Syntax, tokenize, topLevel, withoutEnding } from "../statement/tokens.js";
import type { Client } from "./connection.js";
import type { Settings } from "./settings.js";
import { castFor, type Decode, decoderOf, toParameter, typedColumn } from "./values.js";

interface Prepared {
  parameters: unknown[];
  columns: FieldPacket[];
  execute: (values: unknown[]) => Running;
}

/** The warnings that GROUP_CONCAT, a long value, or a recursive CTE or LIMIT ROWS EXAMINED stopped at a limit. */
const FELL_SHORT = new Set([1260, 1301, 1931]);

/**
 * Runs a statement, and resolves with whether it left warnings in the session. It is always prepared, because that
 * refuses a second statement, and because text rows would round a FLOAT to six digits.
 */
export async function execute(
  client: Client,
  { syntax, zone, utcOffset }: Settings,
  query: Query,
  sink: Sink,
): Promise<boolean> {
  const { connection, call } = client;
  const prepare = (sql: string) => call<Prepared>((done) => connection.prepare(sql, done));
  let statement = await prepare(query.sql);
  const { parameters, columns } = statement;
  if (parameters.length !== query.params.length)
    throw wrongParameterCount(parameters.length, query.params.length);
  if (query.prepareOnly) return client.mayHaveWarned();
  // Some warnings come while a statement is prepared, and running it clears them.
  const warnings = await warningsOf(client);

  const wrapped = columns.some(isComputedBit) ? withBitsAsNumbers(query, syntax, columns) : undefined;
  if (wrapped) {
    statement = await prepare(wrapped).catch((error: unknown) => {
      throw new ToolError(`A computed BIT value cannot be read exactly: ${messageOf(error)}`, {
        advice: "If the query has no other fault, add + 0 to that value.",
      });
    });
  }

  let decoders: Decode[] = [];
  const decodeRow = (row: unknown[]) => decoders.map((decode, index) => decode(row[index]));
  // A prepared statement takes its options from the connection. connection.execute() would prepare it again.
  connection.config.typeCast = castFor(columns);
  await call((done) =>
    statement
      .execute(query.params.map(toParameter))
      .on("fields", (fields: FieldPacket[] = []) => {
        const described = fields.map((field, at): [Column, Decode] => {
          // A union forgets ZEROFILL, so the query's own columns say how wide each is.
          const declared = (wrapped && columns[at]) || field;
          const decode = decoderOf(field, declared);
          return sink.typed ? typedColumn(declared, decode, utcOffset) : [{ name: declared.name }, decode];
        });
        decoders = described.map(([, decode]) => decode);
        const lacksZone = !utcOffset && fields.some(({ columnType }) => columnType === mysql.Types.TIMESTAMP);
        const notes = lacksZone
          ? [`TIMESTAMP columns hold the time in the database's zone, which is ${zone}.`]
          : [];
        sink.begin(
          described.map(([column]) => column),
          notes,
        );
      })
      .on("result", (row: unknown) => {
        if (Array.isArray(row)) sink.add(row, decodeRow);
      })
      .on("error", done)
      .on("end", () => done(null)),
  );
  sink.end();

  warnings.push(...(await warningsOf(client)));
  const serious = warnings.filter(({ level }) => level !== "Note");
  const fellShort = serious.filter(({ code }) => FELL_SHORT.has(code));
  const messages = new Set([...fellShort.slice(0, 1), ...serious].map(({ message }) => message));
  if (messages.size > 0) sink.warn(serverWarning([...messages], fellShort.length > 0));
  return warnings.length > 0;
}

async function warningsOf({ mayHaveWarned, command }: Client) {
  const rows = mayHaveWarned() ? await command("SHOW WARNINGS LIMIT 1024") : [];
  return rows.map(([level, code, message]) => ({ level, code: Number(code), message: message ?? "" }));
}

/** Only a stored column belongs to a schema. */
const isComputedBit = ({ columnType, schema }: FieldPacket) => columnType === mysql.Types.BIT && !schema;

/**
 * Depending on its plan, the server sends a computed BIT either as bits or as decimal digits, and does not say
 * which: the byte 0x31 could be 49 or 1. This selects a query's own rows with each BIT as a number.
 */
function withBitsAsNumbers({ sql, limit }: Query, syntax: Syntax, columns: FieldPacket[]): string {
  const tokens = tokenize(sql, syntax);
  const names = columns.map((_, index) => `c${index}`);
  const cells = columns.map(({ columnType }, at) =>
    columnType === mysql.Types.BIT ? `CAST(c${at} AS UNSIGNED)` : `c${at}`,
  );
  // Without a LIMIT, the server would drop the query's ORDER BY.
  const outer = topLevel(codeOf(tokens));
  const limited = outer.some(({ text }) => /^(?:LIMIT|FETCH)$/i.test(text));
  const rows = `${withoutEnding(sql, tokens)}${limited ? "" : ` LIMIT ${limit + 1}`}`;
  // MariaDB can also store those digits as bits, so a first branch without rows makes the column a DECIMAL.
  const types = columns.map(({ columnType }) =>
    columnType === mysql.Types.BIT ? "CAST(0 AS DECIMAL(20))" : "NULL",
  );
  // It allows no WITH inside a branch, so the query's own goes before both.
  const start =
    outer.find(({ text }, at) => /^SELECT$/i.test(text) && outer[at - 1]?.text === ")")?.start ?? 0;
  const empty = `SELECT ${types.join()} FROM DUAL WHERE 0`;
  const typed = `${rows.slice(0, start)} ${empty} UNION ALL (${rows.slice(start)})`;
  return `WITH kumiki_rows (${names.join()}) AS (${typed}) SELECT ${cells.join()} FROM kumiki_rows`;
}
