import type { DocumentInfo, Section } from "./document.js";

/** BM25's saturation and length normalisation. */
export const K1 = 0.8;
export const B = 0.8;

export const withoutExtension = (path: string): string => path.replace(/(?<=[^/])\.[^./]*$/, "");

/** A term that few sections have weighs more. */
export const weightOf = (sectionsWithTerm: number, sections: number): number =>
  Math.log(1 + (sections - sectionsWithTerm + 0.5) / (sectionsWithTerm + 0.5));

export const labelOf = ({ title }: DocumentInfo, { headings }: Section): string =>
  (headings[0] === title ? headings : [title, ...headings]).join("\n");

/** What a section is found by besides its text: its path, its front matter, and twice its title and headings. */
export function searchableNames(document: DocumentInfo, section: Section): string {
  const label = labelOf(document, section);
  const values = section.frontMatter?.replace(/^[ \t]*[\w-]+[ \t]*[:=]/gm, "") ?? "";
  return [withoutExtension(document.path), values, label, label, ""].join("\n");
}

export const searchableText = (document: DocumentInfo, section: Section): string =>
  searchableNames(document, section) + section.text;

/** A term of several parts scores as if it were there once, in a section of the usual length. */
export const PHRASE_SHARE = 1 / (1 + K1);
