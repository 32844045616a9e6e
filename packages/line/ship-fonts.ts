import { cp } from "node:fs/promises";
import { join } from "node:path";
import type { Options } from "tsup";
import { namesToShip, packagedPath } from "./src/menus/image/font-files.js";

/** For every build that holds this toolset: puts the rich-menu fonts, with their licences, beside the code. */
export const shipFonts: NonNullable<Options["plugins"]>[number] = {
  name: "ship-fonts",
  async buildEnd() {
    const folder = join(this.options.outDir, "fonts");
    for (const name of await namesToShip()) await cp(packagedPath(name), join(folder, name));
  },
};
