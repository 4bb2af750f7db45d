import { BIT_OF, isUndecided, kindsIn, type Cells } from '../cells'
import { Amount, Comparison, NextDoor, Order } from '../forms/tests'
import type { Bound, Side, Tally } from '../reasons'
import type { Counted } from '../terms'
import { BOUGHT, countOf, IN_DOUBT, isDenied, type Constraint } from './constraint'

// A person argues with counts, so each form of clue is read as the nearest count that it gives.

/** One way to read a clue. A comparison has two, since it bounds each side by the other. */
export interface Reading {
  clue: Constraint
  lesser: boolean
}

export const readingsOf = (clue: Constraint): Reading[] =>
  (clue.test instanceof Comparison ? [false, true] : [false]).map((lesser) => ({ clue, lesser }))

const sideOf = (cells: Cells, { kind, rooms }: Counted): Side => ({
  kind,
  rooms,
  found: rooms.filter((room) => cells[room] === BIT_OF[kind]),
  open: rooms.filter((room) => isUndecided(cells[room]!, BIT_OF[kind])),
})

export const mostIn = ({ found, open }: Side): number => found.length + open.length

/** How a clue stands. A cop in doubt is taken at his word. */
export function tallyOf(cells: Cells, clue: Constraint, lesser = false): Tally {
  const { id, test, rooms } = clue
  const denied = isDenied(cells, clue)
  const cop =
    !clue.cop || cells[clue.cop] === IN_DOUBT ? null : cells[clue.cop] === BOUGHT ? 'bought' : 'honest'
  if (test instanceof Comparison) {
    // When "more" is a lie, the other side is the greater, or there is a tie.
    const [greater, smaller] = (denied ? [test.lesser, test.greater] : [test.greater, test.lesser]).map(
      (side) => sideOf(cells, side),
    ) as [Side, Side]
    const margin = denied ? 0 : 1
    return lesser
      ? { clue: id, cop, ...smaller, count: mostIn(greater) - margin, is: 'most', against: greater }
      : { clue: id, cop, ...greater, count: smaller.found.length + margin, is: 'least', against: smaller }
  }
  const side = sideOf(cells, {
    kind: kindsIn(clue.kind)[0]!,
    rooms: test instanceof NextDoor ? test.exits : rooms,
  })
  const tally: Tally = { clue: id, cop, ...side, count: countOf(cells, clue), is: denied ? null : 'exact' }
  if (test instanceof NextDoor)
    return {
      ...tally,
      count: test.count,
      at: test.room,
      is: cells[test.room] === test.holder ? 'exact' : null,
    }
  if (!(test instanceof Amount)) return tally
  const counts = denied ? ~test.counts : test.counts
  const least = 31 - Math.clz32(counts & -counts)
  if (clue.family === 'parity') return { ...tally, count: least, is: 'parity' }
  return counts < 0
    ? { ...tally, count: least, is: 'least' }
    : { ...tally, count: 31 - Math.clz32(counts), is: 'most' }
}

/** The clue as a bound from one side, if it gives one. */
export function boundOf(cells: Cells, { clue, lesser }: Reading, bound: Bound): Tally | null {
  const tally = tallyOf(cells, clue, lesser)
  if (tally.is !== 'parity') return tally.is === 'exact' || tally.is === bound ? tally : null
  const [end, step] = bound === 'least' ? [tally.found.length, 1] : [mostIn(tally), -1]
  return (end + tally.count) % 2 === 0 ? null : { ...tally, count: end + step, is: bound }
}

/** More ways than this are too many to list. */
export const MOST_WAYS = 6

export const waysOf = (cells: Cells, clue: Constraint) =>
  clue.test instanceof Order && !isDenied(cells, clue) ? clue.test.ways(cells) : null
