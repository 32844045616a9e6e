import { type HttpReply, SubprocessError, takeTurn } from "@kumiki/core/toolset";
import { concealed, concealText } from "../reply/conceal.js";
import type { Dependencies } from "./pools.js";
import type { PageJob } from "../reply/page.js";
import { readField, type ReplyJob, readReply } from "../reply/read.js";

/** Reading a body up to this size takes a few milliseconds. */
const SMALL_REPLY_BYTES = 256 * 1024;
/** Reading a body up to this size takes no longer than waiting for a turn would. */
const TINY_REPLY_BYTES = 2048;
const QUICK_SELECT_MS = 50;
const SELECT_TIMEOUT_MS = 3000;

type Supplied = "bytes" | "mediaType" | "charset" | "secrets" | "masks" | "selectTimeoutMs";

const jobOf = <Options extends object>(
  { bytes, mediaType, charset }: HttpReply,
  { scope }: Dependencies,
  options: Options,
) => ({
  bytes,
  mediaType,
  charset,
  declared: [] as string[],
  secrets: scope.secrets(),
  masks: scope.masks,
  selectTimeoutMs: SELECT_TIMEOUT_MS,
  ...options,
});

interface Reader<Job, Result> {
  here: (job: Job) => Promise<Result>;
  inChild: (pool: Dependencies["pools"]["quick"], job: Job) => Promise<Result>;
  /** Whether a `select` ran out of the little time that the quick pool allows. */
  isTooSlow?: (result: Result) => boolean;
}

/** Reads a body where it keeps nobody waiting: here if it is small and has no `select`, or else in a child. */
async function bounded<Job extends { bytes: Buffer; select?: string | undefined }, Result>(
  job: Job,
  { here, inChild, isTooSlow }: Reader<Job, Result>,
  { pools }: Dependencies,
  signal: AbortSignal,
): Promise<Result> {
  if (job.bytes.length > SMALL_REPLY_BYTES) return inChild(pools.slow, job);
  if (!job.select)
    return await (job.bytes.length > TINY_REPLY_BYTES ? takeTurn(signal, () => here(job)) : here(job));
  try {
    const result = await inChild(pools.quick, { ...job, selectTimeoutMs: QUICK_SELECT_MS });
    if (!isTooSlow?.(result)) return result;
  } catch (error) {
    if (!(error instanceof SubprocessError)) throw error;
  }
  return inChild(pools.slow, job);
}

export const readBounded = (
  reply: HttpReply,
  options: Omit<ReplyJob, Supplied>,
  dependencies: Dependencies,
  signal: AbortSignal,
): ReturnType<typeof readReply> =>
  bounded(
    jobOf(reply, dependencies, options),
    {
      // This body reaches core whole, and its fields are masked there. Core would take a text for prose in a field.
      async here(job) {
        const read = await readReply({ ...job, secrets: [], masks: undefined });
        return read.kind === "data" && read.isText ? { ...read, body: concealed(read.body, job) } : read;
      },
      inChild: (pool, job) => pool.run("readReply", job, signal),
      isTooSlow: (read) => read.kind === "data" && read.selectTimedOut === true,
    },
    dependencies,
    signal,
  );

export async function readPageBounded(
  reply: HttpReply,
  options: Omit<PageJob, Supplied>,
  dependencies: Dependencies,
  signal: AbortSignal,
) {
  const { readPage } = await import("../reply/page.js");
  return bounded(
    jobOf(reply, dependencies, options),
    {
      here: readPage,
      inChild: (pool, job) => pool.run("readPage", job, signal),
      isTooSlow: ({ kind }) => kind === "slow",
    },
    dependencies,
    signal,
  );
}

export const concealTextBounded = (reply: HttpReply, dependencies: Dependencies, signal: AbortSignal) =>
  bounded(
    jobOf(reply, dependencies, {}),
    { here: concealText, inChild: (pool, job) => pool.run("concealText", job, signal) },
    dependencies,
    signal,
  );

export const readFieldBounded = (
  reply: HttpReply,
  field: string,
  dependencies: Dependencies,
  signal: AbortSignal,
) =>
  bounded(
    jobOf(reply, dependencies, { field }),
    { here: readField, inChild: (pool, job) => pool.run("readField", job, signal) },
    dependencies,
    signal,
  );
