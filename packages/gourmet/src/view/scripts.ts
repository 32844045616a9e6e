// These run in the client's frame. The extension's own library would add hundreds of kilobytes to the
// page for the few messages below; the tests hold them to that library's host side.

/** Draws a result. Shops write their own text, so it only ever becomes text nodes and web links. */
export const DRAW = /* js */ `
const isWebUrl = (url) => /^https?:[/][/]/.test(url ?? "");
const say = (label, value) => (LABELS[document.documentElement.lang] ?? LABELS.en)[label].replace("{}", value);
const joined = (...parts) => parts.filter(Boolean).join(" · ");

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

const line = (text, className = "") => text && element("p", { className }, text);
const link = (href, text) => isWebUrl(href) && element("a", { href, target: "_blank", rel: "noopener" }, text);
const photo = (src) =>
  isWebUrl(src) && element("img", { loading: "lazy", alt: "", src, onerror: ({ target }) => target.remove() });

function card(shop) {
  const distance = shop.distance_m !== undefined && say("distance", Math.round(shop.distance_m / 10) * 10);
  const lastOrder = shop.last_order && "L.O. " + shop.last_order;
  return element("article", {},
    element("figure", {}, photo(shop.photo_url)),
    element("section", {},
      line(shop.genre, "soft"),
      element("h2", { lang: "ja" }, shop.name),
      line(shop.slogan, "soft"),
      line(shop.budget),
      shop.party_capacity === "unknown" ? line(say("partyUnknown"), "doubt") : line(say("party", shop.party_capacity)),
      line(shop.open_until && joined(say("until", shop.open_until), lastOrder)),
      line(shop.caveat && say("confirm"), "doubt"),
      line(joined(shop.access ?? shop.address, distance), "soft")),
    element("nav", {}, link(shop.url, say("book")), link(shop.menu_url, say("menu"))));
}

const show = (...nodes) => document.body.replaceChildren(...nodes.filter(Boolean));

function draw({ structuredContent: result, content, _meta }) {
  if (!result?.shops) return show(line(content?.[0]?.text));
  const shops = _meta?.[CARDS_KEY] ?? result.shops;
  const { station, area, genres = [], open_at } = result.searched ?? {};
  const unknown = result.hours_unknown?.map((shop) => link(shop.url, shop.name));
  show(
    element("header", {}, joined(station, area, ...genres, open_at?.replace(/T(.{5})[+]09:00/, " $1")), line(result.sampleData)),
    shops.length > 0 ? element("main", { tabIndex: 0 }, ...shops.map(card)) : line(say("none")),
    unknown && element("aside", {}, say("hoursUnknown"), ...unknown),
    element("footer", {}, line(say("tables")), link(CREDIT.credit_url, CREDIT.credit), line(PHOTO_CREDIT)));
}
`;

/** The view's side of the MCP Apps protocol: JSON-RPC over postMessage. */
export const CONNECT = /* js */ `
const root = document.documentElement;
const send = (message) => parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
const INITIALIZE = 1;
let lastId = INITIALIZE;
let hostOpensLinks = false;

function adopt({ theme, locale, styles } = {}) {
  if (theme) root.style.colorScheme = theme;
  if (locale) root.lang = locale.slice(0, 2).toLowerCase();
  for (const [name, value] of Object.entries(styles?.variables ?? {})) root.style.setProperty(name, value ?? "");
}

function begin({ hostCapabilities, hostContext }) {
  hostOpensLinks = Boolean(hostCapabilities?.openLinks);
  adopt(hostContext);
  show(line(say("searching")));
  send({ method: "ui/notifications/initialized", params: {} });
  new ResizeObserver(() => {
    send({ method: "ui/notifications/size-changed", params: { height: Math.ceil(document.body.offsetHeight) } });
  }).observe(document.body);
}

addEventListener("message", ({ source, data }) => {
  if (source !== parent || data?.jsonrpc !== "2.0") return;
  const { id, method, params, result } = data;
  if (method === "ui/notifications/tool-result") draw(params);
  else if (method === "ui/notifications/tool-cancelled") show(line(say("cancelled")));
  else if (method === "ui/notifications/host-context-changed") adopt(params);
  else if (method === "ping" || method === "ui/resource-teardown") send({ id, result: {} });
  else if (method && id !== undefined) send({ id, error: { code: -32601, message: "Method not found" } });
  else if (id === INITIALIZE && result) begin(result);
});

addEventListener("click", (event) => {
  const url = event.target.closest("a")?.href;
  if (!url || !hostOpensLinks) return;
  event.preventDefault();
  send({ id: ++lastId, method: "ui/open-link", params: { url } });
});

send({
  id: INITIALIZE,
  method: "ui/initialize",
  params: { protocolVersion: "2026-01-26", appInfo: { name: "shop-cards", version: "1" }, appCapabilities: {} },
});
`;
