import type { Room } from '../../../cave/cave'
import type { District, DistrictName } from '../../../cave/district'
import type { Dice } from '../../../base/random'
import type { Cells } from '../cells'
import type { ColdCase, Witness } from '../cold-case'
import { hearing } from '../dealer/draft'
import type { Placement } from '../dealer/layout'
import { isAboutHim } from '../forms/forms'
import type { Knowledge } from '../prover/knowledge'
import type { Law } from '../terms'
import type { MixedRecipe } from './recipe'
import type { Turn } from './turns'

/** What stays the same while a case is drafted. */
export interface Setting {
  district: District
  placement: Placement
  /** The placement, as cells. */
  truth: Cells
  law: Law | undefined
  /** The fewest rooms that are visited before the shot: three fifths of the empty ones. */
  shortestWalk: number
  recipe: MixedRecipe
  dice: Dice
}

/** A case as far as it has been built. */
export interface Draft {
  knowledge: Knowledge
  /** What was known when the last breakthrough had been made. */
  earlier: Knowledge
  loud: readonly Room[]
  witnesses: readonly Witness[]
  turns: readonly Turn[]
  /** The chance, in thousandths, of getting this far by taking the safest-looking door. */
  luck: number
  /** The rooms entered since the last breakthrough. */
  stretch: readonly Room[]
}

export const withWitness = (draft: Draft, witness: Witness): Draft => ({
  ...draft,
  knowledge: hearing(draft.knowledge, witness, 1),
  witnesses: [...draft.witnesses, witness],
})

/** The rooms that are sure to be in the first third of the walk. */
export const earlyRoomsOf = ({ shortestWalk }: Setting, { knowledge }: Draft): Room[] =>
  knowledge.visited.slice(0, Math.floor(shortestWalk / 3))

const isFree = ({ witnesses }: Draft, room: Room) => witnesses.every((witness) => witness.room !== room)

/** The loud rooms that still have nobody in them. */
export const unattendedIn = (draft: Draft): Room[] => draft.loud.filter((room) => isFree(draft, room))

export const isToldOfHimIn = ({ witnesses }: Draft, rooms: readonly Room[]): boolean =>
  witnesses.some((witness) => isAboutHim(witness) && rooms.includes(witness.room))

/** Those of the rooms that have no witness, less an early one that is kept for the first word of him. */
function spareAmong(setting: Setting, draft: Draft, rooms: readonly Room[]): Room[] {
  const early = earlyRoomsOf(setting, draft)
  const free = early.filter((room) => isFree(draft, room))
  const isKept =
    setting.recipe.depth > 1 &&
    !isToldOfHimIn(draft, early) &&
    early.length === Math.floor(setting.shortestWalk / 3)
  return rooms.filter((room) => isFree(draft, room) && !(isKept && room === free[0]))
}

/** Where a witness can be put without changing any earlier breakthrough. */
export const spareRoomsOf = (setting: Setting, draft: Draft): Room[] =>
  spareAmong(setting, draft, draft.stretch)

/** The spare rooms from before the last breakthrough. */
export const earlierRoomsOf = (setting: Setting, draft: Draft): Room[] =>
  spareAmong(setting, draft, draft.earlier.visited)

/** Where the next witness goes. A loud room has first claim. */
export function hostsOf(setting: Setting, draft: Draft): Room[] {
  const spare = spareRoomsOf(setting, draft)
  const loud = spare.filter((room) => draft.loud.includes(room))
  return loud.length > 0 ? loud : spare
}

export const toldOfHim = ({ witnesses }: Pick<Draft, 'witnesses'>): number =>
  witnesses.filter(isAboutHim).length

/** His habit is the last thing to be chosen about him. */
export const isNetClosed = ({ witnesses }: Draft): boolean => witnesses.some(({ form }) => form === 'habit')

export const copsToCome = ({ knowledge }: Draft): number => knowledge.cops - knowledge.copsMet.length

export function caseOf({ district, placement, law, recipe }: Setting, { loud, witnesses }: Draft): ColdCase {
  const name = district.name as DistrictName
  return {
    grade: recipe.grade,
    district: name,
    ...placement,
    loud: loud.toSorted((a, b) => a - b),
    witnesses,
    ...(law && { law }),
  }
}
