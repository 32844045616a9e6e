export interface Block {
  language: string;
  code: string;
  /** The comment on the line before it, such as `quote: examples/a.ts`. */
  marker: string;
  line: number;
  /** Where `code` starts in the page. */
  offset: number;
}

const BLOCK =
  /^(?<head>(?: *<!-- (?<marker>.*?) -->\n+)?(?<fence> *`{3,})(?<language>\w*).*\n)(?<code>[^]*?)^\k<fence>$/gm;

export const blocksIn = (page: string): Block[] =>
  Array.from(
    page.matchAll(BLOCK),
    ({ index, groups: { head = "", marker = "", language = "", code = "" } = {} }) => {
      const offset = index + head.length;
      return { language, code, marker, offset, line: page.slice(0, offset).split("\n").length - 1 };
    },
  );

/** A line of shell, which runs on through quotes and escaped line ends. Its comment is left out. */
const COMMAND = /(?<command>(?:'[^']*'|"(?:\\[^]|[^"\\])*"|\\\n|(?<=\S)#|[^\n#])*)(?:#.*)?/g;

export const commandsIn = ({ code }: Block): string[] =>
  Array.from(code.matchAll(COMMAND), ({ groups }) =>
    (groups?.command ?? "").replace(/\s*\\\n\s*/g, " ").trim(),
  ).filter(Boolean);
