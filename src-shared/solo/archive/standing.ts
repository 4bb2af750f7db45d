import type { Filed, Filing, Summary } from '../record'

// How the attempts at a deal count. It follows from their records alone, in whatever order those came together.

export type Entry = Summary & Filing

export const inOrderOf =
  (save: 'first' | 'last') =>
  (a: Entry, b: Entry): number =>
    a[save] - b[save] || (a.attempt < b.attempt ? -1 : 1)

export const originOf = ({ origin, attempt }: Summary): string => origin ?? attempt

const isOpenFirstTry = ({ outcome, repeat, origin, byClock }: Entry) =>
  !outcome && !repeat && !origin && !byClock

/** A first try with no turn in it, as when a case is opened on one device before the other's backup is restored. */
const isGlance = (entry: Entry) => isOpenFirstTry(entry) && entry.turns === 0 && !entry.assisted

/**
 * A glance comes before all play, whenever it was. Next come marks alone, and a first try that got less far than
 * one on another device. The rest go by when they were last played.
 */
function orderOfPlayAmong(attempts: readonly Entry[]) {
  const furthest = attempts.reduce((most, each) => Math.max(most, isOpenFirstTry(each) ? each.turns : 0), 0)
  function depthOf(entry: Entry): number {
    if (isGlance(entry)) return entry.marked ? 1 : 0
    return isOpenFirstTry(entry) && entry.turns < furthest ? 1 : 2
  }
  return (a: Entry, b: Entry) => depthOf(a) - depthOf(b) || inOrderOf('last')(a, b)
}

/**
 * A backup may bring in a first try that was begun on another device, in ignorance of this one. They count as the
 * one open attempt that they would have been: it is the first to end, unless another took help before that.
 */
function firstTryAmong(earliestFirst: readonly Entry[]): Entry | undefined {
  const rivals: Entry[] = []
  for (const [index, entry] of earliestFirst.entries()) {
    if (!entry.repeat && !(entry.byClock && index > 0)) rivals.push(entry)
    else if (rivals.length > 0) break
  }
  rivals.sort(orderOfPlayAmong(earliestFirst))
  const furthest = rivals.find(({ outcome }) => outcome) ?? rivals.at(-1)
  return rivals.find((rival) => rival === furthest || (rival.assisted && !furthest!.assisted))
}

/** Earliest first. Of a deal's attempts, only the one last played can be open. */
export function withStanding(entries: Entry[]): Filed[] {
  const deals = new Map<string, Entry[]>()
  for (const entry of entries.sort(inOrderOf('first'))) {
    if (!deals.get(entry.code)?.push(entry)) deals.set(entry.code, [entry])
  }
  for (const attempts of deals.values()) {
    const firstTry = firstTryAmong(attempts)
    const lastPlayed = attempts.toSorted(orderOfPlayAmong(attempts)).at(-1)
    for (const entry of attempts)
      Object.assign(entry, {
        repeat: entry.repeat || !firstTry || originOf(firstTry) !== originOf(entry),
        dropped: !entry.outcome && entry !== lastPlayed,
      })
  }
  return entries as Filed[]
}
