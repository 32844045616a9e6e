/**
 * Copies texts into one array of UTF-16 code units, each followed by a 0. A loop over these is several times
 * quicker than one over a string, which has many inner forms.
 */
export class CodeBuffer {
  #codes = new Uint16Array(1024);
  #bytes = Buffer.from(this.#codes.buffer);

  /** The result holds the text until the next call. */
  load(text: string): Uint16Array {
    if (text.length >= this.#codes.length) {
      this.#codes = new Uint16Array(2 * text.length);
      this.#bytes = Buffer.from(this.#codes.buffer);
    }
    this.#codes[this.#bytes.write(text, "utf16le") / 2] = 0;
    return this.#codes;
  }
}
