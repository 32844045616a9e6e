import { expect, it } from "vitest";
import { blocksIn, commandsIn } from "./blocks.js";
import { failureOf } from "./commands.js";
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
  expect(await failureOf(`${APP} --demo toolz`, {})).toContain('no command "toolz"');
});
