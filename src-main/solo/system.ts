import type { Clock, SessionParts } from '@shared/solo/session/case-parts'
import { randomUUID } from 'node:crypto'

// The clock and the chance that the pure core is not allowed to find for itself.

export const systemClock: Clock = {
  now: () => Date.now(),
  after(milliseconds, run) {
    const timer = setTimeout(run, milliseconds)
    return () => clearTimeout(timer)
  },
}

export const randomIds: SessionParts['ids'] = {
  attempt: (now) => `${now.toString(36)}-${randomUUID().slice(0, 8)}`,
  seed: () => randomUUID(),
}
