export interface Figure {
  name: string
  value: number
  unit: string
  atLeast?: number
  atMost?: number
  /** The baseline from the same run, or whatever else explains the value. */
  note?: string
}

export function percentile(samples: readonly number[], share: number) {
  const sorted = [...samples].sort((a, b) => a - b)
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))]
}

export const median = (samples: readonly number[]) => percentile(samples, 0.5)

export function millisecondsOf(work: () => unknown) {
  const start = performance.now()
  work()
  return performance.now() - start
}
