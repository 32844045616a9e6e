import { z } from "@kumiki/core/toolset";
import { button } from "../content/input.js";

const menuAction = button.extend({
  action: z.record(z.string(), z.unknown()).optional().describe("Or a LINE action object"),
});

export const menuInput = {
  chat_bar_text: z.string().describe("Opens it; up to 14 characters"),
  actions: z.array(menuAction).min(1).max(6).describe("Tiles; labels up to 20 characters"),
  set_default: z.boolean().optional().describe("Also show it to every friend"),
};

export type MenuInput = z.output<z.ZodObject<typeof menuInput>>;
