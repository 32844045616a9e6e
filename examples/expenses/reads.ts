import { defineTool, z } from "@kumiki/core/toolset";
import { type Expense, expense, type Store } from "./store.js";

export const listExpenses = (store: Store) =>
  defineTool({
    name: "list-expenses",
    description: "List your own expenses between two dates.",
    effect: "read",
    input: z
      .object({ from: z.iso.date().describe("The first day"), to: z.iso.date().describe("The last day") })
      .refine(({ from, to }) => from <= to, "from must not be after to"),
    output: z.object({ expenses: z.array(expense) }),
    run: ({ from, to }, context) => ({
      expenses: [...store.of(context).values()].filter(({ date }) => from <= date && date <= to),
    }),
  });

export const totalExpenses = defineTool({
  name: "total-expenses",
  description: "Add up your own expenses for a year.",
  effect: "read",
  input: { year: z.int().describe("Such as 2027") },
  async run({ year }, { tools }) {
    const period = { from: `${year}-01-01`, to: `${year}-12-31` };
    const { expenses } = await tools.call<{ expenses: Expense[] }>("list-expenses", period);
    return { yen: expenses.reduce((sum, { yen }) => sum + yen, 0) };
  },
});
