import chardet from "chardet";

const SAMPLE_BYTES = 4096;
/** In the order that settles a tie: nearly any EUC text is also valid Shift_JIS. */
const LEGACY = ["EUC-KR", "EUC-JP", "Shift_JIS"];
const DOUBLE_BYTE_TEXT = /(?:[\x80-\xff].){1,2000}[\x80-\xff]?/g;

/**
 * chardet takes a Japanese or Korean file for a Western one when it is short or mostly code and markup,
 * so it is asked again about the double-byte text alone, repeated to a length that it can judge.
 */
export function guessCharset(bytes: Uint8Array): string {
  const overall = chardet.detect(bytes.subarray(0, 16 * SAMPLE_BYTES)) ?? "utf-8";
  if (/^UTF-(16|32)/.test(overall)) return overall;

  let sample = "";
  for (const [run] of Buffer.from(bytes).toString("latin1").matchAll(DOUBLE_BYTE_TEXT)) {
    // A lone pair is as likely to be a Western accent and the letter after it.
    if (run.length >= 4) sample += `${run} `;
    if (sample.length >= SAMPLE_BYTES) break;
  }
  const repeated = Buffer.from(sample && sample.repeat(Math.ceil(SAMPLE_BYTES / sample.length)), "latin1");
  const guesses = sample ? chardet.analyse(repeated) : [];
  const confidenceOf = (name: string) => guesses.find((guess) => guess.name === name)?.confidence ?? 0;
  if (confidenceOf("UTF-8") >= 80) return "UTF-8";
  const [best = overall] = LEGACY.filter(confidenceOf).sort((a, b) => confidenceOf(b) - confidenceOf(a));
  return best;
}
