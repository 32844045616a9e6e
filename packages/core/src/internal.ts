// What Kumiki's own packages share. It is not for authors, and can change in any release. Nothing here may load zod,
// because child processes use it too.
export { forEachInTurns } from "./async/in-turns.js";
export { callerIdOf, Deadline, timedOut } from "./async/deadline.js";
export { fillHeader, headerBytes } from "./http-client/caller-header.js";
export { cutToSize } from "./json/fit.js";
export { type PackedJson, packJson, unpackJson } from "./json/pack.js";
export { type QueryResult, ROWS_BUDGET, toResult } from "./json/query-result.js";
export {
  exactFloat,
  exactNumber,
  hex,
  RowCollector,
  type Rows,
  textLength,
  type Value,
  type Warning,
} from "./json/query-rows.js";
export { ellipsize, fitsIn, fittingStart, roughSize } from "./json/size.js";
export { canonicalJson, isRecord, parseLooseJson, stringifyJson, tryParseJson } from "./json/values.js";
export { getOrInsert, groupBy, keepRecent } from "./maps.js";
export { MASK } from "./secrets/sensitive-names.js";
export { assertUnmasked, createMasker, type Masker } from "./secrets/masker.js";
export { Redactor } from "./secrets/redactor.js";
export { abridge } from "./text/lists.js";
export { claimName, isPortableName } from "./text/names.js";
export { didYouMean, nearest } from "./text/nearest.js";
export { toRanges } from "./text/ranges.js";
export { isNothing, spellingNotesFor } from "./text/spelling-note.js";
export { matchesWildcards } from "./text/wildcards.js";
export { serverZone } from "./time-zone.js";
