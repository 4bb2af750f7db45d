import { leadsTo, type Cave, type Room } from '../../../cave/cave'
import type { Hazard } from '../../../cave/terms'
import type { Layout } from '../terms'

/** What the hunter hears of the rooms next door. */
export interface Warnings {
  /** With 2, two rooms of one kind give two warnings. */
  mostOfAKind: 1 | 2
  heard(cave: Cave, layout: Layout): Hazard[]
}

function roomsBeside(cave: Cave, room: Room, pair: readonly [Room, Room]): number {
  return Number(leadsTo(cave, room, pair[0])) + Number(pair[0] !== pair[1] && leadsTo(cave, room, pair[1]))
}

export const warningsUpTo = (mostOfAKind: 1 | 2): Warnings => ({
  mostOfAKind,
  heard(cave, { hunter, wumpus, pits, bats }) {
    const warnings: Hazard[] = leadsTo(cave, hunter, wumpus) ? ['wumpus'] : []
    for (let count = Math.min(mostOfAKind, roomsBeside(cave, hunter, pits)); count > 0; count--)
      warnings.push('pit')
    for (let count = Math.min(mostOfAKind, roomsBeside(cave, hunter, bats)); count > 0; count--)
      warnings.push('bats')
    return warnings
  },
})
