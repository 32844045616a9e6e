import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { build } from "esbuild";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ToolError } from "../errors.js";
import { signalOf } from "../test/fixtures.js";
import { sample } from "./test/sample.js";

const { signal } = new AbortController();

function openPool(options = {}) {
  const pool = sample.pool(options);
  onTestFinished(pool.close);
  return pool;
}

async function isRunning(pid) {
  if (process.platform === "linux") {
    // An orphan stays a zombie where nothing reaps it, as in a container.
    return readFile(`/proc/${pid}/stat`, "utf8").then(
      (stat) => !stat.includes(") Z"),
      () => false,
    );
  }
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

const expectGone = (pid) => expect.poll(() => isRunning(pid), { timeout: 20_000 }).toBe(false);

async function temporaryFolder() {
  const folder = await mkdtemp(join(tmpdir(), "kumiki-subprocess-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

async function bundle(format, splitting = false) {
  const cwd = await temporaryFolder();
  const extension = format === "esm" ? ".mjs" : ".cjs";
  await build({
    entryPoints: [fileURLToPath(new URL("test/program.ts", import.meta.url))],
    bundle: true,
    platform: "node",
    format,
    splitting,
    outdir: cwd,
    outExtension: { ".js": extension },
    logLevel: "error",
  });
  return { cwd, file: join(cwd, `program${extension}`) };
}

test("reuses a child, copies values and errors, and passes on no secret", async () => {
  vi.stubEnv("API_KEY", "secret");
  onTestFinished(() => void vi.unstubAllEnvs());
  const pool = openPool();
  const pid = await pool.run("pid", undefined, signal);
  const value = { bytes: Buffer.from("組木"), big: 2n ** 70n, map: new Map([[1, null]]) };
  expect(await pool.run("echo", value, signal)).toEqual(value);
  expect(await pool.run("environment", undefined, signal)).not.toHaveProperty("API_KEY");
  const error = await pool.run("refuse", undefined, signal).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ToolError);
  expect(error).toMatchObject({ message: "No.", advice: "Ask nicely." });
  await expect(pool.run("echo", () => {}, signal)).rejects.toThrow("could not be cloned");
  expect(await pool.run("pid", undefined, signal)).toBe(pid);
  await pool.close();
  expect(await isRunning(pid)).toBe(false);
});

test.each(["fatal", "fillHeap", "fillBuffers"])("%s fails only its own job", async (job) => {
  const pool = openPool({ memoryMb: 250 });
  await expect(pool.run(job, undefined, signal)).rejects.toMatchObject({
    reason: "memory",
    message: "The work needed more than the limit of 250 MB of memory.",
  });
  expect(await pool.run("echo", 1, signal)).toBe(1);
});

test("kills a child at its time limit", async () => {
  await expect(openPool({ timeoutMs: 100 }).run("spin", undefined, signal)).rejects.toMatchObject({
    reason: "time",
  });
});

test("kills a child when the signal aborts", async () => {
  const child = await sample.start();
  const pid = await child.run("pid", undefined, signal);
  await expect(child.run("spin", undefined, AbortSignal.timeout(50))).rejects.toMatchObject({
    name: "TimeoutError",
  });
  expect(child.closed).toBe(true);
  await expectGone(pid);
});

test("streams a generator's values, and gets the child back when the reader stops early", async () => {
  const pool = openPool({ size: 1 });
  const values = [];
  for await (const value of pool.stream("countTo", Infinity, signal)) if (values.push(value) === 2) break;
  for await (const value of pool.stream("countTo", 3, signal)) values.push(value);
  expect(values).toEqual([1, 2, 1, 2, 3]);
  expect(await pool.run("countsOpen", undefined, signal)).toBe(0);
});

describe("with pipelining", () => {
  /** It has one child, behind whose first job the next ones are sent. */
  async function warmPool() {
    const pool = openPool({ size: 8, pipelining: true, serialization: "json" });
    await pool.run("pid", undefined, signal);
    return pool;
  }

  test("each job gets its own answer, also behind a large answer or an error", async () => {
    const pool = await warmPool();
    const large = "組".repeat(1e6);
    const jobs = [["echo", large], ["refuse"], ["echo", [1, null]]];
    const outcomes = jobs.map(([job, input]) => pool.run(job, input, signal).catch(({ message }) => message));
    expect(await Promise.all(outcomes)).toEqual([large, "No.", [1, null]]);
  });

  test("a job that is held up moves to another child, and the first child skips it", async () => {
    const [pool, folder] = [await warmPool(), await temporaryFolder()];
    const [gate, log] = [join(folder, "gate"), join(folder, "log")];
    const slow = pool.run("waitForFile", gate, signal);
    await pool.run("appendTo", log, signal);
    await writeFile(gate, "");
    // The first child answers in order, so once it gives its id, it has been past the job that it was sent.
    const pids = () => Promise.all([1, 2].map(() => pool.run("pid", undefined, signal)));
    await expect.poll(pids, { timeout: 20_000 }).toContain(await slow);
    expect(await readFile(log, "utf8")).toBe("ran\n");
  });

  test("a burst of jobs is answered even if the child that they waited for is cancelled", async () => {
    const pool = openPool({ size: 8, pipelining: true });
    const cancel = new AbortController();
    const outcomes = Promise.allSettled([
      pool.run("spin", undefined, cancel.signal),
      pool.run("echo", 1, signal),
    ]);
    cancel.abort("cancelled");
    expect(await outcomes).toMatchObject([{ reason: "cancelled" }, { value: 1 }]);
  });

  test("cancelling a job fails no other", async () => {
    const pool = await warmPool();
    const cancel = new AbortController();
    const outcomes = Promise.allSettled([
      pool.run("spin", undefined, cancel.signal),
      pool.run("echo", 1, signal),
      pool.run("spin", undefined, cancel.signal),
    ]);
    setImmediate(() => cancel.abort("cancelled"));
    expect(await outcomes).toMatchObject([{ reason: "cancelled" }, { value: 1 }, { reason: "cancelled" }]);
  });

  test("a job that is cancelled while it waits in the child is stopped when its turn comes", async () => {
    const pool = await warmPool();
    const cancel = new AbortController();
    const [first, endless] = [pool.run("echo", 1, signal), pool.run("spin", undefined, cancel.signal)];
    cancel.abort("cancelled");
    expect(await Promise.allSettled([first, endless])).toMatchObject([{ value: 1 }, { reason: "cancelled" }]);
  });
});

test("ends an idle child", async () => {
  await expectGone(await openPool({ idleMs: 50 }).run("pid", undefined, signal));
});

test("keeps a child for another caller", async () => {
  const pool = openPool({ size: 2 });
  const as = (callerId, job) => pool.run(job, "hello", signalOf(callerId, signal));
  const greedy = Promise.allSettled([as("a", "spin"), as("a", "spin"), as("a", "spin")]);
  expect(await as("b", "echo")).toBe("hello");
  await pool.close();
  expect((await greedy).map(({ status }) => status)).toEqual(["rejected", "rejected", "rejected"]);
});

test.each([
  ["esm", false],
  ["cjs", false],
  ["esm", true],
])("works in a user's %s bundle (split: %s), whose own code runs once", async (format, splitting) => {
  const { cwd, file } = await bundle(format, splitting);
  const { stdout } = await promisify(execFile)(process.execPath, [file], { cwd });
  expect(stdout).toMatch(/^\d+\n$/);
  expect(await readFile(join(cwd, "starts.txt"), "utf8")).toBe("started\n");
  await expectGone(Number(stdout));
});

test("a busy child ends when its parent is killed", async () => {
  const { cwd, file } = await bundle("esm");
  const parent = spawn(process.execPath, [file, "spin"], { cwd });
  const [printed] = await once(parent.stdout, "data");
  parent.kill("SIGKILL");
  await expectGone(Number(String(printed)));
});
