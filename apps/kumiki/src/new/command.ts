import type { AppCommand } from "@kumiki/core";

export const newCommand: AppCommand = {
  usage: "DIR",
  description: "Make a toolset package of your own, with one tool, one test and a server.",
  run: async (invocation) => (await import("./scaffold.js")).scaffold(invocation),
};
