import type { Section } from "../library/document.js";

const CONTENTS_HEADING = /^(?:目次|もくじ|목차|차례|(?:table of )?contents|toc)$/;
const ENTRY = new RegExp(
  [
    // A heading, and its page number after a leader or a tab.
    String.raw`(?:[.・·‥_─-] ?){3}\s*\d{1,4}$`,
    String.raw`^(?:第|제|chapter |\d{1,2}[. ])[^\t。]{2,80}[\t ]\d{1,3}$`,
    String.raw`^(?:[-*+]|\d+\.)? ?\[.{1,200}\]\(#[^)]{0,400}\)$`,
    String.raw`^(?:[-*+] )?(?:第|제) ?\d+ ?[条章節조장절][^。.]{0,50}$`,
  ].join("|"),
);
const SENTENCE = /。|\D\.$|.{80}/;
const FEWEST_ENTRIES = 3;
const LEAST_SHARE = 0.6;
const LINES_SAMPLED = 20;

/** Whether a section only lists others. `folded` is its text. */
export function isContentsPage({ headings }: Section, folded: string): boolean {
  const heading = (headings.at(-1) ?? "").normalize("NFKC").toLowerCase();
  // Where a document's other headings were not recognised, all of its text is under that one.
  const isNamed = CONTENTS_HEADING.test(heading.replace(/(?<![a-z])\s|[【】[\]<>]/g, ""));
  const isEntry = (line: string) =>
    line.length < 700 && (ENTRY.test(line) || (isNamed && !SENTENCE.test(line)));
  const lines = folded
    .split("\n", LINES_SAMPLED)
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith("#"));
  if (lines.length < (isNamed ? 1 : FEWEST_ENTRIES)) return false;
  let entries = lines.length;
  return lines.every(
    (line) =>
      isEntry(line) || (--entries >= LEAST_SHARE * lines.length && (isNamed || entries >= FEWEST_ENTRIES)),
  );
}
