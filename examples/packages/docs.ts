import { serve } from "@kumiki/core";
import { internalDocs } from "@kumiki/docs";

// It searches the folder in DOCS_DIR.
await serve({ name: "handbook", version: "1.0.0", toolsets: [internalDocs()] });
