/** The `--color-*` and `--font-*` variables are the host's, where it sends them. */
export const STYLE = /* css */ `
:root {
  color-scheme: light dark;
  --ink: var(--color-text-primary, light-dark(#1f1d1a, #f2f0ec));
  --soft: var(--color-text-secondary, light-dark(#655f57, #b5afa5));
  --paper: var(--color-background-primary, light-dark(#fff, #2a2926));
  --line: var(--color-border-tertiary, light-dark(#e3dfd8, #46433e));
  --accent: light-dark(#b5371f, #ff9d85);
}
* { box-sizing: border-box; }
body { margin: 0; padding: 12px; color: var(--ink); overflow-wrap: anywhere;
  font: 13px/1.5 var(--font-sans, system-ui, "Hiragino Sans", "Noto Sans CJK JP", sans-serif); }
a { color: var(--accent); }
p, h2 { margin: 0; }
header, footer, aside { color: var(--soft); }
header { margin-bottom: 10px; }
aside, footer { margin-top: 10px; }
aside a { margin-inline-start: 1em; }
footer { display: flex; flex-wrap: wrap; gap: 0 12px; font-size: 12px; }
main { display: grid; grid-auto-flow: column; grid-auto-columns: 220px; gap: 12px; overflow-x: auto;
  scroll-snap-type: x proximity; }
article { display: flex; flex-direction: column; overflow: hidden; scroll-snap-align: start;
  background: var(--paper); border: 1px solid var(--line); border-radius: 12px; }
figure { margin: 0; height: 150px; background: var(--line); }
img { display: block; width: 100%; height: 100%; object-fit: cover; }
section { display: grid; flex: 1; align-content: start; gap: 3px; padding: 10px 12px; }
h2 { font-size: 15px; line-height: 1.35; }
.soft { color: var(--soft); font-size: 12px; }
.doubt { color: var(--accent); font-size: 12px; }
nav { display: flex; gap: 8px; padding: 0 12px 12px; }
nav a { flex: auto; padding: 6px; border: 1px solid; border-radius: 8px; text-align: center; text-decoration: none; }
nav a:first-child { color: var(--paper); background: var(--accent); border-color: var(--accent); }
`;
