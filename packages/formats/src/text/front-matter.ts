const BLOCK =
  /^\s*(---|\+\+\+)[ \t]*\n((?:["']?[\p{L}\w$-]+["']?[ \t]*[:=：]|#|\n)[^]*?)(?<=\n)(?:\1|\.\.\.)[ \t]*(?:\n|$)/u;
const LONGEST = 8000;

export interface FrontMatter {
  /** The block as it is written, without its fences. */
  source: string;
  /** Where the document itself starts. */
  end: number;
  title: string | undefined;
  categories: string[];
}

const entryNamed = (key: string) =>
  new RegExp(`^["']?(?:${key})["']?[ \\t]*[:=：][^\\S\\n]*(.*(?:\\n[ \\t-].*)*)`, "im");
const TITLE = entryNamed("title");
const CATEGORIES = entryNamed("category|categories");
/** One line with nothing to interpret but a comment, as nearly all are. */
const SIMPLE = /^(?:"([^"\\\n]*)"\s*|([^"'[{|>&*!\n#][^\n#]*)(?:(?<= )#.*)?(?:\n\s*)?)$/;

/** Reads one entry by itself, so that a mistake elsewhere in the block does not lose it. */
async function valuesOf(entry: RegExp, source: string): Promise<string[]> {
  const value = entry.exec(source)?.[1];
  if (!value) return [];
  const simple = SIMPLE.exec(value);
  if (simple) return [simple[1] ?? simple[2]?.trimEnd() ?? ""];
  const { default: yaml } = await import("yaml");
  try {
    const parsed: unknown = yaml.parse(`value: ${value}`, { schema: "failsafe", logLevel: "error" }).value;
    return [parsed].flat().filter((item) => typeof item === "string");
  } catch {
    return [value];
  }
}

/** The YAML or TOML block at the top of a Markdown file. */
export async function frontMatterOf(text: string): Promise<FrontMatter | undefined> {
  const [block, , source] = BLOCK.exec(text.slice(0, LONGEST)) ?? [];
  // Without an entry, the fences are rules around ordinary text.
  if (!block || !source || !/^[^\s#][^\n]*[:=：]/m.test(source)) return undefined;
  return {
    source: source.trim(),
    end: block.length,
    title: (await valuesOf(TITLE, source))[0],
    categories: await valuesOf(CATEGORIES, source),
  };
}
