import type { Inspect } from "../engine.js";
import { createWalker, refusal } from "../server/inspection.js";
import { assertReads, hiddenText } from "../statement/guard.js";
import { codeOf, type Token, tokenize } from "../statement/tokens.js";
import { type Definition, definitionsOf, type Lookup } from "./definitions.js";
import { literalArguments, type Reference, referencesIn } from "./references.js";
import { syntax } from "./syntax.js";

/** The volatile built-in functions that only read. Any other, including one from a later version, is refused. */
const ONLY_READS = new RegExp(
  `^(?:${[
    "random(?:_normal)?|setseed|array_(?:sample|shuffle)|gen_random_uuid|uuidv[47]",
    "clock_timestamp|timeofday|pg_sleep(?:_for|_until)?|current_query|currval|lastval|lo_get",
    "pg_\\w+_size|pg_partition_(?:tree|ancestors)|pg_sequence_last_value|pg_get_sequence_data",
    "pg_is_in_recovery|pg_is_wal_replay_paused|pg_(?:current|last)_wal_\\w*lsn|pg_last_xact_replay_timestamp",
    "pg_blocking_pids|pg_lock_status|pg_stat_get_\\w+|pg_control_\\w+|pg_\\w*collation_actual_version",
    "pg_xact_(?:status|commit_timestamp)|txid_status|pg_last_committed_xact|pg_jit_available",
  ].join("|")})$`,
);
/** These are not volatile, but read views whose names are in strings. */
const READS_BY_NAME = /^(?:table|schema|database)_to_xml/;

/** Every caller's session belongs to the same account, which may see the text of its own queries. */
const SHOWS_OTHERS_SQL = /^pg_stat_(?:(?:get_(?:backend_)?)?activity|statements|monitor)$/;

/** In a function's body, these statements would take effect in spite of the read-only transaction. */
const COMMANDS =
  /^(?:SET|RESET|LOCK|COPY|DO|LOAD|EXPLAIN|PREPARE|DISCARD|ANALY[SZ]E|REINDEX|CLUSTER|CHECKPOINT)$/i;
const BEFORE_COMMAND = /^(?:;|BEGIN|THEN|ELSE|LOOP)$/i;

/** A reference, with the way by which the statement gets to it. */
interface Step {
  reference: Reference;
  lookup: Lookup;
  /** The views and functions that it is inside, outermost first. */
  path: string[];
}

/**
 * PostgreSQL lets any account change its own settings, take advisory locks and end its own other sessions, and an
 * extension can do more. So this follows a statement through every view and function that it uses, and lets it
 * run only if the catalog shows that none has such an effect. On the way it finds the tables with row security.
 */
export function createInspector(trusted: string[]): Inspect {
  const walk = createWalker<Step, Definition>();
  const isTrusted = ({ kind, name }: Definition) => kind !== "built-in" && trusted.includes(name);

  return async (tokens, select, _syntax, identity) => {
    const found = await walk(stepsIn(codeOf(tokens), [], null, null), {
      // What a name stands for, and whether row security applies, depend on the role that asks.
      keyOf: ({ lookup: { kind, role, schema, name } }) =>
        `${identity?.role ?? ""}\0${kind}\0${role}\0${schema ?? "\0"}\0${name}`,
      async lookUp(steps) {
        const watcher = identity && steps.find(({ lookup }) => SHOWS_OTHERS_SQL.test(lookup.name));
        if (watcher) throw refusal(watcher.path, `${watcher.lookup.name} would show other callers' queries`);
        return definitionsOf(
          steps.map(({ lookup }) => lookup),
          select,
        );
      },
      follow(step, definition, isNew) {
        // What crosstab runs depends on each call's arguments, so it cannot be trusted as a whole.
        if (isCrosstab(definition)) return stepsInCrosstab(step, definition);
        return isNew && !isTrusted(definition) ? follow(step, definition) : [];
      },
    });
    return rowSecurityNotes(found);
  };
}

const stepsIn = (code: Token[], path: string[], schema: Lookup["schema"], role: Lookup["role"]): Step[] =>
  referencesIn(code).map((reference) => ({
    reference,
    lookup: { name: reference.name, kind: reference.kind, schema: reference.qualifier ?? schema, role },
    path,
  }));

/** Refuses a definition that has an effect, or else gives what it uses in turn. */
function follow(step: Step, { name, kind, source, mayAct, role }: Definition): Step[] {
  if (kind === "built-in" && (mayAct ? !ONLY_READS.test(name) : READS_BY_NAME.test(name))) {
    throw refusal(step.path, `${name}() can act outside a read-only transaction`);
  }
  // tablefunc declares its random numbers as it would a function with an effect.
  if (kind === "compiled" && mayAct && source !== "normal_rand") {
    throw refusal([...step.path, `${name}()`], "it may act outside a read-only transaction");
  }
  if (kind === "compiled" || source === null) return [];

  const code = codeOf(tokenize(source, syntax));
  const path = [...step.path, kind === "routine" ? `${name}()` : name];
  const reason = hiddenText(code) ?? (kind === "routine" ? commandIn(code) : undefined);
  if (reason) throw refusal(path, reason);
  // A function may have a search path of its own, so its names could be in any schema.
  const steps = stepsIn(code, path, kind === "routine" ? "" : null, role);
  return kind === "view" ? steps.map(withoutDottedCall) : steps;
}

/** The server prints a view's calls with brackets, so `x.f` there is a column or a table. */
const withoutDottedCall = (step: Step): Step =>
  step.lookup.kind === "function or relation"
    ? { ...step, lookup: { ...step.lookup, kind: "relation" } }
    : step;

function commandIn(code: Token[]): string | undefined {
  for (const [at, { text, upper }] of code.entries()) {
    const [before = ";", after = ""] = [code[at - 1]?.text, code[at + 1]?.text];
    if (upper === "EXECUTE") return "it runs SQL from a string";
    if (upper === "UPDATE" && code.slice(at, at + 5).some((token) => /^"?pg_settings/i.test(token.text))) {
      return "it changes a setting";
    }
    if (COMMANDS.test(text) && BEFORE_COMMAND.test(before) && !/^(?:[:=.]|END|ELSE|WHEN)$/i.test(after)) {
      return `it runs ${upper}`;
    }
  }
  return undefined;
}

const isCrosstab = ({ kind, source }: Definition) =>
  kind === "compiled" && (source === "crosstab" || source === "crosstab_hash");

function stepsInCrosstab({ reference, lookup, path }: Step, { name }: Definition): Step[] {
  const label = `${name}()`;
  const queries = path.at(-1) === label ? undefined : literalArguments(reference);
  if (!queries) throw refusal(path, `${label} must be given its SQL in plain strings, and cannot be nested`);
  return queries.flatMap((sql) => {
    const tokens = tokenize(sql, syntax);
    assertReads(tokens, syntax);
    return stepsIn(codeOf(tokens), [...path, label], path.length > 0 ? "" : null, lookup.role);
  });
}

function rowSecurityNotes(definitions: Definition[]): string[] {
  const sentence = (kind: Definition["kind"], effect: string) => {
    const names = [...new Set(definitions.filter((found) => found.kind === kind).map(({ name }) => name))];
    const shown = names.length > 2 ? `${names[0]} and ${names.length - 1} more tables` : names.join(" and ");
    return shown ? [`The row security on ${shown} ${effect}.`] : [];
  };
  return [
    ...sentence("no policy", "hides every row, because no policy lets this account read"),
    ...sentence("row security", "may hide rows from this account"),
  ];
}
