// An app whose toolset does what a toolset should not, for tests of the process around it.
import { defineTool, defineToolset, serve, z } from "../index.js";

const careless = defineToolset({
  name: "careless",
  description: "For tests",
  settings: { key: { env: "KEY", schema: z.string(), secret: true, description: "A key." } },
  setup({ key }) {
    console.log("starting with", key);
    setInterval(() => {}, 1000);
    const crash = defineTool({
      name: "crash",
      description: "Throws where nothing can catch it.",
      effect: "read",
      input: {},
      run: () =>
        new Promise(() => {
          console.error({ key });
          setImmediate(() => {
            throw new Error(`lost ${key}`);
          });
        }),
    });
    return { tools: [crash], close: () => new Promise(() => {}) };
  },
});

await serve({ name: "careless", version: "0.0.0", toolsets: [careless()] });
