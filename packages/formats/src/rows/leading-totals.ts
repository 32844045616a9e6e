// A group may begin with its total, and have its name on that row only. The total is left out, but the name is needed.
import type { GridRow } from "../render/grid.js";
import { namesTotal } from "./totals.js";

/** Hands the labels of a total that heads its group to the group's first record. */
export class LeadingTotals {
  /** Whether the table starts with a labelled total. If not, a total's label belongs to the rows above it. */
  #leads: boolean | undefined;
  #labels: GridRow["cells"] = [];

  /** Call it for each total that is left out. */
  keep({ cells }: GridRow): void {
    const end = cells.findIndex((cell) => cell && namesTotal(cell.text));
    const labels = cells.slice(0, Math.max(0, end));
    const start = labels.findIndex(Boolean);
    if (start < 0) return;
    this.#leads ??= true;
    // A total of an inner group leaves the outer label blank.
    if (this.#leads) this.#labels = Array.from(labels, (cell, at) => (at < start ? this.#labels[at] : cell));
  }

  /** Call it for each record. It gets the labels that stand left of its own first cell. */
  label(row: GridRow): GridRow {
    this.#leads ??= false;
    if (this.#labels.length === 0) return row;
    const labels = this.#labels.splice(0).slice(0, row.cells.findIndex(Boolean));
    return { ...row, cells: [...labels, ...row.cells.slice(labels.length)] };
  }
}
