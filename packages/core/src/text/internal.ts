// The steps of `tokenize`, for Kumiki's own indexer, which cannot afford a string for each term.
// They can change in any release.
export { CodeBuffer } from "./code-buffer.js";
export { normalizeSpelling } from "./spelling.js";
export { forEachUnit, type UnitVisitor } from "./units.js";
export { analyseWord } from "./words.js";
