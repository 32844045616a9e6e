import { expect, it } from "vitest";
import { blocksIn, commandsIn } from "./blocks.js";
import { failureOf, onSampleData } from "./commands.js";

const APP = "node apps/line/dist/cli.js";

it("finds blocks with their markers, and splits shell into commands", () => {
  const shell = `# A comment's quote\nA=1 B="x y" \\\n  one '{\n"a": "#"}' # why\n\ntwo a#b\n`;
  const [quote, commands] = blocksIn(
    `<!-- quote: a.ts -->\n\n\`\`\`ts\ncode\n\`\`\`\n\nText\n\n\`\`\`sh\n${shell}\`\`\`\n`,
  );
  expect(quote).toMatchObject({ marker: "quote: a.ts", language: "ts", code: "code\n", line: 3 });
  expect(commands.marker).toBe("");
  expect(commandsIn(commands)).toEqual([`one '{\n"a": "#"}'`, "two a#b"]);
});

it.each([
  [`${APP} doctor`, `${APP} --demo doctor`],
  [`${APP} --http 0.0.0.0:8080`, `${APP} --demo --http 127.0.0.1:0`],
  [`${APP} --config kumiki.yaml`, undefined],
  [`${APP} tools && ${APP} doctor`, undefined],
  ["curl https://example.com", undefined],
])("runs %s as %s", (written, run) => {
  expect(onSampleData(written)).toBe(run);
});

it("reports a command that fails", async () => {
  expect(await failureOf(`${APP} --demo toolz`)).toContain('no command "toolz"');
});
