import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import {
  AppBridge,
  getToolUiResourceUri,
  RESOURCE_MIME_TYPE,
} from "@modelcontextprotocol/ext-apps/app-bridge";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { connect } from "../test/connect.js";
import { dishPicture } from "../test/dish-picture.js";

const REQUEST = { station: "浜松町", party_size: 8, open_at: "2027-01-15T19:00", budget_max: 6000, count: 4 };
const WAIT = { timeout: 20_000 };
let browser;

beforeAll(async () => {
  const folders = process.env.PATH.split(delimiter);
  const executablePath = folders.map((folder) => join(folder, "chromium")).find((path) => existsSync(path));
  if (!executablePath) throw new Error("These tests need chromium on PATH.");
  browser = await chromium.launch({ executablePath, args: ["--host-resolver-rules=MAP * ~NOTFOUND"] });
});
afterAll(() => browser?.close());

/** Shows a search's view as a client does: in a sandboxed frame, under its policy, through the official bridge. */
async function showSearch(
  args,
  { shops, hostContext = { locale: "ja-JP", theme: "light" }, hasPhotos = true } = {},
) {
  const { client } = await connect({ shops });
  const tool = (await client.listTools()).tools.find(({ name }) => name === "search_shops");
  const [resource] = (await client.readResource({ uri: getToolUiResourceUri(tool) })).contents;
  expect(resource.mimeType).toBe(RESOURCE_MIME_TYPE);

  const page = await browser.newPage({ viewport: { width: 940, height: 600 }, deviceScaleFactor: 1 });
  onTestFinished(() => page.close());
  const problems = [];
  page.on("pageerror", (error) => problems.push(error));
  let pictures = 0;
  await page.route("**/*", (route) =>
    hasPhotos
      ? route.fulfill({ contentType: "image/svg+xml", body: dishPicture(pictures++) })
      : route.abort(),
  );
  const policy = `default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src ${resource._meta.ui.csp.resourceDomains.join(" ")}`;
  await page.setContent(`<meta http-equiv="Content-Security-Policy" content="${policy}">
    <body style="margin:0"><iframe sandbox="allow-scripts" style="border:0;width:100%"></iframe>`);

  const transport = {
    start: async () => {},
    close: async () => {},
    send: (message) => page.evaluate((data) => frames[0].postMessage(data, "*"), message),
  };
  await page.exposeFunction("toHost", (message) => transport.onmessage(message));
  const bridge = new AppBridge(null, { name: "test-host", version: "0" }, { openLinks: {} }, { hostContext });
  const host = { opened: [], height: 0 };
  bridge.onerror = (error) => problems.push(error);
  bridge.onsizechange = ({ height }) => (host.height = height);
  bridge.onopenlink = async ({ url }) => (host.opened.push(url), {});
  const initialized = new Promise((resolve) => (bridge.oninitialized = resolve));
  await bridge.connect(transport);
  await page.evaluate((html) => {
    addEventListener("message", ({ data }) => window.toHost(data));
    Object.assign(document.querySelector("iframe"), { height: 590, srcdoc: html });
  }, resource.text);
  await initialized;

  const result = await client.callTool({ name: "search_shops", arguments: args });
  await bridge.sendToolInput({ arguments: args });
  await bridge.sendToolResult(result);
  const view = page.frameLocator("iframe");
  await view.locator(result.isError ? "text=Which" : "footer").waitFor();
  onTestFinished(() => expect(problems).toEqual([]));
  return { page, view, host, bridge, result: result.structuredContent };
}

test("shows a photo card for each shop with both credits, and opens links through the host", async () => {
  const { page, view, host, result } = await showSearch(REQUEST);
  expect(await view.locator("h2").allTextContents()).toEqual(result.shops.map(({ name }) => name));
  const loaded = () =>
    view.locator("img").evaluateAll((all) => all.filter((img) => img.naturalWidth > 0).length);
  await expect.poll(loaded, WAIT).toBe(4);
  expect(await view.getByRole("link", { name: result.credit }).getAttribute("href")).toBe(result.credit_url);
  expect(await view.locator("footer").textContent()).toContain(result.photo_credit);
  await expect.poll(() => host.height, WAIT).toBeGreaterThan(300);
  if (process.env.KUMIKI_SCREENSHOT) {
    await page.screenshot({
      path: process.env.KUMIKI_SCREENSHOT,
      clip: { x: 0, y: 0, width: 940, height: host.height },
    });
  }

  await view.getByRole("link", { name: "メニュー" }).first().click();
  await expect.poll(() => host.opened, WAIT).toEqual([result.shops[0].menu_url]);
});

test("has photos even when the model's rows are too short for them", async () => {
  const { view, result } = await showSearch({ keyword: "東京", count: 100 });
  expect(result.shops[0].photo_url).toBeUndefined();
  expect(await view.locator("img").count()).toBe(100);
});

test("a shop's text stays text, and a photo that fails leaves no broken image", async () => {
  const name = "<b>太字</b> & </script>";
  const shops = [{ name, urls: { pc: "javascript:void 0" } }];
  const { view } = await showSearch({ station: "浜松町" }, { shops, hasPhotos: false });
  expect(await view.locator("h2").textContent()).toBe(name);
  expect(await view.locator("nav a").allTextContents()).toEqual(["メニュー"]);
  await expect.poll(() => view.locator("img").count(), WAIT).toBe(0);
});

test("follows the host's language and theme, and answers its teardown", async () => {
  const { view, bridge } = await showSearch(REQUEST, { hostContext: { locale: "ko-KR", theme: "dark" } });
  const paper = () =>
    view
      .locator("article")
      .first()
      .evaluate((card) => getComputedStyle(card).backgroundColor);
  expect(await view.getByRole("link", { name: "메뉴" }).count()).toBe(4);
  expect(await paper()).toBe("rgb(42, 41, 38)");
  bridge.setHostContext({ locale: "ko-KR", theme: "light" });
  await expect.poll(paper, WAIT).toBe("rgb(255, 255, 255)");
  expect(await bridge.teardownResource({})).toEqual({});
});

test("shows an error as its text, and says when nothing was found", async () => {
  expect(await (await showSearch({ station: "府中" })).view.locator("body").textContent()).toContain("広島");
  expect(await (await showSearch({ keyword: "存在しない" })).view.locator("body").textContent()).toContain(
    "見つかりません",
  );
});
