import { serve } from "@kumiki/core";
import { line } from "@kumiki/line";
import manifest from "../package.json" with { type: "json" };

void serve({
  name: "kumiki-line",
  version: manifest.version,
  toolsets: [line()],
  demo: async () => [await (await import("@kumiki/sandbox/line")).startLine()],
});
