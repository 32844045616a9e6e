import type { Attributes } from "../xml.js";

/** The properties that change what text means, or whether it is seen. */
const WANTED =
  /(?:^|;)\s*(display|visibility|mso-hide|text-decoration|vertical-align|list-style)(?:-line|-type)?\s*:([^;]*)/g;
const SIMPLE_SELECTOR = /^(\w*)((?:[.#][\w-]+)*)$/;

export type Style = Partial<
  Record<"display" | "visibility" | "mso-hide" | "text-decoration" | "vertical-align" | "list-style", string>
>;

function styleOf(declarations: string): Style {
  const entries = [...declarations.toLowerCase().matchAll(WANTED)];
  return Object.fromEntries(
    entries.map(([, name, value = ""]) => [name, value.replace("!important", "").trim()]),
  );
}

interface Rule {
  /** A tag, `.class` or `#id`, all of which an element must have. */
  needs: string[];
  weight: number;
  style: Style;
}

/** The rules in a page's own style sheets that name a tag, classes or an id. Others need a browser. */
export class StyleSheet {
  /** By the last thing that a rule needs. */
  readonly #rules = new Map<string, Rule[]>();
  #count = 0;

  add(css: string): void {
    let depth = 0;
    let selectors = "";
    for (const [, text = "", brace] of css
      .replace(/\/\*[^]*?(?:\*\/|$)|<!--|-->/g, "")
      .matchAll(/([^{}]*)([{}]|$)/g)) {
      if (brace === "{" && depth++ === 0) selectors = text.slice(text.lastIndexOf(";") + 1);
      // The rules inside @media are deeper, and are for print or other screens.
      else if (brace === "}" && depth > 0 && --depth === 0) this.#addRule(selectors, styleOf(text));
    }
  }

  styleOf(tag: string, { class: classes, id, style }: Attributes): Style {
    const own = style ? styleOf(style) : {};
    if (this.#rules.size === 0) return own;
    const has = [tag, `#${id}`, ...(classes?.split(/\s+/) ?? []).map((name) => `.${name}`)];
    const rules = has.flatMap((key) => this.#rules.get(key) ?? []);
    const matching = rules.filter(({ needs }) => needs.every((need) => has.includes(need)));
    return Object.assign({}, ...matching.sort((a, b) => a.weight - b.weight).map((rule) => rule.style), own);
  }

  #addRule(selectors: string, style: Style): void {
    if (Object.keys(style).length === 0) return;
    for (const selector of selectors.split(",")) {
      const [, tag = "", rest = ""] = SIMPLE_SELECTOR.exec(selector.trim()) ?? [];
      const needs = [tag.toLowerCase(), ...rest.split(/(?=[.#])/)].filter(Boolean);
      const key = needs.at(-1);
      // A page that hides its whole body shows it again with a script.
      if (!key || key === "body" || key === "html") continue;
      const specificity = needs.reduce(
        (sum, need) => sum + (need[0] === "#" ? 100 : need[0] === "." ? 10 : 1),
        0,
      );
      const rules = this.#rules.get(key) ?? [];
      rules.push({ needs, weight: specificity * 1e6 + this.#count++, style });
      this.#rules.set(key, rules);
    }
  }
}
