// The limits of docs/workbench.md, from just below and just past.
import { times } from "../../lib/sample-calls.js";
import type { Client } from "../clients.js";
import { inTurn, MB, type Trial } from "../trials.js";
import { callsOf } from "./calls.js";

const COMPLETE = /"complete":true/;
const DRAWN = /"file":"file_/;
export const ENDLESS = "SELECT count(*) FROM range(1e15::BIGINT) t(i) WHERE hash(i) = 0";

const columns = (count: number) => times(count, (index) => `${index} AS c${index}`).join();

export function queryTrials(client: Client): Trial[] {
  const { query, discard } = callsOf(client);
  const padded = (length: number) => query("SELECT 1 AS one --".padEnd(length, "a"));
  return [
    ["SQL of 100,000 characters", padded(100_000), /"one"/],
    ["SQL of 100,001 characters", padded(100_001), /limit of 100000/],
    [
      "SQL of 30,000 levels",
      query(`SELECT ${"(".repeat(30_000)}1${")".repeat(30_000)}`),
      /depth|exhausted|deep/i,
    ],
    ...["(--\n", "read_csv/**/"].map((piece): Trial => [
      `SQL that repeats ${JSON.stringify(piece)}`,
      query(`SELECT '${piece.repeat(99_000 / piece.length)}' = '' AS same`),
      /"same"|not allowed/,
    ]),
    ["a name of 64 characters", query("SELECT 1", "表".repeat(64)), COMPLETE],
    ["a name of 65 characters", query("SELECT 1", "表".repeat(65)), /up to 64/],
    ["endless rows", query("FROM range(1e15::BIGINT)"), /"truncated":true/],
    ["5,000 columns", query(`SELECT ${columns(5000)}`), /column/i],
    ["a cell of 100 MB", query(`SELECT repeat('a', ${100 * MB})`), /\[cut\]|MB/],
    ["a cell of 3 GB", query(`SELECT repeat('a', ${3000 * MB})`), /memory/i],
    ["a list of a billion items", query("SELECT range(1000000000)"), /memory/i],
    [
      "a table of 10,000,000 rows",
      inTurn(discard("表".repeat(64)), query("FROM range(10000000)", "all_rows")),
      COMPLETE,
    ],
    ["one more row", query("SELECT 1", "one_more"), /quota of 10,000,000 rows/],
    [
      "an endless table",
      inTurn(discard("all_rows"), query("FROM range(1e15::BIGINT)", "endless")),
      /not fit in your quota/,
    ],
  ];
}

export function loadTrials(client: Client): Trial[] {
  const { load, query, discard } = callsOf(client);
  const countColumns = query("SELECT count(*), bool_or(column_name = 'other_fields') FROM (DESCRIBE loaded)");
  return [
    ["1,000 fields", inTurn(load("wide", 1000), countColumns), /\[1000,false\]/],
    ["1,001 fields", inTurn(load("wide", 1001), countColumns), /\[1001,true\]/],
    ["a new field in each of 5,000 rows", inTurn(load("new-fields", 5000), countColumns), /\[1001,true\]/],
    ["objects of 5 levels", load("deep", 5), /"a_a_a_a_a":"BIGINT"/],
    ["objects of 200 levels", load("deep", 200), /"a_a_a_a_a(_a)?":"JSON"/],
    [
      "a field of 31 MB",
      inTurn(load("cell", 31), query("SELECT length(text) FROM loaded")),
      RegExp(`\\[${31 * MB}\\]`),
    ],
    ["a field of 33 MB", load("cell", 33), /limit of 32 MB/],
    ["pages that loop", inTurn(discard("loaded"), load("looping")), /"rowCount":300,"complete":false/],
    ["a page that repeats", load("repeating"), /"rowCount":100,"complete":false/],
    ["a total of 2^53", load("false-total"), /"rowCount":100,"complete":false/],
  ];
}

export function handOverTrials(client: Client): Trial[] {
  const { exporting, chart } = callsOf(client);
  const categories = (type: string, count: number) =>
    chart(type, `SELECT 'a' || i, i + 1 FROM range(${count}) t(i)`);
  const points = (count: number) => chart("line", `SELECT i, i % 7 FROM range(${count}) t(i)`);
  return [
    ["a cell of 32,767 characters", exporting("SELECT repeat('あ', 32767)"), /"rowCount":1/],
    ["a cell of 32,768 characters", exporting("SELECT repeat('あ', 32768)"), /holds 32767/],
    ["10 series", chart("bar", `SELECT 'a', ${columns(10)}`), DRAWN],
    ["11 series", chart("bar", `SELECT 'a', ${columns(11)}`), /at most 10/],
    ["20,000 points", points(20_000), DRAWN],
    ["20,001 points", points(20_001), /20,?000/],
    ["endless points", points(1e15), /20,?000/],
    ["100 bars", categories("bar", 100), DRAWN],
    ["101 bars", categories("bar", 101), /can label 100/],
    ["50 slices", categories("pie", 50), DRAWN],
    ["51 slices", categories("pie", 51), /can label 50/],
    ["a label of 200 characters", chart("bar", "SELECT repeat('あ', 200), 1"), DRAWN],
    ["a label of 201 characters", chart("bar", "SELECT repeat('あ', 201), 1"), /over 200 characters/],
  ];
}

/** For a server with a quota of 20,000 rows and 8 MB. */
export function quotaTrials(client: Client): Trial[] {
  const { load, query, exporting, discard } = callsOf(client);
  const noise = "SELECT md5(i::VARCHAR) || repeat(md5((-i)::VARCHAR), 20) FROM range(300000) t(i)";
  return [
    ["endless pages", load("endless"), /"rowCount":20000,"complete":false.*quota/],
    ["a table past the quota", query("SELECT 1", "one_more"), /not fit in your quota/],
    [
      "endless pages of long text",
      inTurn(discard("loaded"), load("endless-text")),
      /"complete":false.*quota/,
    ],
    ["a CSV past the quota", inTurn(discard("loaded"), exporting(noise, "a.csv")), /quota/],
    ["a workbook past the quota", exporting(noise), /quota/],
    ["a file of 7 MB", load("attachment", 7, null), /"file":"file_/],
    ["2 MB more", load("attachment", 2, null), /quota/],
  ];
}

/** For a server whose calls end after a few seconds. */
export function deadlineTrials(client: Client): Trial[] {
  const { load, query, exporting, chart } = callsOf(client);
  const late = /timed out/;
  const together = async () => {
    const outcomes = await Promise.all(
      [query(ENDLESS), query(ENDLESS, "a"), exporting(ENDLESS), chart("bar", ENDLESS)].map((run) => run()),
    );
    return outcomes.find(({ text }) => !late.test(text)) ?? { text: "All timed out" };
  };
  return [
    ["an endless query, table, export and chart", together, late],
    ["endless empty pages", load("endless-empty"), /"complete":false|timed out/],
  ];
}

/** These take too long for a short run. */
export function slowTrials(client: Client): Trial[] {
  const { query, exporting, discard, load } = callsOf(client);
  const sorted = (count: number, length: number) =>
    query(`SELECT max(n) FROM (
      SELECT row_number() OVER (ORDER BY repeat(md5(i::VARCHAR), ${length / 32})) n FROM range(${count}) t(i))`);
  const fill = times(1000, () => load("attachment", 0.001, null));
  return [
    ["200,000 fields", load("wide", 200_000), COMPLETE],
    ["a sort of 1 GB", sorted(1_000_000, 1024), /\[1000000\]/],
    ["a sort of 10 GB", sorted(1_000_000, 9600), /memory|temporary/i],
    ["a sheet of 1,048,576 rows", exporting("FROM range(1048576)"), /"rowCount":1048576.*sheets/],
    [
      "endless pages up to 10,000,000 rows",
      inTurn(discard("loaded"), query("FROM range(9900000)", "most"), load("endless")),
      /"rowCount":100000,"complete":false.*quota/,
    ],
    [
      "1,001 tables and files",
      inTurn(discard("most"), ...fill),
      /"file":"file_[^]*limit of 1000 tables and files/,
    ],
  ];
}
