export interface Row {
  measure: string;
  ours: number;
  /** Names the peer. */
  peer?: string;
  theirs?: number;
  /** The default is `lower`. */
  better?: "lower" | "higher";
  /** The advantage that we aim for, where 2 is twice as good. Without a peer, the figure that we aim for. */
  target?: number;
}

const figure = (value: number) =>
  value.toLocaleString("en", value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });

function cells({ measure, ours, peer = "", theirs, better = "lower", target }: Row): string[] {
  if (theirs === undefined) {
    const met = target !== undefined && (better === "lower" ? ours <= target : ours >= target);
    return [
      measure,
      figure(ours),
      "",
      "",
      "",
      target === undefined ? "" : `${figure(target)}: ${met ? "met" : "MISSED"}`,
    ];
  }
  const advantage = better === "lower" ? theirs / ours : ours / theirs;
  const verdict = target === undefined ? "" : `${figure(target)}x: ${advantage >= target ? "met" : "MISSED"}`;
  return [measure, figure(ours), peer, figure(theirs), `${advantage.toFixed(2)}x`, verdict];
}

/** Prints one Markdown table. */
export function printTable(title: string, header: string[], rows: string[][]): void {
  const table = [header, header.map(() => "---"), ...rows];
  const widths = header.map((_, column) => Math.max(...table.map((row) => row[column]?.length ?? 0)));
  const lines = table.map(
    (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`,
  );
  console.log(`\n## ${title}\n\n${lines.join("\n")}`);
}

export function report(title: string, rows: Row[]): void {
  printTable(title, ["Measure", "Kumiki", "Peer", "Its figure", "Advantage", "Target"], rows.map(cells));
}
