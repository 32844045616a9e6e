import { database } from "@kumiki/company";
import { createHttpHandler } from "@kumiki/core";

// It reads KUMIKI_HTTP_TOKEN or KUMIKI_OIDC_ISSUER, and refuses to start without a way to sign in.
const handler = await createHttpHandler({ name: "sales", version: "1.0.0", toolsets: [database()] });

export const { fetch, close } = handler;
