import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  chownSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "@kumiki/sandbox";

const NOBODY = 65534;

/** The installation that `opensearch` on PATH belongs to: conda-forge's layout, or the project's own. */
function findInstallation() {
  const program = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "opensearch"))
    .find(existsSync);
  if (!program) throw new Error("This test needs opensearch on PATH.");
  const prefix = join(program, "../..");
  const homes = [join(prefix, "libexec/opensearch"), join(realpathSync(program), "../..")];
  const java = [join(prefix, "lib/jvm"), join(prefix, "jdk")].find(existsSync);
  return { home: homes.find((home) => existsSync(join(home, "config"))), java };
}

export async function startOpenSearch() {
  const { home, java } = findInstallation();
  const folder = mkdtempSync(join(tmpdir(), "kumiki-opensearch-"));
  const config = join(folder, "config");
  const port = await freePort();
  mkdirSync(join(home, "plugins"), { recursive: true });
  cpSync(join(home, "config"), config, { recursive: true });
  const jvmOptions = readFileSync(join(config, "jvm.options"), "utf8").replace(
    /^.*(?:logs\/|HeapDump|-Xm[sx]).*$/gm,
    "",
  );
  writeFileSync(join(config, "jvm.options"), `${jvmOptions}\n-Xms512m\n-Xmx512m\n-XX:TieredStopAtLevel=1\n`);
  const settings = {
    "discovery.type": "single-node",
    "network.host": "127.0.0.1",
    "http.port": port,
    "transport.port": await freePort(),
    "path.data": join(folder, "data"),
    "path.logs": join(folder, "logs"),
    "cluster.routing.allocation.disk.threshold_enabled": false,
  };
  writeFileSync(
    join(config, "opensearch.yml"),
    Object.entries(settings)
      .map((entry) => entry.join(": "))
      .join("\n"),
  );

  // OpenSearch refuses to run as root.
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user)
    for (const name of [".", ...readdirSync(folder, { recursive: true })])
      chownSync(join(folder, name), NOBODY, NOBODY);
  const env = {
    PATH: process.env.PATH,
    OPENSEARCH_JAVA_HOME: java,
    OPENSEARCH_PATH_CONF: config,
    OPENSEARCH_TMPDIR: folder,
  };
  const child = spawn(join(home, "bin/opensearch"), { cwd: folder, env, ...user });
  const exited = once(child, "exit");
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (chunk) => (output = (output + chunk).slice(-4000)));
  process.once("exit", () => child.kill("SIGKILL"));

  const url = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${url}/_cluster/health?wait_for_status=yellow`).catch(() => undefined))?.ok) {
    if (child.exitCode !== null) throw new Error(`OpenSearch did not start:\n${output}`);
    await sleep(500);
  }
  return {
    url,
    async stop() {
      child.kill("SIGKILL");
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
