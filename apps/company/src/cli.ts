import { serve } from "@kumiki/core";
import { api, database, directory } from "@kumiki/company";
import manifest from "../package.json" with { type: "json" };

void serve({
  name: "kumiki-company",
  version: manifest.version,
  toolsets: [directory(), api(), database()],
  demo: async () => [
    await (await import("@kumiki/sandbox/company")).startCompany(),
    await (await import("@kumiki/sandbox/database")).createSampleDatabase(),
  ],
});
