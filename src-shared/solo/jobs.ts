/** Does work that can take long, named as `kind/job`. Its arguments and answers are plain data, so it may use another thread. */
export type JobRunner = (job: string, ...args: unknown[]) => Promise<unknown>

type Jobs = Record<string, (...args: never[]) => unknown>

/** A kind's typed way to its own jobs. */
export const jobsOf =
  <Own extends Jobs>(kind: string) =>
  <Job extends keyof Own & string>(runner: JobRunner, job: Job, ...args: Parameters<Own[Job]>) =>
    runner(`${kind}/${job}`, ...args) as Promise<Awaited<ReturnType<Own[Job]>>>

/** Runs jobs on the caller's thread. A kind's code for them is loaded with its first. */
export function jobsHere(kinds: readonly { name: string; jobs(): Promise<Jobs> }[]): JobRunner {
  const loaded: Record<string, Promise<Jobs>> = {}
  return async (path, ...args) => {
    const [kind, job] = path.split('/') as [string, string]
    const jobs = await (loaded[kind] ??= kinds.find(({ name }) => name === kind)!.jobs())
    return jobs[job]!(...(args as never[]))
  }
}
