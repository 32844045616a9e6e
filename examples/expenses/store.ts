import { type CallContext, ToolError, z } from "@kumiki/core/toolset";

export const expense = z.object({ id: z.string(), yen: z.int(), date: z.iso.date() });
export type Expense = z.output<typeof expense>;

/** Each caller's expenses. Two people can have one name, so they are kept by `callerId`. */
export class Store {
  readonly #byCaller = new Map<string | undefined, Map<string, Expense>>();

  of({ callerId }: CallContext): Map<string, Expense> {
    const own = this.#byCaller.get(callerId) ?? new Map<string, Expense>();
    this.#byCaller.set(callerId, own);
    return own;
  }

  find(id: string, context: CallContext): Expense {
    const found = this.of(context).get(id);
    if (found) return found;
    throw new ToolError(`You have no expense ${id}.`, { advice: "Find its id with list-expenses." });
  }
}
