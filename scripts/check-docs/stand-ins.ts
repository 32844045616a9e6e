import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../workspace.js";

const APP = /^(echo .*\| *)?node apps\/[\w-]+\/dist\/cli\.js/;
const EXAMPLE = /^node --import tsx examples\/calculator\//;
const ASSIGNMENT = /(\w+)=(?:'[^']*'|"[^"]*"|\S)*\s*/gy;
const BUILD = /^turbo run build .*?&& /;

const { packageManager, scripts } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")) as {
  packageManager: string;
  scripts: Record<string, string>;
};

/** `demo` and `start`, less the build that they begin with. */
function withScriptSpeltOut(command: string): string | undefined {
  const [, pnpm, name = "", args = ""] = /^npx -y (\S+) (demo|start)( .*)?$/.exec(command) ?? [];
  const script = pnpm === packageManager ? scripts[name] : undefined;
  return script && script.replace(BUILD, "").replace(/^tsx /, "node --import tsx ") + args;
}

function onLoopback(command: string): string | undefined {
  if (EXAMPLE.test(command)) return command;
  if (!APP.test(command)) return withScriptSpeltOut(command);
  if (/--config| relay |&&|;/.test(command.replace(/'[^']*'/g, ""))) return undefined;
  return command
    .replace(/--http[ =]\S+/, "--http 127.0.0.1:0")
    .replace(/--url[ =]\S+/, '--url "$MICROSOFT_LEARN_URL"');
}

/**
 * A block's commands as they can be run where `standIns` are set, up to the first that cannot be.
 * A URL or credential gives way to its stand-in. An `export` is tried by `doctor`, and lasts to the block's end.
 */
export function againstStandIns(commands: string[], standIns: Record<string, string>): string[] {
  const runnable: string[] = [];
  let exported = "";
  for (const written of commands) {
    const line = written.replace(/^export /, "");
    const assignments = Array.from(line.matchAll(ASSIGNMENT));
    const variables = assignments
      .filter(([, name = ""]) => !(name in standIns) || name.endsWith("_DIR"))
      .map(([assignment]) => `${assignment.trim()} `)
      .join("");
    const rest = line.slice(assignments.map(([assignment]) => assignment).join("").length);
    const command = rest ? onLoopback(rest) : "node apps/kumiki/dist/cli.js doctor";
    if (!command || variables.includes("://")) break;
    runnable.push(exported + variables + command);
    if (!rest) exported += variables;
  }
  return runnable;
}
