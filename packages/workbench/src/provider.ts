import type { CallContext, WorkbenchProvider } from "@kumiki/core/toolset";
import type { OpenBackend } from "./backend.js";

/** What other toolsets reach as `context.workbench`. Each part loads when it is first used. */
export const provider = (open: OpenBackend, context: CallContext): WorkbenchProvider => ({
  saveTable: async (load) => (await import("./tables/save.js")).saveTable(load, await open(context), context),
  openTable: async (name) => (await import("./tables/open.js")).openTable(name, await open(context), context),
  saveFile: async (file) => (await import("./files/kept.js")).saveFile(file, await open(context), context),
  openFile: async (file) => (await import("./files/kept.js")).openFile(file, await open(context), context),
  linkTo: async (file) => (await import("./links/links.js")).linkTo(file, await open(context), context),
});
