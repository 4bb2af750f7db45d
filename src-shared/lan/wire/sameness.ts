import type { PeerState } from './messages'

/** Compares two values that one codec describes, and that therefore have the same fields. */
export function isSame<T>(a: T, b: T): boolean {
  if (a === b) return true
  if (typeof a !== 'object' || !a || !b) return false
  if (Array.isArray(a)) {
    const others = b as unknown[]
    return a.length === others.length && a.every((item, index) => isSame(item, others[index]))
  }
  for (const field in a) if (!isSame(a[field], b[field])) return false
  return true
}

/** Whether the roster and the tables would show two states alike. */
export const looksAlike = (a: PeerState, b: PeerState | null): boolean =>
  b !== null &&
  a.label === b.label &&
  a.species === b.species &&
  a.bot === b.bot &&
  a.status === b.status &&
  a.case === b.case &&
  isSame(a.place, b.place) &&
  isSame(a.hosting, b.hosting) &&
  isSame(a.tickets, b.tickets) &&
  isSame(a.extras.coldCase, b.extras.coldCase) &&
  isSame(a.extras.daily, b.extras.daily) &&
  isSame(a.extras.turfTable, b.extras.turfTable) &&
  a.extras.firstTo === b.extras.firstTo
