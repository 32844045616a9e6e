/** English words that shape a question without saying what it is about. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  `a am an and are as at be been being but by can could did do does for from had has have he her his how i if
  in into is it its me my of on or our s she should so t than that the their them then there these they this
  those to us was we were what when where which who whom whose why will with would you your`.split(/\s+/),
);

/** The same in Japanese and Korean. Documents seldom ask, so these would otherwise weigh as rare words do. */
export const ASKING_WORDS = new RegExp(
  [
    "(?<!幾)何|誰|なに|なん[とで]?|どこ|どれ|どちら|どんな|どの(?:よう[なに]|くらい)?|どう(?:やって|すれば)|いつ|なぜ|いく[らつ]",
    "(?:です|ます|ました|でしょう)か|教えて(?:ください)?",
    "(?<![가-힣])(?:(?:무엇|무슨|누구|누가|어디|언제|어떤|어느|어떻게|어떠|얼마|몇|뭐)[가-힣]*|왜(?![가-힣]))",
    "(?:인가요?|는가|나요|[습입]니까)(?=\\s*(?:\\?|$))",
  ].join("|"),
  "g",
);
