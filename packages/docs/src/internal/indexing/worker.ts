import { type ChildOptions, SubprocessError } from "@kumiki/core/toolset";
import type { SkippedFile } from "../library/document.js";
import type { Job, JobFile } from "../reader/job.js";
import { reader, READER_LIMITS } from "../reader/subprocess.js";
import { packBySize } from "../segments/pack.js";
import { SEGMENT_BYTES } from "../segments/upkeep.js";
import { costOf } from "./batches.js";

const IDLE_MS = 3000;
const SAVE_EVERY_MS = 1000;
/** A message for each short text would take as long as reading it. Any other file has the time limit to itself. */
const isPlain = ({ path }: JobFile) => /\.(?:md|markdown|txt)$/i.test(path);
const MESSAGE_BYTES = 2 ** 21;
/** A larger young generation makes indexing no quicker. */
const NODE_OPTIONS = ["--max-semi-space-size=4"];

const inMessages = (files: JobFile[]) =>
  packBySize(files, MESSAGE_BYTES, (file) => (isPlain(file) ? costOf(file) : Infinity));

function largestOf(messages: JobFile[][]): JobFile[] {
  const sizeOf = (files: JobFile[]) =>
    files.reduce((sum, { size, failure }) => sum + (failure ? 0 : size), 0);
  return messages.reduce((largest, files) => (sizeOf(files) > sizeOf(largest) ? files : largest));
}

function describeFailure(
  { reason, message }: SubprocessError,
  { memoryMb, timeoutMs = 0 }: ChildOptions,
): string {
  if (reason === "time") return `takes more than ${timeoutMs / 1000} s to read`;
  return reason === "memory"
    ? `needs more than ${memoryMb} MB of memory to read`
    : `stopped its reader (${message})`;
}

/** A process that writes segments. A file that hangs it or exhausts its memory is skipped, and the rest go on. */
export class IndexWorker {
  #child: ReturnType<typeof reader.start> | undefined;
  #idleTimer: NodeJS.Timeout | undefined;
  #bytesRead = 0;

  constructor(
    private readonly signal: AbortSignal,
    private readonly limits: ChildOptions = READER_LIMITS,
  ) {}

  start(): ReturnType<typeof reader.start> {
    clearTimeout(this.#idleTimer);
    return (this.#child ??= reader.start({ ...this.limits, nodeOptions: NODE_OPTIONS }, this.signal));
  }

  /** Resolves to the files that could not be read. `onProgress` is told how many have been, and if they are saved. */
  async run(job: Job, onProgress?: (done: number, isSaved: boolean) => unknown): Promise<SkippedFile[]> {
    for (const { size } of job.files) this.#bytesRead += size;
    let messages = inMessages([...job.files.filter(isPlain), ...job.files.filter((file) => !isPlain(file))]);
    const unreadable: SkippedFile[] = [];
    for (let saved = 0; ;) {
      let sent: JobFile[] = [];
      try {
        if ((await this.start()).closed) await this.close();
        const child = await this.start();
        let savedAt = performance.now();
        let done = messages.slice(0, saved).flat().length;
        for (let at = saved; at < messages.length; at++) {
          sent = messages[at] ?? [];
          unreadable.push(...(await child.run("add", { ...job, files: sent }, this.signal)));
          done += sent.length;
          // What has been read should not wait behind a file that may take minutes.
          const isRiskNext = messages[at + 1]?.some((file) => !isPlain(file)) ?? false;
          const isDue = isRiskNext && (sent.every(isPlain) || performance.now() - savedAt > SAVE_EVERY_MS);
          // If saving runs out of memory, the largest file is at fault.
          if (isDue || at === messages.length - 1) sent = largestOf(messages.slice(saved, at + 1));
          if (isDue) {
            await child.run("save", { ...job, files: [] }, this.signal);
            [saved, savedAt] = [at + 1, performance.now()];
          }
          await onProgress?.(done, isDue);
        }
        await child.run("save", { ...job, files: [] }, this.signal);
        return unreadable;
      } catch (error) {
        await this.close();
        const [culprit] = sent;
        if (!(error instanceof SubprocessError) || !culprit || culprit.failure) throw error;
        // Of several files, the one at fault shows when they are sent one at a time.
        const failure = describeFailure(error, this.limits);
        const instead = sent.length > 1 ? sent.map((file) => [file]) : [[{ ...culprit, failure }]];
        messages = messages.flatMap((message) => (message === sent ? instead : [message]));
      }
    }
  }

  /** Ends the process, which gives its memory back. One that has read little, and so is small, waits for the next edit. */
  rest(): void {
    clearTimeout(this.#idleTimer);
    const idleMs = this.#bytesRead > SEGMENT_BYTES ? 0 : IDLE_MS;
    this.#idleTimer = setTimeout(() => void this.close(), idleMs).unref();
  }

  async close(): Promise<void> {
    clearTimeout(this.#idleTimer);
    const starting = this.#child;
    [this.#child, this.#bytesRead] = [undefined, 0];
    await (await starting?.catch(() => undefined))?.close();
  }
}
