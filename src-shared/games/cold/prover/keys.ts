import type { Technique } from '../techniques'
import { chain, forEachGroup } from './chain'
import { NARROWED, partsOf, undecidedIn, type Constraint } from './constraint'
import { deduce } from './deduce'
import type { Knowledge } from './knowledge'
import { techniqueOf } from './technique'

/** A deduction that makes a breakthrough: after it, smaller ones give a new room or the shot. */
export interface Key {
  group: readonly Constraint[]
  technique: Technique
  /** How many undecided rooms its clues have between them. */
  rooms: number
  /** Whether it gives the shot. */
  shot: boolean
}

/** The keys of `depth` clues, those with the fewest rooms first. There are none if it takes several in a row. */
export function keysOf(before: Knowledge, depth: number): Key[] {
  const stuck = before.copy()
  chain(stuck, depth - 1)
  const keys: Key[] = []
  let after = stuck.copy()
  forEachGroup(stuck, depth, (group) => {
    if (deduce(after, group) !== NARROWED) return
    chain(after, depth - 1)
    if (after.hasWayOn()) {
      const rooms = new Set(partsOf(group).flatMap((clue) => undecidedIn(stuck.cells, clue))).size
      keys.push({ group, technique: techniqueOf(stuck.cells, group), rooms, shot: after.hasShot() })
    }
    after = stuck.copy()
  })
  return keys.sort((a, b) => a.rooms - b.rooms)
}
