import { uptime } from 'node:os'

const LEAST_SLEEP_MS = 2000

const SYSTEM = { steady: () => performance.now(), wall: () => Date.now(), sinceBoot: () => uptime() * 1000 }

/**
 * Milliseconds that count sleep and never go back. The steady clock stops during sleep on Linux and macOS, and the
 * wall clock can be set, so a jump of the wall clock counts only as far as the system's uptime bears it out.
 */
export function sleepAwareClock({ steady, wall, sinceBoot } = SYSTEM): () => number {
  const bootLead = sinceBoot() - steady()
  let wallLead = wall() - steady()
  let slept = 0
  return () => {
    const now = steady()
    if (Math.abs(wall() - now - wallLead) > LEAST_SLEEP_MS) {
      wallLead = wall() - now
      const total = sinceBoot() - now - bootLead
      if (total > slept + LEAST_SLEEP_MS) slept = total
    }
    return now + slept
  }
}
