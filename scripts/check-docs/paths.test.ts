import { expect, it } from "vitest";
import { missingPaths } from "./paths.js";

it("finds the source paths that do not exist, and leaves built files and patterns alone", () => {
  const page =
    "`scripts/workspace.ts`, `tooling/gone.ts`, `apps/gone/dist/cli.js`, `packages/*/src` and `src/own.ts`";
  expect(missingPaths(page)).toEqual(["tooling/gone.ts"]);
});
