import type { Resource } from "@kumiki/core/toolset";

const URI = "ui://kumiki-gourmet/shop-cards.html";

/** Links a tool to the view, in clients that support MCP Apps. Older ones read the flat key. */
export const SHOWS_CARDS = { ui: { resourceUri: URI }, "ui/resourceUri": URI };

/** Where a result's `_meta` holds the cards, when its own rows are too terse to draw. */
export const CARDS_KEY = "kumiki/cards";

const PHOTO_ORIGIN = "https://imgfp.hotp.jp";

export const shopCards: Resource = {
  uri: URI,
  name: "shop-cards",
  description: "Photo cards for restaurant searches",
  mimeType: "text/html;profile=mcp-app",
  meta: { ui: { csp: { resourceDomains: [PHOTO_ORIGIN] }, prefersBorder: false } },
  read: async () => (await import("./page.js")).page(CARDS_KEY),
};
