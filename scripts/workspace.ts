import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

export interface Manifest {
  name: string;
  version: string;
  description: string;
  private?: boolean;
  bin?: Record<string, string>;
  exports?: Record<string, { "@kumiki/source": string }>;
  dependencies?: Record<string, string>;
  repository?: { url: string };
  mcpName?: string;
}

export interface Package {
  /** Relative to the root, such as `apps/line`. */
  folder: string;
  manifest: Manifest;
}

export const readManifest = (folder: string) =>
  JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Manifest;

const publishedIn = (group: string): Package[] =>
  readdirSync(join(ROOT, group), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({ folder: `${group}/${name}`, manifest: readManifest(join(ROOT, group, name)) }))
    .filter(({ manifest }) => !manifest.private);

export const LIBRARIES = publishedIn("packages");
export const APPS = publishedIn("apps");

export const commandOf = ({ manifest }: Package): string => Object.keys(manifest.bin ?? {}).join();
