const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** One spelling for full-width, half-width and decomposed characters, without invisible ones. Case is kept. */
export const normalizeText = (text: string): string => text.normalize("NFKC").replace(INVISIBLE, "");

/** Text as it is compared: normalised and in lower case. */
export const foldText = (text: string): string => normalizeText(text).toLowerCase();
