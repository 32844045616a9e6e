import { randomUUID } from "node:crypto";
import { defineTool, z } from "@kumiki/core/toolset";
import type { Store } from "./store.js";

export const addExpense = (store: Store) =>
  defineTool({
    name: "add-expense",
    description: "Record an expense of your own.",
    effect: "write",
    input: { yen: z.int().describe("The amount"), date: z.iso.date().describe("The day it was paid") },
    run({ yen, date }, context) {
      const id = randomUUID();
      store.of(context).set(id, { id, yen, date });
      return { id };
    },
  });

export const withdrawExpense = (store: Store) =>
  defineTool({
    name: "withdraw-expense",
    description: "Withdraw one of your own expenses.",
    effect: "destructive",
    input: { id: z.string().describe("From list-expenses") },
    preview: ({ id }, context) => store.find(id, context),
    run: ({ id }, context) => ({ withdrawn: store.of(context).delete(id) }),
  });
