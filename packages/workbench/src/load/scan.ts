const [QUOTE, COMMA, BACKSLASH] = [0x22, 0x2c, 0x5c];
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

/** Where the value that starts at `start` ends, which is at the comma or bracket after it. */
function endOfValue(json: Uint8Array, start: number): number {
  let at = start;
  for (let depth = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === QUOTE) {
      while (++at < json.length && json[at] !== QUOTE) if (json[at] === BACKSLASH) at++;
    } else if (byte === OPEN_ARRAY || byte === OPEN_OBJECT) depth++;
    else if (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT ? depth-- === 0 : byte === COMMA && depth === 0)
      break;
  }
  return at;
}

export const misshapenRow = (): Error =>
  new Error("A batch with columns must have rows that are arrays, with a value for each column.");

/**
 * Visits the place of each value in a JSON array of rows, as `JSON.stringify` writes it. Building the values with
 * `JSON.parse` would take longer than all the rest of storing them.
 */
export function scanRows(
  json: Uint8Array,
  visit: (column: number, start: number, end: number) => void,
): void {
  for (let at = 1; at < json.length - 1; at += 2) {
    if (json[at] !== OPEN_ARRAY) throw misshapenRow();
    for (let column = 0; at < json.length && json[at] !== CLOSE_ARRAY; column++) {
      const start = at + 1;
      at = endOfValue(json, start);
      if (at > start) visit(column, start, at);
    }
  }
}
