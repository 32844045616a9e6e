import { posix } from "node:path";
import type { Toolset } from "@kumiki/core";
import { LIBRARIES, type Package } from "../workspace.js";
import { type EntryPoint, type Export, type OptionTypes, readEntryPoints } from "./declarations.js";
import { code, page, plain, table } from "./markdown.js";
import { ALL_EXPORTS, meaningOf } from "./toolsets.js";

/** What a reader would miss: a doc comment, or a type that a signature names and nothing exports. */
function problemsIn({ name, file, doc, members, uses }: Export): string[] {
  return [
    ...(doc ? [] : [`${name} has no doc comment`]),
    ...members
      .filter((member) => !member.doc)
      .map((member) => `${name} has no doc comment on ${member.code}`),
    ...uses
      .filter((used) => typeof used === "string")
      .map((used) => `${name} names ${used}, which is not exported`),
  ].map((problem) => `${file}: ${problem}`);
}

const packageOf = (specifier: string) => specifier.split("/", 2).join("/");
const pageOf = (specifier: string) => `${posix.basename(packageOf(specifier))}.md`;
/** The word keeps the anchor of `Lazy` apart from that of `lazy`. */
const headingOf = ({ name, isType }: Export) => (isType ? `type ${name}` : name);
const valuesFirst = (a: Export, b: Export) =>
  Number(a.isType) - Number(b.isType) || a.name.localeCompare(b.name, "en");

/** One line, without the inner workings of a zod schema, which tell a reader nothing. */
const signature = (text: string) =>
  text
    .replace(/\s+/g, " ")
    .replace(/=> z\.Zod.*/, "=> z.ZodType")
    .replace(/( \| undefined)?;$/, (end) => (/^[\w" -]+\?:/.test(text) ? "" : end.slice(0, -1)))
    .replace(/^(\w+\?: )\((\(.*)\)$/, "$1$2");

const optionsOf = ({ name, settings }: Toolset, types: OptionTypes): string[] => [
  `Each option takes the place of its variable. [Tools and settings](../reference.md#${name}) lists the tools.`,
  Object.entries(settings)
    .map(
      ([key, setting]) =>
        `- ${code(`${key}?: ${types[key]}`)} (${code(setting.env)})\\\n  ${meaningOf(setting)}`,
    )
    .join("\n"),
];

/** The pages of `docs/library`, by path. It throws if anything public is not documented or cannot be imported. */
export function libraryReference(): [string, string][] {
  const { entryPoints, optionTypes } = readEntryPoints(Object.keys(ALL_EXPORTS));
  const problems = new Set(entryPoints.flatMap(({ exports }) => exports.flatMap(problemsIn)));
  if (problems.size > 0) throw new Error(`The library reference has gaps:\n${[...problems].join("\n")}`);

  // An export is described once. A package's root may repeat its subpaths, so it comes last.
  const isRoot = ({ specifier }: EntryPoint) => specifier === packageOf(specifier);
  const rootsLast = entryPoints.toSorted((a, b) => Number(isRoot(a)) - Number(isRoot(b)));
  const homeOf = (item: Export) => rootsLast.find(({ exports }) => exports.includes(item)) as EntryPoint;

  function links(items: Export[], from: EntryPoint): string {
    const link = (item: Export) => {
      const target = pageOf(homeOf(item).specifier);
      const anchor = headingOf(item).toLowerCase().replace(" ", "-");
      return `[${code(item.name)}](${target === pageOf(from.specifier) ? "" : target}#${anchor})`;
    };
    return items.map(link).join(", ");
  }

  function exportSection(item: Export, entryPoint: EntryPoint): string[] {
    const opening = [`### ${headingOf(item)}`, item.doc.replace(/(?<!\n)\n(?!\n)/g, " ")];
    const toolset = ALL_EXPORTS[item.name]?.();
    if (toolset) return [...opening, ...optionsOf(toolset, optionTypes[item.name] ?? {})];
    const uses = item.uses.filter((used) => typeof used !== "string");
    return [
      ...opening,
      `\`\`\`ts\n${item.code}\n\`\`\``,
      item.members
        .map((each) => `- ${code(signature(each.code))}\\\n  ${each.doc.replace(/\s+/g, " ")}`)
        .join("\n"),
      uses.length > 0 ? `See ${links(uses, entryPoint)}.` : "",
    ];
  }

  function entrySection(entryPoint: EntryPoint): string[] {
    const { specifier, exports, borrowed } = entryPoint;
    const own = exports.filter((item) => homeOf(item) === entryPoint).sort(valuesFirst);
    const values = own.filter(({ isType }) => !isType);
    const repeated = exports.filter((item) => !own.includes(item));
    const whole = entryPoints.find(
      (other) =>
        other !== entryPoint &&
        other.exports.every((item) => repeated.includes(item)) &&
        other.exports.length === repeated.length,
    );
    return [
      `## ${specifier}`,
      `It exports ${links(values, entryPoint)}${values.length < own.length ? ", and the types after them" : ""}.`,
      whole ? `It also has everything in ${code(whole.specifier)}.` : "",
      !whole && repeated.length > 0 ? `It also has ${links(repeated, entryPoint)}.` : "",
      !whole && borrowed.length > 0
        ? `For convenience, it passes on ${borrowed.map(code).join(", ")} from its own library.`
        : "",
      ...own.flatMap((item) => exportSection(item, entryPoint)),
    ];
  }

  const packagePage = ({ folder, manifest: { name, description } }: Package): [string, string] => [
    `docs/library/${pageOf(name)}`,
    page(
      `# The ${name} package`,
      `${plain(description)}. Its [README](../../${folder}/README.md) has an example.`,
      ...entryPoints.filter(({ specifier }) => packageOf(specifier) === name).flatMap(entrySection),
    ),
  ];

  const index = page(
    "# Library reference",
    "These pages list everything that Kumiki's packages export. To learn by example, start with [writing a toolset](../writing-a-toolset.md) or [using toolsets in your own server](../embedding.md).",
    table(
      ["Package", "What it is for"],
      LIBRARIES.map(({ manifest }) => [
        `[${code(manifest.name)}](${pageOf(manifest.name)})`,
        plain(manifest.description),
      ]),
    ),
    "An import path that ends in `/internal` is for Kumiki's own packages. It is not listed, and can change in any release.",
  );
  return [["docs/library/README.md", index], ...LIBRARIES.map(packagePage)];
}
