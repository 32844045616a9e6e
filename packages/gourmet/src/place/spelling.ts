const MAX_SPELLINGS = 8;

/** Characters that place names use for one another: 霞ケ関, 霞ヶ関, 霞が関. The first is the folded form. */
const ALIKE = [
  { where: /(?<=.)[ケヶがガヵ](?=\p{sc=Han})/gu, forms: ["ケ", "ヶ", "が"] },
  { where: /(?<=\p{sc=Han})[ツッつ](?=\p{sc=Han})/gu, forms: ["ツ", "ッ"] },
  { where: /(?<=\p{sc=Han})[ノの之](?=\p{sc=Han})/gu, forms: ["ノ", "の", "之"] },
  { where: /^[御お](?=\p{sc=Han})/gu, forms: ["御", "お"] },
  { where: /[浜濱]/g, forms: ["浜"] },
  { where: /[渋澁]/g, forms: ["渋"] },
  { where: /[麹麴]/g, forms: ["麹"] },
];

/** A name without what people and HotPepper add around it: JR, a bracketed part, a final 駅. */
export const bareName = (name: string): string =>
  name
    .normalize("NFKC")
    .replace(/[(〈<[【《].*?[)〉>\]】》]|\s/g, "")
    .replace(/^JR(?=.)/i, "")
    .replace(/(?<=.)(駅|station|역)$/i, "");

/** The same for every spelling of a name. */
export const foldName = (name: string): string =>
  ALIKE.reduce(
    (folded, { where, forms }) => folded.replace(where, forms[0] ?? ""),
    bareName(name),
  ).toLowerCase();

/** HotPepper names many areas by a list: 銀座・有楽町・新橋. */
export const foldParts = (name: string): string[] =>
  name
    .normalize("NFKC")
    .split(/[・/()~]/)
    .map(foldName);

/** Also the same where the joining kana goes unwritten: 四谷 for 四ツ谷. */
export const foldLoosely = (name: string): string =>
  foldName(name).replace(/(?<=.)[ケツノ](?=\p{sc=Han})/gu, "");

const widened = (name: string) =>
  name.replace(/[!-~]/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0));

/** The ways in which HotPepper may have written a name. Its search is not known to fold any of them. */
export function spellings(name: string): string[] {
  const bare = bareName(name);
  const variants = ALIKE.reduce(
    (names, { where, forms }) =>
      names.flatMap((variant) => forms.map((form) => variant.replace(where, form))),
    [bare],
  );
  return [...new Set([bare, widened(bare), ...variants])].filter(Boolean).slice(0, MAX_SPELLINGS);
}
