import { defineTool, z } from "@kumiki/core/toolset";

export const greet = (greeting: string) =>
  defineTool({
    name: "greet",
    description: "Greet a person by name.",
    effect: "read",
    input: { name: z.string().min(1).describe("Whom to greet") },
    run: ({ name }) => ({ message: `${greeting}, ${name}!` }),
  });
