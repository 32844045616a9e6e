import type { Toolset } from "@kumiki/core";
import { isRequired } from "../../packages/core/src/settings/resolve.js";
import { commandOf, type Package } from "../workspace.js";
import { code, page, plain } from "./markdown.js";
import { exportsOf } from "./toolsets.js";

/** A toolset, and only the variables without which it does not start. */
function toolsetSection({ name, description, settings, needsOneOf = [] }: Toolset): string[] {
  const needed = Object.entries(settings).filter(
    ([key, setting]) => isRequired(setting) || needsOneOf.includes(key),
  );
  const need =
    needed.length === 0
      ? "It needs no setting."
      : needsOneOf.length > 1
        ? "It needs one of these:"
        : "It needs:";
  return [
    `### ${name}`,
    `${plain(description)}. ${need}`,
    needed.map(([, setting]) => `- ${code(setting.env)}: ${plain(setting.description)}`).join("\n"),
    `See [its tools and all its settings](../../docs/reference.md#${name}).`,
  ];
}

export function appReadme(app: Package): string {
  const { name, description } = app.manifest;
  const shell = (args: string) => `\`\`\`sh\nnpx -y ${name} ${args}\n\`\`\``;
  const toolsets = Object.values(exportsOf(app)).map((create) => create());
  return page(
    `# ${name}`,
    `${description}. It is part of [Kumiki](../../README.md), and needs Node 20.19 or later.`,
    "## Try it",
    "This lists the tools on invented sample data, so you need no account or key:",
    shell("tools --demo"),
    "This asks for your own settings, and connects Claude Desktop. It works for [other clients](../../docs/clients.md) too.",
    shell("install claude-desktop"),
    `If something does not work, run ${code("doctor")}. Once installed, the command is ${code(commandOf(app))}, and ${code("--help")} shows the rest. To run it from a git checkout instead of npm, see [Kumiki's README](../../README.md).`,
    "## What it serves",
    toolsets.length > 1 ? "Set up only the toolsets that you want. The others are left out." : "",
    ...toolsets.flatMap(toolsetSection),
    "## Licence",
    "MIT. `dist/THIRD-PARTY-NOTICES.txt` has the licences of what is bundled.",
  );
}
