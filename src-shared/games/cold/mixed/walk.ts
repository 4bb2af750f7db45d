import { exitsOf, type Room } from '../../../cave/cave'
import { HAZARDS } from '../../../cave/terms'
import { countIn } from '../cold-case'
import { isExposed, unsettledIn } from '../dealer/draft'
import { chainSingles } from '../prover/chain'
import { copsToCome, isNetClosed, toldOfHim, unattendedIn, type Draft, type Setting } from './draft'
import { needsTheHunt } from './hunt'
import { deepIn, needs, turnsWanting } from './turns'

/** At most one visited room in so many is loud. */
export const ROOMS_FOR_LOUD_ONE = 5
// About how many unsettled rooms it takes to make each of these.
const ROOMS_FOR_BREAKTHROUGH = 3
const ROOMS_FOR_DEEP_ONE = 5
const ROOMS_FOR_COPS = 10

export const mayEnd = ({ shortestWalk }: Setting, { knowledge, loud }: Draft): boolean =>
  knowledge.visited.length >= Math.max(shortestWalk, ROOMS_FOR_LOUD_ONE * loud.length)

/** A room is made loud where its warnings would give too much away, above all where he is. */
export function enter(setting: Setting, draft: Draft, room: Room, otherOpenings: number): Draft {
  const { placement, recipe, dice, shortestWalk } = setting
  const stretch = [...draft.stretch, room]
  const knowledge = draft.knowledge.copy()
  knowledge.visit(room)
  const warned = knowledge.copy()
  const rooms = exitsOf(knowledge.cave, room)
  for (const kind of HAZARDS) warned.hear({ kind, count: countIn(placement, kind, rooms), rooms })
  chainSingles(warned)

  const walkLength = Math.max(shortestWalk + 1, knowledge.visited.length)
  const loudLeft = Math.floor(walkLength / ROOMS_FOR_LOUD_ONE) - draft.loud.length
  const opened = warned.openings().length - otherOpenings
  const generous = opened > 0 && stretch.length + otherOpenings + opened > dice.between(3, 5)
  const givesHimAway =
    rooms.includes(placement.wumpus) || warned.lairs().length < Math.min(4, knowledge.lairs().length)
  const wanted = givesHimAway ? loudLeft > 0 : generous && loudLeft > 1 && unattendedIn(draft).length === 0
  if (!recipe.loud || room === placement.start || !wanted) return { ...draft, stretch, knowledge: warned }
  chainSingles(knowledge)
  return { ...draft, stretch, knowledge, loud: [...draft.loud, room] }
}

/** Goes on by single clues until they run out. Null if the case can no longer meet its recipe. */
export function walk(setting: Setting, start: Draft): Draft | null {
  const { recipe } = setting
  let draft = start
  for (let openings; !draft.knowledge.hasShot() && (openings = draft.knowledge.openings()).length > 0;)
    for (const room of openings) draft = enter(setting, draft, room, draft.knowledge.openings().length - 1)

  const { knowledge, turns, stretch } = draft
  const wanting = turnsWanting(setting, turns)
  if (knowledge.hasShot()) {
    const hunted =
      recipe.depth === 1
        ? toldOfHim(draft) > 0
        : stretch.length === 0 && isNetClosed(draft) && unattendedIn(draft).length === 0
    const copsSettled = recipe.cops === 0 || (copsToCome(draft) === 0 && isExposed(knowledge))
    const isWhole = mayEnd(setting, draft) && hunted && wanting <= 0 && copsSettled
    return isWhole && (recipe.depth === 1 || needsTheHunt(setting, draft)) ? draft : null
  }
  if (recipe.depth === 1) return draft
  const unsettled = unsettledIn(knowledge)
  const copsToMatter = recipe.cops > 0 && !needs(turns, 'cross-examination')
  if (copsToMatter && (isExposed(knowledge) || unsettled < ROOMS_FOR_COPS)) return null
  // The hunt lasts to the end.
  if (knowledge.lairs().length < (isNetClosed(draft) ? 2 : 2 + wanting)) return null
  const deepWanting = recipe.deep - deepIn(turns)
  return unsettled < Math.max(ROOMS_FOR_BREAKTHROUGH * Math.max(1, wanting), ROOMS_FOR_DEEP_ONE * deepWanting)
    ? null
    : draft
}
