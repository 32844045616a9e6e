import type { CallContext, Finding } from "@kumiki/core/toolset";
import type { Source } from "../source.js";
import { describeSkipped } from "./document.js";
import type { Engine } from "./engine.js";
import { read, type Reading } from "./read.js";
import { search } from "./search.js";

/** The documents of a folder, wherever their index is. */
export interface Library extends Source {
  read(reading: Reading, context: CallContext): Promise<object>;
  warm(): Promise<void>;
}

export const createLibrary = (engine: Engine): Library => ({
  search: (question, context) => search(engine, question, context),
  read: (reading, context) => read(engine, reading, context),
  async check(context) {
    const { finding, skipped } = await engine.survey(context);
    return [finding, ...describeSkipped(skipped).map((message): Finding => ({ level: "warn", message }))];
  },
  warm: async () => engine.warm?.(),
  close: () => engine.close(),
});
