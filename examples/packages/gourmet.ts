import { serve } from "@kumiki/core";
import { gourmet } from "@kumiki/gourmet";

// It reads its key from HOTPEPPER_API_KEY.
await serve({ name: "lunch", version: "1.0.0", toolsets: [gourmet()] });
