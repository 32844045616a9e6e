/** By font, pairs of the character that is stored and the one that is drawn. */
const SYMBOL_FONTS: Record<string, string> = {
  symbol: "aαbβcχdδeεfφgγhηkκlλmμpπqθrρsσtτwωDΔSΣWΩ£≤³≥¹≠»≈´×¸÷®→¬←¯↓¥∞·•Ö√Ò®Ó©Ô™",
  wingdings: "o☐p☐q☐r☐¨☐þ☑ý☒x☒ü✓û✗l●m○¡○n■u◆§▪«★Ø➢à→ß←á↑â↓è→ç←ð⇨ï⇦J☺L☹(☎*✉",
  "wingdings 2": "£☐*☐R☑Q☒S☒T☒P✓O✗",
  "wingdings 3": "p▲q▼u▶t◀",
};

/** A symbol font draws a tick or an arrow for what is stored as a letter, or as a private character. */
export function inFont(text: string, font = "", onlyPrivate = false): string {
  const pairs = SYMBOL_FONTS[font.toLowerCase()];
  if (!pairs) return text;
  return text.replace(onlyPrivate ? /[\uf020-\uf0ff]/g : /[!-ÿ\uf020-\uf0ff]/g, (character) => {
    const stored = String.fromCharCode(character.charCodeAt(0) & 0xff);
    const at = pairs.indexOf(stored);
    if (at >= 0 && at % 2 === 0) return pairs.charAt(at + 1);
    return /^symbol$/i.test(font) ? stored : "•";
  });
}
