import { type Kind, kindsOf, kindsOfHeader, type Sign } from "./signs.js";

// Signs of paging outside a JSON body.

export function headerSigns(status: number, headers: Record<string, string | undefined>): Sign[] {
  const signs: Sign[] = [];
  const add = (kinds: Kind[], name: string, value: unknown) =>
    signs.push({ kinds, path: `the ${name} header`, value, isHeader: true });
  for (const [name, value = ""] of Object.entries(headers)) {
    const kinds = kindsOfHeader(name);
    if (name.includes("pagina") && value.startsWith("{")) {
      for (const [, key = "", inner] of value.matchAll(/"(\w+)"\s*:\s*"?([^",}]*)/g))
        add(kindsOf(key), name, inner);
    } else if (kinds.length > 0) add(kinds, name, value);
  }
  if (/;\s*rel\s*=\s*["']?(\w+ )*next\b/i.test(headers.link ?? "")) add(["next"], "link", "next");
  const [, first, last, all] = /(?<!\d)(\d+)-(\d+)\/(\d+|\*)/.exec(headers["content-range"] ?? "") ?? [];
  const isWhole = Number(last) - Number(first) + 1 >= Number(all);
  if (all !== undefined && all !== "*") add(["last"], "content-range", isWhole);
  else if (status === 206)
    signs.push({ kinds: ["cut"], path: "the status 206", value: true, isHeader: true });
  return signs;
}

/** What text has to say about paging, in the form of a JSON body. */
export function outlineOfText(text: string, mediaType: string): unknown {
  if (/csv|tab-separated/.test(mediaType)) return { rows: Array(text.trimEnd().split("\n").length - 1) };
  if (!/^\s*</.test(text)) return undefined;
  const elements = new Map<string, { count: number; text: string }>();
  const outline: Record<string, unknown> = {};
  for (const [, name = "", attributes = "", inner = ""] of text.matchAll(
    /<([\w:.-]+)(\s[^<>]*)?\/?>([^<]*)/g,
  )) {
    const local = name.replace(/^.*:/, "");
    elements.set(local, { count: (elements.get(local)?.count ?? 0) + 1, text: inner.trim() });
    if (/\brel=["']next["']/.test(attributes))
      outline.nextLink = /\bhref=["']([^"']*)/.exec(attributes)?.[1] ?? "next";
  }
  const byCount = [...elements].sort(([, a], [, b]) => b.count - a.count);
  const [name, list] = byCount.find(([one]) => /^(item|row|entry|record)$/i.test(one)) ?? byCount[0] ?? [];
  for (const [one, { count, text: value }] of elements)
    if (count === 1 && value && kindsOf(one).length > 0) outline[one] = value;
  return name ? { ...outline, [name]: Array(list?.count) } : undefined;
}
