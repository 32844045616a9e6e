const BEYOND_ASCII = /[\u0080-\uffff]/;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** One spelling for full-width, half-width and decomposed characters, without invisible ones. Case is kept. */
export const normalizeText = (text: string): string =>
  BEYOND_ASCII.test(text) ? text.replace(INVISIBLE, "").normalize("NFKC") : text;

/** Text as it is compared: normalised and in lower case. */
export const foldText = (text: string): string => normalizeText(text).toLowerCase();
