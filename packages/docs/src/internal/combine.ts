import { ellipsize } from "@kumiki/core/internal";
import { messageOf, RESULT_BUDGET, sizeOf, takeFitting, ToolError } from "@kumiki/core/toolset";
import { type Answer, type Result, UnknownScope } from "./source.js";

const SHORTEST_SUMMARY = 120;
const LONGEST_FAILURE = 2000;
const ROOM_FOR_A_NOTE = 150;

export const explain = (error: unknown) =>
  [ellipsize(messageOf(error), LONGEST_FAILURE), error instanceof ToolError && error.advice]
    .filter(Boolean)
    .join("\n");

/** Sources score in different ways, so their results take turns. */
const interleave = (lists: Result[][]): Result[] =>
  lists
    .flatMap((list) => list.map((result, rank) => ({ result, rank })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ result }) => result);

/** Summaries get shorter before any result is dropped. */
function fit(results: Result[], budget: number): Result[] {
  if (sizeOf(results) <= budget) return results;
  const spare = budget - sizeOf(results.map((result) => ({ ...result, summary: "" })));
  const share = Math.max(SHORTEST_SUMMARY, Math.floor(spare / results.length));
  const shortened = results.map((result) => ({ ...result, summary: ellipsize(result.summary, share) }));
  return takeFitting(shortened, budget);
}

/** One answer from those of every source. A source that failed is named, and it is an error if all did. */
export function combine(outcomes: PromiseSettledResult<Answer>[], limit: number): Answer {
  const answers = outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? [outcome.value] : []));
  const errors = outcomes.flatMap((outcome): unknown[] =>
    outcome.status === "rejected" ? [outcome.reason] : [],
  );
  if (answers.length === 0)
    throw errors.length === 1 ? errors[0] : new ToolError(errors.map(explain).join("\n"));

  const answer = answers.reduce((all, one) => ({ ...all, ...one }));
  const failures = errors.filter((error) => !(error instanceof UnknownScope));
  const notes = [
    ...errors.filter((error) => !failures.includes(error)).map(messageOf),
    ...failures.map((error) => `One source failed, so its documents were not searched. ${explain(error)}`),
    ...answers.flatMap((one) => one.notes ?? []),
  ];
  const found = interleave(answers.map((one) => one.results));
  const budget = RESULT_BUDGET - ROOM_FOR_A_NOTE - sizeOf({ ...answer, results: [], notes });
  const results = fit(found.slice(0, limit), budget);
  if (results.length < found.length) {
    const remedy = results.length === limit ? "Raise limit" : "Narrow the query";
    notes.push(`Showing ${results.length} of ${found.length} results. ${remedy} for the rest.`);
  }
  return {
    ...answer,
    results,
    notFound: answers.every((one) => one.notFound ?? one.results.length === 0) || undefined,
    ...(failures.length > 0 && { incomplete: true }),
    ...(notes.length > 0 && { notes }),
  };
}
