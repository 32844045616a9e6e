import { messageOf, SettingsError } from "@kumiki/core/toolset";
import type { Service } from "../../service/service.js";
import type { ServiceSettings } from "../../service/settings.js";
import { parseFile, type ParserDependencies } from "./cache.js";
import { gatherFiles, type ParsedFile } from "./gather.js";
import { type Node, nodeOf, OPEN, textOf } from "./nodes.js";
import { listOperations, type Operation } from "./operations.js";
import { References } from "./references.js";
import { openSource, type Source } from "./source.js";

type Dependencies = ParserDependencies & { service: Service };

type ReadFile = ParsedFile & { hasOtherFiles: boolean };

export interface Description {
  root: Node;
  /** Where it was read from. */
  url: URL;
  version: "2.0" | "3.0" | "3.1";
  references: References;
  operations: Operation[];
  unreadablePaths: string[];
  hasOverlay: boolean;
}

/** Most descriptions are one file, and this spares walking through them. */
function refersToFiles(bytes: Buffer): boolean {
  for (let at = 0; (at = bytes.indexOf("$ref", at + 1)) > 0;) {
    if (/^\$ref["']?\s*:\s*["']?[^#"'\s]/.test(bytes.toString("latin1", at, at + 200))) return true;
  }
  return false;
}

function versionOf(root: Node): Description["version"] {
  const stated = textOf(root.openapi ?? root.swagger);
  if (/^2(\.|$)/.test(stated)) return "2.0";
  if (/^3(\.0|$)/.test(stated)) return "3.0";
  if (stated.startsWith("3.")) return "3.1";
  throw new Error('it has no "openapi: 3.x" or "swagger: 2.0" field');
}

type Sources = Pick<ServiceSettings, "spec" | "overlay" | "endpoints">;

/** A file that could not be read, which says nothing about the other settings. */
export class DescriptionError extends SettingsError {}

const ADVICE = {
  INTERNAL_API_SPEC: "The operator should check that it names the API's OpenAPI or Swagger description.",
  INTERNAL_API_OVERLAY: "The operator should check that it names an OpenAPI Overlay.",
};

/** Gives `use` the parsed file that a variable names, and a way to read the files beside it. */
async function withFile<Result>(
  variable: keyof typeof ADVICE,
  location: string,
  { signal, ...dependencies }: Dependencies & { signal: AbortSignal },
  use: (first: ReadFile, readFile: (url: URL) => Promise<ReadFile>) => Promise<Result> | Result,
): Promise<Result> {
  let source: Source | undefined;
  try {
    const { entry, read } = (source = await openSource(location, dependencies.service, signal));
    const readFile = async (at: URL) => {
      const file = await read(at);
      const document = await parseFile(file, dependencies, signal);
      return { document, url: file.url, hasOtherFiles: refersToFiles(file.bytes) };
    };
    return await use(await readFile(entry), readFile);
  } catch (error) {
    if (error instanceof SettingsError) throw error;
    throw new DescriptionError(`${variable} cannot be used: ${messageOf(error)}`, {
      advice: ADVICE[variable],
      cause: error,
    });
  } finally {
    await source?.close?.();
  }
}

function addEndpoints(root: Node, endpoints: Sources["endpoints"] = []): void {
  for (const { method, path, summary } of endpoints) {
    const paths = nodeOf(root.paths);
    const item = nodeOf(paths[path]);
    const field = method.toLowerCase();
    if (field in item && !nodeOf(item[field])[OPEN])
      throw new SettingsError(
        `INTERNAL_API_ENDPOINTS: ${method} ${path} is in the description. To change it, use INTERNAL_API_OVERLAY.`,
      );
    root.paths = { ...paths, [path]: { ...item, [field]: { summary, [OPEN]: true } } };
  }
}

/** The description, with the operator's endpoints added and their overlay applied. */
export async function loadDescription(
  { spec, overlay, endpoints }: Sources,
  dependencies: Dependencies,
  signal: AbortSignal,
): Promise<Description> {
  const reading = { ...dependencies, signal };
  async function describe(first: ReadFile, readFile?: (url: URL) => Promise<ReadFile>): Promise<Description> {
    const root = nodeOf(first.document);
    const version = versionOf(root);
    addEndpoints(root, endpoints);
    if (overlay) {
      const { applyOverlay } = await import("./overlay.js");
      await withFile("INTERNAL_API_OVERLAY", overlay, reading, ({ document }) =>
        applyOverlay(root, document),
      );
    }
    const targets =
      readFile && first.hasOtherFiles
        ? await gatherFiles({ document: root, url: first.url }, readFile, signal)
        : undefined;
    const references = new References(root, targets);
    // A relative server must not inherit the password that guards the description.
    const url = Object.assign(new URL(first.url), { username: "", password: "" });
    return {
      root,
      url,
      version,
      references,
      hasOverlay: Boolean(overlay),
      ...(await listOperations(references)),
    };
  }
  return spec
    ? withFile("INTERNAL_API_SPEC", spec, reading, describe)
    : describe({
        document: { openapi: "3.2.0" },
        url: new URL("file:///"),
        hasOtherFiles: false,
      });
}
