import type { ChildProcess } from 'node:child_process'
import { readFileSync } from 'node:fs'
import type { Cleanup } from '../network/peers'

export async function withCleanup<T>(work: (cleanup: Cleanup) => Promise<T>) {
  const jobs: Parameters<Cleanup>[0][] = []
  try {
    return await work((job) => jobs.push(job))
  } finally {
    await Promise.all(jobs.map((job) => job()))
  }
}

/** Processor milliseconds so far and resident megabytes, as Linux tells them. */
export function usageOf({ child }: { child: ChildProcess }) {
  if (process.platform !== 'linux') return { cpuMs: NaN, megabytes: NaN }
  const [user, system] = readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11)
  const [, kilobytes] = /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))!
  return { cpuMs: 10 * (Number(user) + Number(system)), megabytes: Number(kilobytes) / 1024 }
}
