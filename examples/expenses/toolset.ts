import { definePrompt, defineResource, defineToolset } from "@kumiki/core/toolset";
import { listExpenses, totalExpenses } from "./reads.js";
import { Store } from "./store.js";
import { addExpense, withdrawExpense } from "./writes.js";

const review = definePrompt({
  name: "review-expenses",
  description: "Look for mistakes in a month's expenses.",
  arguments: { month: { description: "Such as 2027-01", required: true } },
  needs: ["list-expenses"],
  text: ({ month }, servedName) =>
    `Use ${servedName("list-expenses")} for ${month}, and point out any duplicates.`,
});

export const expenses = defineToolset({
  name: "expenses",
  description: "Each person's expenses",
  setup() {
    const store = new Store();
    const oneExpense = defineResource({
      uri: "expenses://items/{id}",
      name: "expense",
      description: "One of your own expenses",
      mimeType: "application/json",
      read: (context) => store.find(context.params.id, context),
    });
    return {
      tools: [listExpenses(store), totalExpenses, addExpense(store), withdrawExpense(store)],
      resources: [oneExpense],
      prompts: [review],
    };
  },
});
