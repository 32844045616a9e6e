import { parse } from "yaml";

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

/** Reads one entry by itself, so that a mistake elsewhere in the block does not lose it. */
function entry(source: string, key: string): string[] {
  const value = new RegExp(`^["']?(?:${key})["']?[ \\t]*[:=：](.*(?:\\n[ \\t-].*)*)`, "im").exec(source)?.[1];
  if (!value) return [];
  try {
    const parsed: unknown = parse(`value: ${value.replace(/^[^\S\n]+/, "")}`, {
      schema: "failsafe",
      logLevel: "error",
    }).value;
    return [parsed].flat().filter((item) => typeof item === "string");
  } catch {
    return [value];
  }
}

/** The YAML or TOML block at the top of a Markdown file. */
export function frontMatterOf(text: string): FrontMatter | undefined {
  const [block, , source] = BLOCK.exec(text.slice(0, LONGEST)) ?? [];
  // Without an entry, the fences are rules around ordinary text.
  if (!block || !source || !/^[^\s#][^\n]*[:=：]/m.test(source)) return undefined;
  return {
    source: source.trim(),
    end: block.length,
    title: entry(source, "title")[0],
    categories: entry(source, "category|categories"),
  };
}
