import { database } from "@kumiki/company";
import { serve } from "@kumiki/core";

// With no options, it reads INTERNAL_DB_URL. You could also write database({ url: "sales.db" }).
await serve({ name: "sales", version: "1.0.0", toolsets: [database()] });
