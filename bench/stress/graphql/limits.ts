// The limits of docs/graphql.md, and the costliest documents and replies that are within them.
import { type Arguments, times } from "../../lib/sample-calls.js";
import type { Client } from "../clients.js";
import { inTurn, type Trial } from "../trials.js";

const ANSWERED = /"data":\{"me"/;
/** A document that is within the stated limits may still be refused, so long as the cause is named. */
const ANSWERED_OR_REFUSED = /"data":|Nothing was sent/;

const repeat = (count: number, make: (index: number) => string) => times(count, make).join(" ");
const levels = (depth: number) => `{ me ${"{ boss ".repeat(depth - 2)}{ id }${"}".repeat(depth - 1)}`;
const chain = (length: number, body: (next: string) => string) =>
  `${repeat(length, (index) => `fragment F${index} on Employee { ${body(`...F${index + 1}`)} }`)} fragment F${length} on Employee { id }`;

export function queryTrials({ call }: Client): Trial[] {
  const asking = (query: string, more?: Arguments) => () => call("query-graphql", { query, ...more });
  const filtering = (filter: unknown, type = "Filter", argument = "filter") =>
    asking(`query ($f: ${type}) { employees(${argument}: $f) { totalCount } }`, { variables: { f: filter } });
  const doubling = chain(40, (next) => `a: boss { ${next} } b: boss { ${next} }`);
  return [
    ["50 levels", asking(levels(50)), ANSWERED],
    ["51 levels", asking(levels(51)), /more than 50 levels/],
    ["4,900 levels", asking(levels(4900)), /more than 50 levels/],
    [
      "a type of 7,000 levels",
      asking(`query ($a: ${"[".repeat(7000)}Int${"]".repeat(7000)}) { me { id } }`),
      /more than 50 levels/,
    ],
    [
      "a type of 2,000 levels",
      asking(`query ($a: ${"[".repeat(2000)}Int${"]".repeat(2000)}) { me { id } }`),
      /more than 50 levels/,
    ],
    ["15,000 tokens", asking(`{ me { ${"id ".repeat(14_995)}} }`), ANSWERED],
    ["15,001 tokens", asking(`{ me { ${"id ".repeat(14_996)}} }`), /15000 tokens/],
    ["14,000 fields at level 50", asking(levels(50).replace("id", "id ".repeat(14_000))), ANSWERED],
    [
      "4,900 aliases of a masked field",
      asking(`query Aliases4900 { me { ${repeat(4900, (index) => `a${index}: password`)} } }`),
      /"a0":"\[masked/,
    ],
    [
      "2,400 aliases of a paged list",
      asking(`{ me { ${repeat(2400, (index) => `a${index}: reports { totalCount }`)} } }`),
      ANSWERED,
    ],
    ["fragments that double 40 times", asking(`{ me { ...F0 } } ${doubling}`), ANSWERED_OR_REFUSED],
    [
      "the same, saved",
      asking(`{ me { ...F0 } } ${doubling}`, { saveAs: "a" }),
      /"rowCount":1|Nothing was sent/,
    ],
    [
      "a chain of 1,800 fragments",
      asking(`{ me { ...F0 } } ${chain(1800, (next) => next)}`),
      ANSWERED_OR_REFUSED,
    ],
    [
      "1,300 levels through fragments",
      asking(`{ me { ...F0 } } ${chain(1300, (next) => `boss { ${next} }`)}`, { saveAs: "a" }),
      /more than 50 levels/,
    ],
    [
      "fragments in a circle",
      asking("{ me { ...A } } fragment A on Employee { boss { ...A } }"),
      /within itself/,
    ],
    [
      "3,000 unused variables",
      asking(`query (${repeat(3000, (index) => `$a${index}: Int`)}) { me { id } }`),
      /never used/,
    ],
    ["a misspelt name of 900 KB", asking(`{ me { ${"a".repeat(900_000)} } }`), /Nothing was sent/],
    [
      "900 KB of line ends",
      asking(`${"\n".repeat(450_000)}{ me { ${"none ".repeat(1000)}} }`),
      /Nothing was sent/,
    ],
    ["a filter of 50,000 parts", filtering({ or: times(50_000, () => ({ name: "a" })) }), ANSWERED],
    [
      "a filter of 900 KB of words",
      filtering("min_max_boss_a ".repeat(60_000), "JSON", "where"),
      ANSWERED_OR_REFUSED,
    ],
    [
      "a denied field among them",
      filtering({ or: [...times(50_000, () => ({})), { salary_gte: 1 }] }),
      /denied/,
    ],
    [
      "a search of 900 KB",
      () => call("describe-graphql", { search: "社員 boss ".repeat(70_000) }),
      /500 characters/,
    ],
  ];
}

export function replyTrials({ call }: Client, rowsMb: number): Trial[] {
  const asking = (name: string, selection: string, saveAs?: string) => () =>
    call("query-graphql", { query: `query ${name} { ${selection} }`, saveAs });
  const list = "employees { nodes { id name password } }";
  return [
    ["one value of 31 MB", asking("Cell31", "me { name }"), /"name":"aaa/],
    [`${rowsMb} MB of rows`, asking(`Rows${rowsMb}`, list), /佐藤/],
    ["a reply of 33 MB", asking("Cell33", "me { name }"), /limit of 32 MB/],
    ["500,000 errors", asking("Errors500000", "me { id }"), /first 10 of 500000 errors/],
    ["a reply of 250 levels", asking("Levels250", "me { data }"), ANSWERED],
    ["a reply of a million levels", asking("Levels1000000", "me { data }"), /limit of 256 levels/],
    ["three pages", asking("Pages", list, "pages"), /"rowCount":60,"complete":true/],
    ["pages that loop", asking("Looping", list, "looping"), /"rowCount":60,"complete":false/],
    ["endless pages", asking("Endless", list, "endless"), /"complete":false.*quota/],
  ];
}

/** `prefix` is that of an instance whose schema has the type `T1`. */
export const describing = ({ call }: Client, prefix: string): Trial[1] =>
  inTurn(
    () => call(`${prefix}_describe-graphql`, { name: "T1" }),
    () => call(`${prefix}_describe-graphql`, { search: "field7" }),
  );
