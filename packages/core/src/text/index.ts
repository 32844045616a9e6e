// Decodes text, and finds the words in Japanese, Korean and English.
export { decodeText, guessEncoding } from "./decode.js";
export { foldText } from "./fold.js";
export { fuseRankings } from "./fuse.js";
export { foldSpelling } from "./spelling.js";
export { tokenize, tokenizeQuery } from "./tokenize.js";
