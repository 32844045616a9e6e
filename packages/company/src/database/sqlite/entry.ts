/** Loaded with `import()`, this file is a chunk of its own in every build, and so can be started. */
export const entryUrl = import.meta.url;

export const ENTRY_FLAG = "--kumiki-sqlite";

if (process.argv[2] === ENTRY_FLAG) void import("./child.js").then(({ serveQueries }) => serveQueries());
