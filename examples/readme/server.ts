import { database } from "@kumiki/company";
import { serve } from "@kumiki/core";
import { defineTool, defineToolset } from "@kumiki/core/toolset";

const hours = defineTool({
  name: "get-office-hours",
  description: "Say when the office is open.",
  effect: "read",
  run: () => "Weekdays, 9:00 to 18:00",
});
const office = defineToolset({
  name: "office",
  description: "Our office",
  setup: () => ({ tools: [hours] }),
});

await serve({ name: "acme", version: "1.0.0", toolsets: [database(), office()] });
