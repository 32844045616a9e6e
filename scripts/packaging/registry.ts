import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { freePort } from "@kumiki/sandbox";
import { type Place, run, writeFiles } from "./shell.js";

const VERDACCIO = "verdaccio@6.10.4";

export interface Registry {
  /** An `.npmrc` that takes `@kumiki` packages from here, and all others from the usual registry. */
  npmrc: string;
  publish: (tarball: string) => Promise<unknown>;
  close: () => void;
}

/** Starts an empty verdaccio on loopback. `node` must be version 22 or later. */
export async function startRegistry(place: Place, node: string): Promise<Registry> {
  const url = `http://127.0.0.1:${await freePort()}/`;
  const { host } = new URL(url);
  const npmrc = `@kumiki:registry=${url}\n//${host}/:_authToken=none\n`;
  const config = {
    storage: "storage",
    max_body_size: "100mb",
    uplinks: {},
    packages: { "@kumiki/*": { access: "$all", publish: "$all" } },
    web: { enable: false },
  };
  await writeFiles(place.cwd, { ".npmrc": npmrc, "config.yaml": JSON.stringify(config) });
  await run(place, "npm", "install", "--ignore-scripts", VERDACCIO);

  const script = join(place.cwd, "node_modules/verdaccio/bin/verdaccio");
  const server = fork(script, ["--config", "config.yaml", "--listen", host], {
    ...place,
    execPath: node,
    execArgv: ["--no-warnings"],
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  await Promise.race([once(server, "message"), once(server, "exit")]);
  if (server.exitCode !== null)
    throw new Error("verdaccio did not start. Pass --node with the path of Node 22 or later.");

  return {
    npmrc,
    // These flags outrank every .npmrc and publishConfig, so nothing can go anywhere else.
    publish: (tarball) =>
      run(place, "npm", "publish", tarball, `--registry=${url}`, `--@kumiki:registry=${url}`),
    close: () => void server.kill(),
  };
}
