import { groupBy } from "@kumiki/core/internal";
import type { Inspect, Select } from "../engine.js";
import { createWalker, refusal } from "../server/inspection.js";
import { codeOf, nameOf, type Token, tokenize } from "../statement/tokens.js";

interface Definition {
  name: string;
  label: string;
  source: string;
}

const definitionsSql = (marks: string) => `
  SELECT TABLE_NAME AS name, TABLE_NAME AS label, VIEW_DEFINITION AS source FROM information_schema.VIEWS
  WHERE TABLE_NAME IN (${marks}) AND TABLE_SCHEMA <> 'sys' AND VIEW_DEFINITION <> ''
  UNION ALL
  SELECT ROUTINE_NAME, CONCAT(ROUTINE_NAME, '()'), ROUTINE_DEFINITION FROM information_schema.ROUTINES
  WHERE ROUTINE_NAME IN (${marks}) AND ROUTINE_SCHEMA <> 'sys' AND ROUTINE_DEFINITION <> ''`;

/** A stored function may run these, with its definer's rights, in a read-only session. */
const COMMAND = /\bKILL\b|(?:\bSET|@ @) (?:GLOBAL|PERSIST)/i;

interface Step {
  name: string;
  /** The views and routines that it is inside, outermost first. */
  path: string[];
}

/** The names that could be a view's or a routine's. The catalog cannot hold a character beyond U+FFFF. */
const stepsIn = (tokens: Token[], path: string[]): Step[] =>
  tokens
    .map((token) => ({ name: nameOf(token) ?? "", path }))
    .filter(({ name }) => name !== "" && !/[\ud800-\udfff]/.test(name));

/** Checks each view and routine that a statement uses as the statement itself is checked, if the account may see its text. */
export function createInspector(trusted: string[]): Inspect {
  const walk = createWalker<Step, Definition>();

  return async (tokens, select, syntax) => {
    await walk(stepsIn(tokens, []), {
      keyOf: ({ name }) => name,
      lookUp: (steps) =>
        definitionsOf(
          steps.map(({ name }) => name),
          select,
        ),
      follow(step, { name, label, source }, isNew) {
        if (!isNew || trusted.includes(name)) return [];
        const path = [...step.path, label];
        const code = codeOf(tokenize(source, syntax));
        const words = code.map(({ kind, text }) => (kind === "word" || kind === "other" ? text : "-"));
        const reason =
          syntax.objection(code) ??
          (COMMAND.test(words.join(" ")) && "it changes the server or ends a session");
        if (reason) throw refusal(path, reason);
        return stepsIn(code, path);
      },
    });
    return [];
  };
}

async function definitionsOf(names: string[], select: Select): Promise<Definition[][]> {
  const found = await select<Definition>(definitionsSql(names.map(() => "?").join()), ...names, ...names);
  const byName = groupBy(found, ({ name }) => loosely(name));
  return names.map((name) => byName.get(loosely(name)) ?? []);
}

/** A routine's name matches whatever its case and accents. */
const loosely = (name: string) => name.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase();
