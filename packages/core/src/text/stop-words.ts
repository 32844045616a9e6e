/** English words that shape a question without saying what it is about. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  `a am an and are as at be been being but by can could did do does for from had has have he her his how i if
  in into is it its me my of on or our s she should so t than that the their them then there these they this
  those to us was we were what when where which who whom whose why will with would you your`.split(/\s+/),
);
