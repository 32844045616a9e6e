import { defineToolset, z } from "@kumiki/core/toolset";
import { greet } from "./greet.js";

export const myToolset = defineToolset({
  name: "my-toolset",
  description: "Greetings",
  settings: {
    greeting: {
      env: "MY_TOOLSET_GREETING",
      schema: z.string().default("Hello"),
      description: "The word to greet with",
    },
  },
  setup: ({ greeting }) => ({ tools: [greet(greeting)] }),
});
