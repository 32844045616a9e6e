// Builds the all-in-one app when npm installs this repository from a git URL. pnpm has its own build step.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const { bin, packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
const isNpm = /np[mx]-cli\.js$/.test(process.env.npm_execpath ?? "") && !process.env.KUMIKI_PREPARING;

// npm runs this twice: when it installs the clone, and when it packs it.
if (isNpm && !existsSync(bin.kumiki)) {
  // Without -p, an outer `npx -p git+…` would be inherited and start all over again.
  const pnpm = `npx -y -p ${packageManager} pnpm`;
  // CI lets pnpm replace npm's node_modules without asking. Standard output may belong to an MCP client.
  const options = { env: { ...process.env, CI: "true", KUMIKI_PREPARING: "1" }, stdio: ["ignore", 2, 2] };
  execSync(`${pnpm} install --frozen-lockfile --filter kumiki --filter @kumiki/server...`, options);
  // The app bundles the libraries from source. Only core is needed built, for `kumiki new`.
  execSync(
    `${pnpm} --filter @kumiki/core --filter @kumiki/server --workspace-concurrency 1 run build`,
    options,
  );
}
