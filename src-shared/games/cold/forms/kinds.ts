import type { Kind } from '../terms'
import { listOf } from '../../../base/text'
import { HAZARD_NOUNS } from '../../../words/facts'

// Counts and rooms in words. Counts are spelled out, so that a figure is always a room.

const NUMBERS =
  'no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  )

const TENS = ['twenty', 'thirty', 'forty']

export const numberWord = (count: number): string =>
  NUMBERS[count] ?? `${TENS[Math.floor(count / 10) - 2]}${count % 10 > 0 ? `-${NUMBERS[count % 10]}` : ''}`

export const NOUNS: Record<Kind, string> = { ...HAZARD_NOUNS, empty: 'empty room' }

/** "two vans", "no rotten floor", "the Wumpus". */
export function amountOf(count: number, kind: Kind): string {
  if (kind === 'wumpus' && count === 1) return 'the Wumpus'
  return `${numberWord(count)} ${NOUNS[kind]}${count > 1 ? 's' : ''}`
}

/** Of one room and of several: that they hold the kind, and that they do not. */
const PREDICATES: Record<Kind, [holds: [string, string], lacks: [string, string]]> = {
  wumpus: [
    ['holds the Wumpus', 'hold the Wumpus'],
    ['does not hold the Wumpus', 'do not hold the Wumpus'],
  ],
  pit: [
    ['has a rotten floor', 'have rotten floors'],
    ['has no rotten floor', 'have no rotten floor'],
  ],
  bats: [
    ['has a van', 'have vans'],
    ['has no van', 'have no van'],
  ],
  empty: [
    ['is empty', 'are empty'],
    ['is not empty', 'are not empty'],
  ],
}

export const predicate = (kind: Kind, holds: boolean, many: boolean): string =>
  PREDICATES[kind][holds ? 0 : 1][Number(many)]!

export const roomList = (rooms: readonly number[], conjunction?: 'and' | 'or'): string =>
  listOf(
    rooms.toSorted((a, b) => a - b),
    conjunction,
  )

/** "4 and 9 have no van". */
export const roomsThat = (rooms: readonly number[], kind: Kind, holds: boolean): string =>
  `${roomList(rooms)} ${predicate(kind, holds, rooms.length > 1)}`
