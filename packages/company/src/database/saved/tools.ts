import {
  type Caller,
  type CallContext,
  defineTool,
  fillCaller,
  type Finding,
  ToolError,
  type z,
} from "@kumiki/core/toolset";
import type { Database, DryRun } from "../database.js";
import type { Location } from "../location.js";
import { rowLimit } from "../query-database.js";
import type { SavedStatement } from "../read.js";
import { ALL_ROWS } from "../rows.js";
import { type QueryFile, readQueries } from "./folder.js";
import { type Parameter, readValue } from "./parameter.js";
import { bind } from "./placeholders.js";

function callersValue(parameter: Parameter, template: string, caller: Caller): unknown {
  const value = readValue(fillCaller(template, caller), parameter);
  if (value !== undefined) return value;
  throw new ToolError(
    `This query cannot run for ${caller.name}, whose ${template} is not of the type that it needs.`,
  );
}

/** The tools for the .sql files in a folder, and their part of `doctor`. */
export async function savedQueries(
  folder: string,
  engine: Location["engine"],
  reserved: string[],
  open: () => Promise<Database>,
) {
  const { queries, problems } = await readQueries(folder, engine, reserved);

  function statementOf(
    { file, sql, parameters }: QueryFile,
    valueOf: (parameter: Parameter) => unknown,
  ): SavedStatement {
    const given = new Map(
      parameters.map((parameter) => [parameter.name, { parameter, value: valueOf(parameter) ?? null }]),
    );
    return { file, bind: (syntax) => bind(sql, syntax, given) };
  }

  function toolOf(query: QueryFile) {
    const { tool, title, description, parameters } = query;
    const shown = parameters.filter(({ fromCaller }) => !fromCaller);
    // A query's own :limit takes the place of the tool's.
    const hasOwnLimit = shown.some(({ name }) => name === "limit");
    const input: Record<string, z.ZodType> = Object.fromEntries(
      shown.map(({ name, schema }) => [name, schema]),
    );
    if (!hasOwnLimit) input.limit = rowLimit;

    function request(args: Record<string, unknown>, { caller }: CallContext) {
      const statement = statementOf(query, (parameter) =>
        parameter.fromCaller ? callersValue(parameter, parameter.fromCaller, caller) : args[parameter.name],
      );
      return [statement, hasOwnLimit ? ALL_ROWS : (args.limit as number | undefined)] as const;
    }

    return defineTool({
      name: tool,
      title,
      description: [
        tool !== title && `${title}:`,
        description || "Run this saved query on the company's database.",
      ]
        .filter(Boolean)
        .join(" "),
      effect: "read",
      input,
      run: async (args, context) => (await open()).read(...request(args, context), context),
      async *rows(args, context) {
        yield* (await open()).stream(...request(args, context), context);
      },
    });
  }

  async function check(dryRun: DryRun): Promise<Finding[]> {
    const findings = problems.map((message): Finding => ({ level: "fail", message }));
    if (queries.length + problems.length === 0)
      findings.push({ level: "warn", message: `${folder} has no .sql file.` });
    for (const query of queries) {
      const { file, tool, title, description, parameters } = query;
      const problem = await dryRun(statementOf(query, () => null));
      const names = parameters.map(({ name, fromCaller }) => (fromCaller ? `${name} = ${fromCaller}` : name));
      const advice = [
        !description && " Begin the file with a comment that tells the model what it is for.",
        tool !== title && " To choose the tool's name, name the file with ASCII letters, digits, _ and -.",
      ].filter(Boolean);
      findings.push(
        problem
          ? { level: "fail", message: problem }
          : {
              level: advice.length > 0 ? "warn" : "ok",
              message: `${file} is ready as ${tool}(${names.join(", ")}).${advice.join("")}`,
            },
      );
    }
    return findings;
  }

  return { tools: queries.map(toolOf), problems, check };
}

export type SavedQueries = Awaited<ReturnType<typeof savedQueries>>;
