import { resolve } from "node:path";

/** Makes the value of a `path` setting absolute, unless it is a URL or starts at the home folder. */
export const anchorPath = (value: string, folder: string): string =>
  value === "" || /^(~|[a-z][a-z0-9+.-]*:)/i.test(value) ? value : resolve(folder, value);
