import { tidy } from "./characters.js";

export const LINK_RULE = "an http, https, tel or line URL of at most 1,000 characters";
export const IMAGE_RULE = "an https JPEG or PNG with a URL of at most 2,000 characters";

const NOT_ALLOWED = /[^\w\-.~:/?#@!$&'()*+,;=%]|%(?![\da-f]{2})|#(?<=#[^#]*#)/gi;
const OTHER_IMAGE_TYPE = /^[^?#]*\.(gif|webp|svg|avif|bmp|heic|tiff?|ico)($|[?#])/i;

/** LINE wants every URL percent-encoded, including the characters that browsers let pass. */
function encoded(typed: string, schemes: RegExp, max: number): string | undefined {
  const text = tidy(typed);
  if (text.length > max) return undefined;
  const plain = text.normalize("NFKC");
  const url = /^tel:/i.test(plain)
    ? URL.parse(plain.replace(/\s/g, ""))
    : (URL.parse(text) ?? URL.parse(plain));
  if (!url || !schemes.test(url.protocol)) return undefined;
  const strict = url.href.replace(NOT_ALLOWED, encodeURIComponent);
  return strict.length <= max ? strict : undefined;
}

/** The URL as an action can open it, if it can. */
export const linkOf = (typed: string) => encoded(typed, /^(https?|tel|line):$/, 1000);

/** The URL as a Flex image can show it, if it can. */
export function imageOf(typed: string): string | undefined {
  const url = encoded(typed, /^https:$/, 2000);
  return url && !OTHER_IMAGE_TYPE.test(url) ? url : undefined;
}
