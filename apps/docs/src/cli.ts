import { serve } from "@kumiki/core";
import { internalDocs, microsoftLearn } from "@kumiki/docs";
import manifest from "../package.json" with { type: "json" };

void serve({
  name: "kumiki-docs",
  version: manifest.version,
  toolsets: [internalDocs(), microsoftLearn()],
  // Beside an internal source, Microsoft Learn stays off, so that internal questions do not leave by accident.
  whenNothingIsSet: { MICROSOFT_LEARN_URL: "on" },
  demo: async () => [
    await (await import("@kumiki/sandbox/docs")).startDocsApi(),
    await (await import("@kumiki/sandbox/docs")).createSampleDocuments(),
    await (await import("@kumiki/sandbox/learn")).startLearn(),
  ],
});
