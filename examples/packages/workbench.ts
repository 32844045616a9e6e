import { database } from "@kumiki/company";
import { serve } from "@kumiki/core";
import { workbench } from "@kumiki/workbench";

// Beside a workbench, query-database takes saveAs, which keeps the whole result as a table.
await serve({ name: "reports", version: "1.0.0", toolsets: [database(), workbench()] });
