export { arc, type Box, Canvas, type Color, type Text } from "./canvas.js";
export type { Point } from "./fill.js";
export { loadTypeface, type Typeface, visible } from "./typeface.js";
export { wrap, wrapInTwo } from "./wrap.js";
