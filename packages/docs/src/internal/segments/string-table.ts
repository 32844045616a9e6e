import { CodeBuffer } from "@kumiki/core/text/internal";

const FIRST_SIZE = 1024;
const buffer = new CodeBuffer();

/** The same for the same text in every process, since it is used in what is stored. */
export function hashOf(codes: Uint16Array, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ (codes[at] ?? 0), 0x9e3779b1);
  return hash >>> 0;
}

const firstSlot = (codes: Uint16Array, start: number, end: number, slots: number) =>
  hashOf(codes, start, end) >>> (Math.clz32(slots) + 1);

/** Copies an array into a larger one. */
export function grown<Numbers extends Uint16Array | Uint32Array>(from: Numbers, to: Numbers): Numbers {
  to.set(from);
  return to;
}

/** Numbers strings from 0. Unlike a `Map`, it looks up a part of a text without first cutting it out. */
export class StringTable {
  /** The strings' UTF-16 code units, one after another, and where each string ends. */
  #codes = new Uint16Array(FIRST_SIZE);
  #ends = new Uint32Array(FIRST_SIZE);
  /** An open-addressed hash table of each string's number plus one. Its length is a power of two. */
  #slots = new Uint32Array(FIRST_SIZE);
  size = 0;

  lengthOf(number: number): number {
    return this.#startOf(number + 1) - this.#startOf(number);
  }

  hashOf(number: number): number {
    return hashOf(this.#codes, this.#startOf(number), this.#startOf(number + 1));
  }

  copy(number: number, into: Uint16Array, place: number): void {
    for (let at = this.#startOf(number), end = this.#startOf(number + 1); at < end; at++)
      into[place++] = this.#codes[at] ?? 0;
  }

  /** The string's number, which is the next one if it is new. */
  add(text: string): number {
    return this.addCodes(buffer.load(text), 0, text.length);
  }

  addCodes(text: Uint16Array, start: number, end: number): number {
    const slot = this.#slotOf(text, start, end);
    const held = this.#slots[slot] ?? 0;
    return held > 0 ? held - 1 : this.#append(slot, text, start, end);
  }

  #startOf(number: number): number {
    return number === 0 ? 0 : (this.#ends[number - 1] ?? 0);
  }

  #slotOf(text: Uint16Array, start: number, end: number): number {
    const slots = this.#slots;
    const codes = this.#codes;
    for (let slot = firstSlot(text, start, end, slots.length); ; slot = (slot + 1) & (slots.length - 1)) {
      const held = slots[slot] ?? 0;
      if (held === 0) return slot;
      const shift = this.#startOf(held - 1) - start;
      if (this.#ends[held - 1] !== end + shift) continue;
      let at = start;
      while (at < end && codes[at + shift] === text[at]) at++;
      if (at === end) return slot;
    }
  }

  #append(slot: number, text: Uint16Array, start: number, end: number): number {
    const shift = this.#startOf(this.size) - start;
    if (end + shift > this.#codes.length)
      this.#codes = grown(this.#codes, new Uint16Array(2 * (end + shift)));
    if (this.size === this.#ends.length) this.#ends = grown(this.#ends, new Uint32Array(2 * this.size));
    for (let at = start; at < end; at++) this.#codes[at + shift] = text[at] ?? 0;
    this.#ends[this.size] = end + shift;
    this.#slots[slot] = ++this.size;
    if (this.size > 0.6 * this.#slots.length) this.#spread();
    return this.size - 1;
  }

  #spread(): void {
    const slots = (this.#slots = new Uint32Array(2 * this.#slots.length));
    for (let number = 0; number < this.size; number++) {
      let slot = firstSlot(this.#codes, this.#startOf(number), this.#startOf(number + 1), slots.length);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = number + 1;
    }
  }
}
