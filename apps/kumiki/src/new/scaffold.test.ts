import { spawnSync } from "node:child_process";
import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterEach, beforeEach, expect, it } from "vitest";
import { appPath } from "../../../test/start-app.js";

let root;
beforeEach(() => void (root = mkdtempSync(join(tmpdir(), "kumiki-new-"))));
afterEach(() => rmSync(root, { recursive: true }));

const node = (...args) => spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" });

it.each([
  ["Sales Tools", "sales-tools"],
  ["delete", "delete"],
  ["営業", "my-toolset"],
])("makes %s a package named %s, whose test passes", (folder, name) => {
  expect(node(appPath("kumiki"), "new", folder).status).toBe(0);
  const project = join(root, folder);
  expect(JSON.parse(readFileSync(join(project, "package.json"), "utf8"))).toMatchObject({ name });
  expect(statSync(join(project, "vendor/kumiki-core.tgz")).size).toBeGreaterThan(10_000);

  // The packaging proof runs a real npm install; here the workspace stands in for it.
  symlinkSync(
    fileURLToPath(new URL("../../node_modules", import.meta.url)),
    join(project, "node_modules"),
    "junction",
  );
  const { status, stdout } = node("--import", import.meta.resolve("tsx"), join(project, "src/greet.test.ts"));
  expect([status, stdout]).toEqual([0, expect.stringContaining("pass 1")]);
});

it("refuses a folder that is in use", () => {
  writeFileSync(join(root, "README.md"), "Mine");
  expect(node(appPath("kumiki"), "new", ".")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not an empty folder"),
  });
  expect(readdirSync(root)).toEqual(["README.md"]);
});
