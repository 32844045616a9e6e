export { arc, type Box, Canvas, type Color } from "./canvas.js";
export type { Point } from "./fill.js";
export { loadTypeface, type Typeface, visible } from "./typeface.js";
export { wrap, wrapInTwo } from "./wrap.js";
