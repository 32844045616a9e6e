import { join } from "node:path";
import { expect, it } from "vitest";
import { ROOT } from "../workspace.js";
import { blocksIn, commandsIn } from "./blocks.js";
import { failureOf } from "./commands.js";
import { commandsOfClientFile, isPartOf, stepsOfExchange } from "./examples.js";
import { anchorsIn, brokenLinks } from "./links.js";
import { againstStandIns } from "./stand-ins.js";

const APP = "node apps/line/dist/cli.js";

it("finds blocks with their markers, and splits shell into commands", () => {
  const shell = `# A comment's quote\nA=1 B="x y" \\\n  one '{\n"a": "#"}' # why\n\ntwo a#b\n`;
  const [quote, commands] = blocksIn(
    `<!-- quote: a.ts -->\n\n\`\`\`ts\ncode\n\`\`\`\n\nText\n\n\`\`\`sh\n${shell}\`\`\`\n`,
  );
  expect(quote).toMatchObject({ marker: "quote: a.ts", language: "ts", code: "code\n", line: 3 });
  expect(commands.marker).toBe("");
  expect(commandsIn(commands)).toEqual([`A=1 B="x y" one '{\n"a": "#"}'`, "two a#b"]);
});

it.each([
  [[`API_URL=https://example.com LIST='a, b' ${APP} doctor`], [`LIST='a, b' ${APP} doctor`]],
  [[`${APP} --http 0.0.0.0:8080`], [`${APP} --http 127.0.0.1:0`]],
  [
    ["export A=1", `${APP} tools`],
    ["A=1 node apps/kumiki/dist/cli.js doctor", `A=1 ${APP} tools`],
  ],
  [["export OTHER_URL=https://example.com", `${APP} tools`], []],
  [[`${APP} tools`, "cd ..", `${APP} tools`], [`${APP} tools`]],
  [["npx -y pnpm@1.0.0 demo"], []],
  [[`${APP} --config kumiki.yaml`], []],
  [[`${APP} tools && ${APP} doctor`], []],
  [["curl https://example.com"], []],
])("runs %j as %j", (written, run) => {
  expect(againstStandIns(written, { API_URL: "http://127.0.0.1:1" })).toEqual(run);
});

it("reports a command that fails", async () => {
  expect(await failureOf([{ command: `${APP} --demo toolz` }], {})).toContain('no command "toolz"');
});

it("reports a result that differs from the page's", async () => {
  const exchange = (count: number) =>
    stepsOfExchange(
      `query-database {"sql": "SELECT count(*)\n  FROM orders WHERE id <> ''"}\n→ {"rows": [[${count}]]}\n`,
    );
  expect(await failureOf(exchange(5), {})).toBeUndefined();
  expect(await failureOf(exchange(6), {})).toContain("other than the page shows");
});

it.each([
  [{ a: [{ b: 1 }] }, true],
  [{ a: [{ b: "1" }] }, false],
  [{ a: [] }, false],
  [{ z: null }, false],
])("takes %j for a part of a result: %s", (shown, expected) => {
  expect(isPartOf(shown, { a: [{ b: 1, c: 2 }], d: 3 })).toBe(expected);
});

it("tries a client's entry with doctor", () => {
  const entry = { command: "node", args: ["/path/to/kumiki/apps/line/dist/cli.js"], env: { A: "x y" } };
  expect(commandsOfClientFile(JSON.stringify({ mcpServers: { entry } }))).toEqual([`A='x y' ${APP} doctor`]);
});

it("finds links to a missing file or heading", () => {
  const anchors = anchorsIn("# A team's `server`\n\n```sh\n# comment\n```\n\n## 設定\n## 設定\n");
  expect([...anchors]).toEqual(["a-teams-server", "設定", "設定-1"]);
  const page = '[a](#kumiki) [b](#nowhere) [c](LICENSE) [d](https://example.com) <img src="lost.png">';
  expect(brokenLinks(join(ROOT, "README.md"), page)).toEqual(["#nowhere", "lost.png"]);
});
