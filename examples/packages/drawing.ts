import { writeFile } from "node:fs/promises";
import { Canvas, loadTypeface } from "@kumiki/drawing";

const text = "営業中 · 영업 중 · Open";
const typeface = await loadTypeface([text]);

const canvas = new Canvas(480, 120, 0xffffff);
canvas.fillBox({ x: 0, y: 0, width: 12, height: 120 }, 0x06c755);
canvas.drawText({ text, x: 36, y: 60, size: 36, color: 0x222222 }, typeface);
await writeFile("sign.png", canvas.toPng());
