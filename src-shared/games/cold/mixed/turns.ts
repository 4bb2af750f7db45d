import { EMPTY } from '../cells'
import type { Key } from '../prover/keys'
import type { Technique } from '../techniques'
import type { Family, Law } from '../terms'
import type { MixedRecipe } from './recipe'

/** A breakthrough, by what every way of making it has in common. */
export interface Turn {
  depth: number
  /** Those of all its keys. With just one, the case needs it. */
  techniques: readonly Technique[]
  /** Those that every key has a clue of. */
  families: readonly (Family | 'by-law')[]
}

const FEWEST_FAMILIES = 3
/** A key with more undecided rooms than this, by its depth, is too much to hold in the head. */
const MOST_ROOMS = [0, 0, 7, 9, 10]

/** A cop is shown up by counting. With an order or a comparison it takes suppositions within suppositions. */
const COUNTABLE = ['count', 'bound', 'parity', 'where', 'by-law']
const MOST_SPOKEN_OF = 12

function isFair({ rooms, group, technique }: Key, depth: number): boolean {
  // Counting all the district's empty rooms is bookkeeping, not thought.
  if (
    rooms > MOST_ROOMS[depth]! ||
    group.some(({ kind, rooms }) => kind === EMPTY && rooms.length > MOST_SPOKEN_OF)
  )
    return false
  return technique !== 'cross-examination' || group.every(({ family }) => COUNTABLE.includes(family))
}

/** Null unless one deduction of a fair size makes the breakthrough. */
export function turnOf(keys: readonly Key[], depth: number): Turn | null {
  const [first] = keys
  if (!first || !isFair(first, depth)) return null
  return {
    depth,
    techniques: [...new Set(keys.map(({ technique }) => technique))],
    families: [...new Set(first.group.map(({ family }) => family))].filter((family) =>
      keys.every(({ group }) => group.some((clue) => clue.family === family)),
    ),
  }
}

export const usesOf = (turns: readonly Turn[], technique: Technique): number =>
  turns.filter(({ techniques }) => techniques.includes(technique)).length

export const needs = (turns: readonly Turn[], technique: Technique): boolean =>
  turns.some(({ techniques }) => techniques.join() === technique)

export const familiesIn = (turns: readonly Turn[]): Set<string> =>
  new Set(turns.flatMap(({ families }) => families))

export const deepIn = (turns: readonly Turn[]): number => turns.filter(({ depth }) => depth > 2).length

/** Whether no technique comes up more than twice, or in more than half of the breakthroughs. */
export function isVaried(turns: readonly Turn[], breakthroughs: number): boolean {
  const most = Math.max(2, Math.floor(Math.max(breakthroughs, turns.length) / 2))
  return turns.every(({ techniques }) => techniques.every((technique) => usesOf(turns, technique) <= most))
}

/** The fewest breakthroughs that a case with these has still to make. */
export function turnsWanting(
  { recipe, law }: { recipe: MixedRecipe; law: Law | undefined },
  turns: readonly Turn[],
): number {
  if (recipe.depth === 1) return 0
  const families = familiesIn(turns)
  const lawUsed = families.delete('by-law')
  const techniques = new Set([recipe.needs, recipe.cops > 0 ? ('cross-examination' as const) : null])
  const unused = [...techniques].filter((technique) => technique && !needs(turns, technique)).length
  return Math.max(
    recipe.breakthroughs - turns.length,
    recipe.deep - deepIn(turns),
    Math.ceil((FEWEST_FAMILIES - families.size) / 2),
    Number(law !== undefined && !lawUsed),
    unused,
  )
}
