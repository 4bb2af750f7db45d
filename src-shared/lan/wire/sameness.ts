import type { PeerState } from './messages'

/** Compares two values that one codec describes, and that therefore have the same fields. */
function isSame<T>(a: T, b: T): boolean {
  if (a === b) return true
  if (typeof a !== 'object' || !a || !b) return false
  if (Array.isArray(a) || a instanceof Uint8Array) {
    const others = b as unknown[]
    return a.length === others.length && (a as unknown[]).every((item, index) => isSame(item, others[index]))
  }
  for (const field in a) if (!isSame(a[field], b[field])) return false
  return true
}

/** Whether the roster and the tables would show two states alike. */
export const looksAlike = (a: PeerState, b: PeerState | null): boolean =>
  b !== null &&
  (Object.keys(a) as (keyof PeerState)[]).every(
    (field) => field === 'unfinished' || isSame(a[field], b[field]),
  )
