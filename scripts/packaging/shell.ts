import { execFile } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";

const TIMEOUT_MS = 600_000;

export type Environment = Record<string, string>;

/** A user's shell: this process's variables, less those of the package manager that started it and of any toolset. */
export const userEnvironment = (): Environment =>
  Object.fromEntries(
    Object.entries(process.env).filter(
      (entry): entry is [string, string] =>
        !/^(npm_(?!config_(registry|userconfig|cafile|nodedir)$)|pnpm_|(KUMIKI|HOTPEPPER|LINE|INTERNAL|DOCS|MICROSOFT)_)/.test(
          entry[0],
        ),
    ),
  );

export interface Place {
  cwd: string;
  env: Environment;
}

/** Returns standard output, or throws with all that the command printed. */
export async function run({ cwd, env }: Place, command: string, ...args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(command, args, { cwd, env, timeout: TIMEOUT_MS, maxBuffer: 2 ** 26 }))
      .stdout;
  } catch (error) {
    const { message, stdout } = error as Error & { stdout: string };
    throw new Error(`${message}\n${stdout}`);
  }
}

export async function writeFiles(folder: string, files: Record<string, string>): Promise<void> {
  for (const [name, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), text);
  }
}
