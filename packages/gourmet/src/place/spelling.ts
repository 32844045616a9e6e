const MAX_SPELLINGS = 8;

/** Characters that place names use for one another: 霞ケ関, 霞ヶ関, 霞が関. The first is the folded form. */
const ALIKE = [
  { where: /(?<=.)[ケヶがガヵ](?=\p{sc=Han})/gu, forms: ["ケ", "ヶ", "が"] },
  { where: /(?<=\p{sc=Han})[ツッつ](?=\p{sc=Han})/gu, forms: ["ツ", "ッ"] },
  { where: /(?<=\p{sc=Han})[ノの之](?=\p{sc=Han})/gu, forms: ["ノ", "の", "之"] },
  { where: /^[御お](?=\p{sc=Han})/gu, forms: ["御", "お"] },
  ..."一二三四五六七八九".split("").map((numeral, index) => ({
    where: new RegExp(`(?<!\\d)[${numeral}${index + 1}](?=丁目)`, "g"),
    forms: [numeral, String(index + 1)],
  })),
  { where: /[条條]/g, forms: ["条", "條"] },
  { where: /[竜龍]/g, forms: ["竜", "龍"] },
  // People type these old forms, but searching for them too would double the requests for 浜松町 or 渋谷.
  ..."浜濱 渋澁 麹麴 沢澤 崎﨑 高髙 恵惠 桜櫻"
    .split(" ")
    .map((pair) => ({ where: new RegExp(`[${pair}]`, "g"), forms: [pair.charAt(0)] })),
];

/** A name without what people and HotPepper add around it: JR山手線, a bracketed part, a final 駅 or 駅周辺. */
export const bareName = (name: string): string =>
  name
    .normalize("NFKC")
    .replace(/[(〈<[【《].{0,100}?[)〉>\]】》]|\s/g, "")
    .replace(/^(.{2,}線|JR|(東京|大阪)メトロ|(都営)?地下鉄|都営)(?=[^駅沿])/i, "")
    .replace(/(?<=.)(駅(前|周辺|付近|近く)?|station|역)$/i, "");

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

export const widened = (name: string) =>
  name.replace(/[!-~]/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0));

const firstFew = (names: string[]) => [...new Set(names)].filter(Boolean).slice(0, MAX_SPELLINGS);

/** The ways in which HotPepper may have written a name. Its search is not known to fold any of them. */
export function spellings(name: string): string[] {
  const bare = bareName(name);
  const variants = ALIKE.reduce(
    (names, { where, forms }) =>
      firstFew(names.flatMap((variant) => forms.map((form) => variant.replace(where, form)))),
    [bare],
  );
  return firstFew([bare, ...variants].flatMap((variant) => [variant, widened(variant)]));
}
