export const withoutQuery = (target: string): string => target.replace(/\?.*/s, "");

/** What goes before an operation's path, which brings its own slash. */
export const basePathOf = ({ pathname }: Pick<URL, "pathname">): string => pathname.replace(/\/+$/, "");
