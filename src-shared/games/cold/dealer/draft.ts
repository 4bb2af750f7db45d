import type { Cave, Room } from '../../../cave/cave'
import type { District } from '../../../cave/district'
import type { Dice } from '../../../base/random'
import type { CountWitness, Witness } from '../cold-case'
import { chain, chainSingles, forEachGroup } from '../prover/chain'
import { BOUGHT, NARROWED, NOTHING } from '../prover/constraint'
import { deduce, deduceAlone } from '../prover/deduce'
import { BIT_OF, isUndecided } from '../cells'
import type { Knowledge } from '../prover/knowledge'
import { inBoth, roomSetOf } from '../prover/room-set'
import type { Subject } from '../terms'
import type { Placement } from './layout'
import type { Recipe } from './recipe'
import type { Statements } from './statements'

/** What stays the same while a case is drafted. */
export interface Setting {
  district: District
  cave: Cave
  placement: Placement
  emptyRooms: number
  recipe: Recipe
  statements: Statements
  dice: Dice
}

/** A case as far as it has been built. */
export interface Draft {
  knowledge: Knowledge
  loud: readonly Room[]
  witnesses: readonly CountWitness[]
  /** Witnesses whom later ones may have made needless. */
  spare: readonly Room[]
  /** The depth of each breakthrough. */
  depths: readonly number[]
  /** The rooms entered since the last breakthrough. */
  stretch: readonly Room[]
  copsHaveMattered: boolean
}

/** What is known at a point with deductions of size 1, of up to 2, and so on, ending early if there is a way on. */
export function levelsOf(knowledge: Knowledge, depth: number): Knowledge[] {
  const levels = [knowledge]
  while (levels.length < depth && !levels.at(-1)!.hasWayOn()) {
    const deeper = levels.at(-1)!.copy()
    chain(deeper, levels.length + 1)
    levels.push(deeper)
  }
  return levels
}

export function hearing(knowledge: Knowledge, witness: Witness, depth: number): Knowledge {
  const heard = knowledge.copy()
  heard.hear(witness, witness.cop ? witness.room : null)
  chain(heard, depth)
  return heard
}

export const withWitness = (draft: Draft, witness: CountWitness): Draft => ({
  ...draft,
  knowledge: hearing(draft.knowledge, witness, 1),
  witnesses: [...draft.witnesses, witness],
})

/** Whether one deduction of `depth` gives the shot, and none opens a room from which he could simply be heard. */
export function isClimax(stuck: Knowledge, depth: number): boolean {
  let shots = 0
  let sideDoors = 0
  forEachGroup(stuck, depth, (group) => {
    const after = stuck.copy()
    if (deduce(after, group) !== NARROWED) return
    chainSingles(after)
    if (after.hasShot()) shots++
    else if (after.hasWayOn()) sideDoors++
  })
  return depth === 1 || (shots > 0 && sideDoors === 0)
}

/** Whether the bought cop is known. */
export const isExposed = ({ copsMet, cells }: Knowledge): boolean =>
  copsMet.some((cop) => cells[cop] === BOUGHT)

/** Whether a statement settles nothing by itself. A distance always clears rooms, and a cop may be lying. */
export function needsOthers(knowledge: Knowledge, witness: CountWitness): boolean {
  if (witness.about === 'distance') return true
  const heard = knowledge.copy()
  return (
    deduceAlone(heard, heard.hear(witness, witness.cop && !isExposed(knowledge) ? witness.room : null)) ===
    NOTHING
  )
}

export const copsToCome = ({ knowledge }: Draft): number => knowledge.cops - knowledge.copsMet.length

export const deepOf = ({ depths }: Draft): number => depths.filter((depth) => depth > 2).length

/** Where a witness can be put without changing any earlier breakthrough. */
export const hostsOf = ({ stretch, witnesses }: Draft): Room[] =>
  stretch.filter((room) => witnesses.every((witness) => witness.room !== room))

/** How many rooms may still be more than one thing. */
export function unsettledIn({ cave, cells }: Knowledge): number {
  let count = 0
  for (let room = 1; room <= cave.length; room++) if (cells[room]! & (cells[room]! - 1)) count++
  return count
}

export const openRoomsOf = ({ cells }: Knowledge, { kind, rooms }: CountWitness): Room[] =>
  rooms.filter((room) => isUndecided(cells[room]!, BIT_OF[kind]))

const REPEATED: Partial<Record<Subject, number>> = { beat: 1, block: 2, nearby: 2, distance: 8 }
const ECHO = 4

/**
 * How much a statement is more of the same, or too plain. Null if two earlier ones have each spoken of two of its
 * open rooms, since that is one trick played over and over.
 */
export function staleness({ witnesses, knowledge, stretch }: Draft, witness: CountWitness): number | null {
  const { about, kind, count, rooms } = witness
  const open = roomSetOf(openRoomsOf(knowledge, witness))
  let echoes = 0
  let staleness = count === 0 || count === rooms.length ? 4 : 0
  for (const other of witnesses) {
    if (other.about === about) staleness += REPEATED[about]!
    if (other.kind === kind) staleness += kind === 'empty' ? 3 : 1
    const echoed = about !== 'distance' && other.about !== 'distance' && !stretch.includes(other.room)
    if (echoed && inBoth(open, roomSetOf(other.rooms)) > 1) echoes++
  }
  return echoes > 1 ? null : staleness + ECHO * echoes
}
