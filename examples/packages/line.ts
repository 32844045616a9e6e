import { serve } from "@kumiki/core";
import { line } from "@kumiki/line";

// It reads its token from LINE_CHANNEL_ACCESS_TOKEN.
await serve({ name: "shop", version: "1.0.0", toolsets: [line()] });
