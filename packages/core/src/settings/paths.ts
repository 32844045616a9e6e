import { resolve } from "node:path";
import { setting } from "../define/settings.js";

/** Makes the value of a `path` setting absolute, unless it is a URL. */
export function anchorPath(value: string, folder: string): string {
  const path = setting.path().parse(value);
  return path === "" || /^[a-z][a-z0-9+.-]*:/i.test(path) ? path : resolve(folder, path);
}
