#!/usr/bin/env node
// Becomes each app's cli.js. It saves a start the time of compiling the app's code.
const Module = require("node:module");

if (Module.enableCompileCache) {
  Module.enableCompileCache();
} else {
  // Node 20 has no such cache, so the build leaves one beside the code. V8 ignores one that does not fit.
  const { existsSync, readFileSync, writeFileSync } = require("node:fs");
  const { Script } = require("node:vm");
  const building = process.argv0 === "kumiki-build";
  const compile = Reflect.get(Module.prototype, "_compile");

  Module.prototype._compile = function (source, filename) {
    const cache = `${filename}.v8`;
    const cached = building ? this.path === __dirname : existsSync(cache);
    if (!cached) return compile.call(this, source, filename);
    const cachedData = building ? undefined : readFileSync(cache);
    const script = new Script(Module.wrap(source), { filename, cachedData });
    if (building) process.on("exit", () => writeFileSync(cache, script.createCachedData()));
    return script.runInThisContext()(this.exports, Module.createRequire(filename), this, filename, __dirname);
  };
}

require("./main.js");
