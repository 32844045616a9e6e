import { defineToolset } from "@kumiki/core/toolset";
import { explain } from "./combine.js";
import { knownLanguages } from "./known-languages.js";
import { reader } from "./reader/subprocess.js";
import { settings } from "./settings.js";
import { openSources, type Sources } from "./sources.js";
import { listInternalDocs } from "./tools/list-internal-docs.js";
import { readInternalDoc } from "./tools/read-internal-doc.js";
import { searchInternalDocs } from "./tools/search-internal-docs.js";

/** The tools that search, list and read your own documents, in a folder or behind a search API. */
export const internalDocs = defineToolset({
  name: "internal-docs",
  description: "Search a company's own documents",
  settings,
  needsOneOf: ["dir", "apiUrl", "openSearchUrl"],
  commands: {
    index: {
      description: "Index DOCS_DIR ahead of time, into DOCS_OPENSEARCH_URL if that is set",
      run: async (settings, scope) => (await import("./index-command.js")).runIndexCommand(settings, scope),
    },
  },
  setup(settings, scope) {
    let sources: Promise<Sources> | undefined;
    const open = () => (sources ??= openSources(settings, scope, reader));
    const openLibrary = async () => (await open()).library;
    const isReadable = settings.dir ?? settings.openSearchUrl;
    return {
      tools: [
        searchInternalDocs(async () => (await open()).all, isReadable ? knownLanguages(settings, scope) : []),
        ...(isReadable ? [readInternalDoc(openLibrary), listInternalDocs(openLibrary)] : []),
      ],
      instructions:
        "For a question about the company's rules or documents, call search-internal-docs with other phrasings and translations in also." +
        (isReadable
          ? " Read the section with read-internal-doc before you answer, and name its source. If versions differ, compare their dates."
          : ""),
      async check(context) {
        const checks = (await open()).all.map((source) =>
          source
            .check(context)
            .catch((error: unknown) => [{ level: "fail" as const, message: explain(error) }]),
        );
        return (await Promise.all(checks)).flat();
      },
      warm() {
        if (!settings.dir) return;
        openLibrary()
          .then((library) => library?.warm())
          .catch((error: unknown) => scope.log(explain(error)));
      },
      async close() {
        const opened = sources;
        sources = undefined;
        await Promise.all((await opened)?.all.map((source) => source.close()) ?? []);
      },
    };
  },
});
