import { sha256 } from "./sha256.js";

/** Every client accepts these as a tool's name or an argument's key, and some accept nothing else. */
const PORTABLE_NAME = /^[\w.-]{1,64}$/;
const MAX_LENGTH = 64;

export const isPortableName = (name: string): boolean => PORTABLE_NAME.test(name);

const plainName = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/<=?$/, "_before")
    .replace(/>=?$/, "_after")
    .replace(/[^\w-]+/g, "_")
    .replace(/^[_-]+|(?<!_)_+$/g, "");

/** A digest rather than a number, so that the name does not pass to something else when a list changes. */
const withDigest = (name: string, identity: string) =>
  `${name.slice(0, MAX_LENGTH - 7)}_${sha256(identity).slice(0, 6)}`;

/** The name itself, unless it is too long. */
export const shortenName = (name: string): string =>
  name.length > MAX_LENGTH ? withDigest(name, name) : name;

/**
 * A portable name, which is added to `taken`: the first of `candidates` that is free and short enough, or else one
 * that ends in a digest of `identity`. That one starts with `stem` if no candidate has a Latin letter.
 */
export function claimName(candidates: string[], identity: string, taken: Set<string>, stem = "api"): string {
  // What is left of a Japanese or Korean name does not tell it from the next one.
  const faithful = candidates.filter((text) => /^[ -~]+$/.test(text.normalize("NFKC"))).map(plainName);
  const name =
    faithful.find((text) => isPortableName(text) && !taken.has(text)) ??
    withDigest(candidates.map(plainName).find(Boolean) ?? stem, identity);
  taken.add(name);
  return name;
}
