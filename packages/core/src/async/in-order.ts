/** Gives a function that starts each piece of work once the one before it has ended, however it ended. */
export function createSequence(): <Result>(work: () => Promise<Result>) => Promise<Result> {
  let previous: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = previous.then(work);
    previous = result.catch(() => {});
    return result;
  };
}

/**
 * Runs one batch at a time. Jobs that arrive while a batch waits for the disk go together in the next, so that a
 * burst costs few writes.
 */
export function createBatcher<Job>(run: (jobs: Job[]) => Promise<void>): (job: Job) => Promise<void> {
  let next: { jobs: Job[]; done: Promise<void> } | undefined;
  const inOrder = createSequence();

  return (job) => {
    if (!next) {
      const jobs: Job[] = [];
      const done = inOrder(() => {
        next = undefined;
        return run(jobs);
      });
      next = { jobs, done };
    }
    next.jobs.push(job);
    return next.done;
  };
}
