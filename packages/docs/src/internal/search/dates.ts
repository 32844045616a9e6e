// People ask for 2026年9月, and the file is called 棚卸_202609 or 棚卸_2026-09.
import { tokenize } from "@kumiki/core/text";
import type { Synonyms } from "./thesaurus.js";

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const YEAR = String.raw`(?<year>(?:19|20)\d\d)`;
const NAME = String.raw`(?<name>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\.?`;
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`;

const DATES = [
  String.raw`(?<!\d)${YEAR} ?[年년] ?(?<month>\d\d?) ?[月월](?: ?(?<day>\d\d?) ?[日일])?`,
  String.raw`(?<![\w./-])${YEAR}[./-](?<month>\d\d?)(?:[./-](?<day>\d\d?))?(?![\w/-])`,
  String.raw`\b(?:${DAY} )?${NAME},? ${YEAR}\b`,
  String.raw`\b${NAME} ${DAY},? ${YEAR}\b`,
].map((source) => new RegExp(source, "g"));

/** The months and days in a folded text, each with the ways in which it is written in figures alone. */
export function findDates(folded: string): Synonyms[] {
  return DATES.flatMap((pattern) =>
    [...folded.matchAll(pattern)].flatMap(({ 0: word, groups = {} }) => {
      const { year = "", name = "", month = String(MONTHS.indexOf(name.slice(0, 3)) + 1), day } = groups;
      if (Number(month) < 1 || Number(month) > MONTHS.length) return [];
      const figures = [year, month, ...(day ? [day] : [])].map((figure) => figure.padStart(2, "0"));
      // Figures with hyphens, slashes or dots between them are terms of their own, which the query may have already.
      const asked = tokenize(word);
      const apart = figures.every((figure) => asked.includes(figure)) ? [] : [figures.join(" ")];
      return { word, others: [figures.join(""), ...apart] };
    }),
  );
}
