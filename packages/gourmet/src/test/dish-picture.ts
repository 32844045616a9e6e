const PALETTES = [
  ["#5b3a29", "#f4efe6", "#e8743b", "#6a994e"],
  ["#27374d", "#f7f3ea", "#d1495b", "#edae49"],
  ["#b08968", "#2f2f2f", "#f2cc8f", "#bc4749"],
  ["#3f5e4f", "#fffaf0", "#c97b3d", "#a7c957"],
];

/** An invented picture of a dish, as SVG, to stand in for a shop's photo. */
export function dishPicture(turn) {
  const [table, plate, food, garnish] = PALETTES[turn % PALETTES.length];
  const pieces = 5 + (turn % 4);
  const morsels = Array.from(
    { length: pieces },
    (_, index) => `<g transform="rotate(${(index * 360) / pieces + turn * 20})">
      <ellipse cx="27" rx="17" ry="${15 - pieces}" fill="${food}"/><circle cx="31" r="3" fill="${garnish}"/></g>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="238" height="238" viewBox="-119 -119 238 238">
    <rect x="-119" y="-119" width="238" height="238" fill="${table}"/>
    <circle cx="3" cy="5" r="66" opacity=".25"/><circle r="66" fill="${plate}"/>
    <circle r="54" fill="none" stroke="#888" opacity=".3"/>${morsels.join("")}<circle r="8" fill="${garnish}"/>
    <path d="M86-58 82 60M97-58 89 60" stroke="#e9d8b4" stroke-width="4" stroke-linecap="round"/>
    <circle cx="-92" cy="-44" r="16" fill="${plate}"/><circle cx="-92" cy="-44" r="11" fill="${garnish}"/></svg>`;
}
