export const USER_ID = /^U[0-9a-f]{32}$/;
export const CHAT_ID = /^[UCR][0-9a-f]{32}$/;

export const ID_ADVICE =
  "A user ID is U and 32 hex digits (a group's starts with C), not a name or the LINE ID that people search by. " +
  "line_list_contacts and line_list_followers give them.";

/** An ID as LINE spells it, whatever width and case it was typed in. Other text is left for LINE to judge. */
export function tidyId(typed: string): string {
  if (CHAT_ID.test(typed)) return typed;
  const text = typed.normalize("NFKC").trim();
  const id = text.charAt(0).toUpperCase() + text.slice(1).toLowerCase();
  return CHAT_ID.test(id) ? id : text;
}
