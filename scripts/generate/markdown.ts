/** Text that stays text in Markdown. Names with underscores are left readable. */
export const plain = (text = ""): string => text.replace(/[\\`*<[|]/g, "\\$&").replace(/\s*\n\s*/g, " ");

export const code = (text: string): string => `\`${text}\``;

export const table = (heads: string[], rows: string[][]): string =>
  [heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

export const page = (...blocks: string[]): string =>
  ["<!-- Written by `pnpm generate`. Change the definitions, not this file. -->", ...blocks].join("\n\n");
