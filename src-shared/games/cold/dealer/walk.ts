import { exitsOf, type Room } from '../../../cave/cave'
import { HAZARDS } from '../../../cave/terms'
import { countIn } from '../cold-case'
import { chainSingles } from '../prover/chain'
import type { Knowledge } from '../prover/knowledge'
import { copsToCome, deepOf, isExposed, unsettledIn, type Draft, type Setting } from './draft'

/** Of the empty rooms, the most that are loud. */
const LOUD_TENTHS = 3
// About how many unsettled rooms it takes to make each of these.
const ROOMS_FOR_BREAKTHROUGH = 3
const ROOMS_FOR_DEEP_ONE = 6
const ROOMS_FOR_COPS = 10

/** Two thirds of the empty rooms are visited before the shot. */
export const mayEnd = ({ emptyRooms }: Setting, visited: readonly Room[]): boolean =>
  visited.length * 3 >= emptyRooms * 2

/** A room is made loud where its warnings would give too much away. */
export function enter(setting: Setting, draft: Draft, room: Room, otherOpenings: number): Draft {
  const { placement, recipe, dice, emptyRooms } = setting
  const stretch = [...draft.stretch, room]
  const knowledge = draft.knowledge.copy()
  knowledge.visit(room)
  const warned = knowledge.copy()
  const rooms = exitsOf(knowledge.cave, room)
  for (const kind of HAZARDS) warned.hear({ kind, count: countIn(placement, kind, rooms), rooms })
  chainSingles(warned)

  const loudLeft = Math.floor((emptyRooms * LOUD_TENTHS) / 10) - draft.loud.length
  const opened = warned.openings().length - otherOpenings
  const generous = opened > 0 && stretch.length + otherOpenings + opened > dice.between(2, 4)
  const givesHimAway = warned.lair() !== null && knowledge.lair() === null
  if (!recipe.loud || room === placement.start || !(givesHimAway ? loudLeft > 0 : generous && loudLeft > 1))
    return { ...draft, stretch, knowledge: warned }
  chainSingles(knowledge)
  return { ...draft, stretch, knowledge, loud: [...draft.loud, room] }
}

/** Goes on by single clues until they run out. Null if the case can no longer meet its recipe. */
export function walk(setting: Setting, start: Draft): Draft | null {
  const { recipe, dice } = setting
  let draft = start
  for (let openings; !draft.knowledge.hasShot() && (openings = draft.knowledge.openings()).length > 0;)
    draft = enter(setting, draft, dice.pick(openings), openings.length - 1)

  const { knowledge, depths, stretch, copsHaveMattered } = draft
  const deepWanting = recipe.deep - deepOf(draft)
  const wanting = Math.max(recipe.breakthroughs - depths.length, deepWanting)
  if (knowledge.hasShot()) {
    const endsInThought = recipe.depth === 1 || stretch.length === 0
    const copsSettled =
      recipe.cops === 0 || (copsHaveMattered && copsToCome(draft) === 0 && isExposed(knowledge))
    return mayEnd(setting, knowledge.visited) && endsInThought && wanting <= 0 && copsSettled ? draft : null
  }
  const unsettled = unsettledIn(knowledge)
  if (recipe.cops > 0 && !copsHaveMattered && (isExposed(knowledge) || unsettled < ROOMS_FOR_COPS))
    return null
  const needed = Math.max(ROOMS_FOR_BREAKTHROUGH * Math.max(1, wanting), ROOMS_FOR_DEEP_ONE * deepWanting)
  return recipe.depth > 1 && unsettled < needed ? null : draft
}

/** Walks on from a deduction of `depth`, which has brought the detective to `knowledge`. */
export const walkPast = (setting: Setting, draft: Draft, depth: number, knowledge: Knowledge): Draft | null =>
  walk(
    setting,
    depth > 1
      ? { ...draft, knowledge, depths: [...draft.depths, depth], stretch: [] }
      : { ...draft, knowledge },
  )
