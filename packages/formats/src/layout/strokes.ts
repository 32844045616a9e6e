import { groupBy } from "@kumiki/core/internal";
import { boundsOf, type Box, centreOf, type Glyph, heightOf, middleOf, widthOf } from "./geometry.js";
import { runsOf } from "./runs.js";

const OPERATOR = /^[×＋+＝=－−÷≦≧≤≥]$/;

const isLevel = (rule: Box) => widthOf(rule) > 2 * heightOf(rule);

/** Marks the glyphs that a line runs through, and returns the other rules. */
export function markStruck(glyphs: Glyph[], rules: Box[]): Box[] {
  const byBaseline = groupBy(
    glyphs.filter((glyph) => glyph.turns === 0 && !glyph.aside),
    ({ y }) => Math.round(y / 8),
  );
  return rules.filter((rule) => {
    if (!isLevel(rule)) return true;
    const y = middleOf(rule);
    const crossed = [0, 1, 2, 3]
      .flatMap((step) => byBaseline.get(Math.round(y / 8) + step) ?? [])
      .filter((glyph) => glyph.y - y > 0.15 * glyph.size && glyph.y - y < 0.55 * glyph.size)
      .filter((glyph) => centreOf(glyph) > rule.left && centreOf(glyph) < rule.right);
    // A border or a chart's grid line that happens to pass through a label is much longer than it.
    if (crossed.reduce((sum, glyph) => sum + widthOf(glyph), 0) < 0.3 * widthOf(rule)) return true;
    for (const glyph of crossed) glyph.struck = true;
    return false;
  });
}

/** Puts fractions on one line. A rule is a fraction's bar if it has text above and below, and an operator beside it. */
export function withFractions(glyphs: Glyph[], rules: Box[]): Glyph[] {
  const operators = glyphs.filter(({ text }) => OPERATOR.test(text));
  for (const bar of operators.length > 0 ? rules.filter(isLevel) : []) {
    const y = middleOf(bar);
    const operator = operators.find(
      (sign) =>
        Math.abs(sign.y - 0.35 * sign.size - y) < 0.5 * sign.size &&
        Math.min(Math.abs(sign.left - bar.right), Math.abs(bar.left - sign.right)) < 3 * sign.size &&
        (centreOf(sign) < bar.left || centreOf(sign) > bar.right),
    );
    if (!operator) continue;
    const em = operator.size;
    const between = (from: number, to: number) =>
      glyphs.filter(
        (glyph) => glyph.y > from && glyph.y <= to && glyph.right > bar.left && glyph.left < bar.right,
      );
    const parts = [between(y - 1.2 * em, y), between(y + 0.5 * em, y + 2 * em)];
    const [above, below] = parts.map((part) =>
      runsOf(part)
        .map(({ text }) => text)
        .join(" "),
    );
    if (!above || !below) continue;
    const taken = new Set(parts.flat());
    const { left, right } = boundsOf([bar]);
    const fraction = { ...operator, left, right, x: left, text: `(${above})/(${below})`, group: -1 };
    glyphs = [...glyphs.filter((glyph) => !taken.has(glyph)), fraction];
  }
  return glyphs;
}
