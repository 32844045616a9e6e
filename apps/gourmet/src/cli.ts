import { serve } from "@kumiki/core";
import { gourmet } from "@kumiki/gourmet";
import manifest from "../package.json" with { type: "json" };

void serve({
  name: "kumiki-gourmet",
  version: manifest.version,
  toolsets: [gourmet()],
  demo: async () => [await (await import("@kumiki/sandbox/hotpepper")).startHotPepper()],
});
