/** A named function from plain data to plain data. A thread is told only its name. */
export type Job<Input, Output> = (input: Input) => Output;

export type AnyJob = Job<never, unknown>;

/** What a thread's script exports: a function that runs any of these jobs by name. */
export function offerJobs(jobs: readonly AnyJob[]): Job<{ name: string; input: never }, unknown> {
  const byName = new Map(jobs.map((job) => [job.name, job]));
  return ({ name, input }) => {
    const job = byName.get(name);
    if (!job) throw new Error(`This thread has no job called "${name}"`);
    return job(input);
  };
}
