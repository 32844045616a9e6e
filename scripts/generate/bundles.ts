// Packs each built app that has no native addon as DIR/NAME.mcpb, for Claude Desktop.
import { cp, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { packExtension } from "@anthropic-ai/mcpb/cli";
import { APPS, commandOf, ROOT } from "../workspace.js";
import { bundleManifest } from "./manifests.js";

const destination = resolve(process.argv[2] ?? "dist");
await mkdir(destination, { recursive: true });

// An app's only dependencies are the native addons that could not be bundled.
for (const app of APPS.filter(({ manifest }) => !manifest.dependencies)) {
  const extensionPath = await mkdtemp(join(tmpdir(), "kumiki-mcpb-"));
  const outputPath = join(destination, `${commandOf(app)}.mcpb`);
  for (const name of ["dist", "LICENSE"])
    await cp(join(ROOT, app.folder, name), join(extensionPath, name), { recursive: true });
  await writeFile(join(extensionPath, "package.json"), JSON.stringify({ type: "module" }));
  await writeFile(join(extensionPath, "manifest.json"), JSON.stringify(bundleManifest(app), undefined, 2));
  const isPacked = await packExtension({ extensionPath, outputPath, silent: true });
  await rm(extensionPath, { recursive: true });
  if (!isPacked) throw new Error(`The manifest of ${app.folder} is not valid.`);
  console.log(`Wrote ${outputPath}`);
}
