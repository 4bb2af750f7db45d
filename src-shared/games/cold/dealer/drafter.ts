import { roomsOf } from '../../../cave/cave'
import { countIn } from '../cold-case'
import { Knowledge } from '../prover/knowledge'
import { KINDS } from '../terms'
import { earlyCop, waysByCops } from './cops'
import {
  copsToCome,
  deepOf,
  isClimax,
  levelsOf,
  staleness,
  unsettledIn,
  withWitness,
  type Draft,
  type Setting,
} from './draft'
import { enter, mayEnd, walk, walkPast } from './walk'
import { waysByWitnesses } from './ways'

/** How many of the ways on from a point are followed, before going back. */
const FOLLOWED = 2
/** The most rooms that come before the first point where the detective is stuck. */
const LONGEST_OPENING = 5
/** With fewer unsettled rooms than this, it is time for the ending. */
const ROOMS_FOR_ENDING = 8

/**
 * Builds a case forwards, by playing it. Single clues take the detective through a stretch of rooms. Where
 * they run out, witnesses are put into that stretch so that the way on takes a deduction of the wanted size.
 */
export function draftOn(setting: Setting): Draft | null {
  const { cave, placement, recipe, emptyRooms } = setting
  let pointsLeft = Math.max(emptyRooms, 2 * recipe.breakthroughs)

  /** Goes as far as it can, and looks for an ending on the way back. */
  function finish(draft: Draft): Draft | null {
    if (draft.knowledge.hasShot()) return draft
    const canEnd = couldEnd(setting, draft, 2)
    const goesOn = !(canEnd && unsettledIn(draft.knowledge) < ROOMS_FOR_ENDING) && pointsLeft-- > 0
    const ways = goesOn
      ? waysOn(setting, draft).sort((a, b) => costOf(setting, draft, a) - costOf(setting, draft, b))
      : []
    for (const way of ways.slice(0, canEnd ? 1 : FOLLOWED)) {
      const finished = finish(way)
      if (finished) return finished
    }
    return endingOf(setting, draft)
  }

  const rooms = roomsOf(cave)
  const knowledge = new Knowledge(setting.district, recipe.cops)
  knowledge.totalsInPairsOnly = true
  for (const kind of KINDS) knowledge.hear({ kind, count: countIn(placement, kind, rooms), rooms })
  const blank = {
    knowledge,
    loud: [],
    witnesses: [],
    spare: [],
    depths: [],
    stretch: [],
    copsHaveMattered: false,
  }
  const first = walk(setting, enter(setting, blank, placement.start, 0))
  return first && first.stretch.length <= LONGEST_OPENING ? finish(first) : null
}

/** Later breakthroughs are made of what is still unknown, so the best way spends least of that. */
function costOf(setting: Setting, draft: Draft, way: Draft): number {
  const { knowledge, loud, witnesses, stretch } = way
  const cornered =
    knowledge.lair() || (knowledge.lairs().length === 2 && !mayEnd(setting, knowledge.visited)) ? 12 : 0
  const spent = 2 * (unsettledIn(draft.knowledge) - unsettledIn(knowledge)) + cornered
  // A breakthrough should pay with more than one room.
  const meagre = stretch.length === 1 ? 8 : 0
  const doors = knowledge.doors()
  const guessable = Math.floor((12 * countIn(setting.placement, 'empty', doors)) / Math.max(1, doors.length))
  const stale = witnesses
    .slice(draft.witnesses.length)
    .reduce((sum, witness) => sum + (staleness(draft, witness) ?? 0), 0)
  return (knowledge.hasShot() ? 0 : spent + guessable) + meagre + stale + loud.length - draft.loud.length
}

/** Deep breakthroughs come after a gentler first one. */
function wantedDepth({ recipe, dice }: Setting, draft: Draft): number {
  const { depths } = draft
  if (recipe.depth <= 2 || (depths.length === 0 && recipe.breakthroughs > recipe.deep))
    return Math.min(2, recipe.depth)
  const deep = deepOf(draft)
  if (recipe.depth > 3 && deep > 1 && !depths.includes(4) && dice.between(0, 2) === 0) return 4
  return deep < recipe.deep || dice.between(0, 2) < recipe.depth - 2 ? 3 : 2
}

/** The clues in hand open the way at the top level. */
function unaidedWay(setting: Setting, draft: Draft, levels: Knowledge[]): Draft | null {
  const top = levels.at(-1)!
  return top.hasShot() && !isClimax(levels.at(-2)!, levels.length)
    ? null
    : walkPast(setting, draft, levels.length, top)
}

function waysOn(setting: Setting, draft: Draft): Draft[] {
  const { recipe } = setting
  const wanted = wantedDepth(setting, draft)
  const levels = levelsOf(draft.knowledge, Math.max(wanted, Math.min(3, recipe.depth)))
  if (levels.at(-1)!.hasWayOn()) {
    const unaided = unaidedWay(setting, draft, levels)
    return unaided ? [unaided] : []
  }
  if (recipe.cops > 0 && !draft.copsHaveMattered) {
    const early = earlyCop(setting, draft, levels)
    const ways = early ? waysOn(setting, withWitness(draft, early)) : waysByCops(setting, draft, levels)
    if (ways.length > 0) return ways
  }
  // Once the bought cop has mattered, those still to come speak as any witness does.
  const cop = draft.copsHaveMattered && copsToCome(draft) > 0
  for (let depth = wanted; depth >= 1; depth--) {
    const ways = waysByWitnesses(setting, draft, levels, { depth, cop })
    if (ways.length > 0) return ways
  }
  return []
}

/** Whether a last breakthrough of this depth would meet the recipe. */
function couldEnd(setting: Setting, draft: Draft, depth: number): boolean {
  const { recipe } = setting
  return (
    depth <= recipe.depth &&
    mayEnd(setting, draft.knowledge.visited) &&
    draft.depths.length + 1 >= recipe.breakthroughs &&
    deepOf(draft) + Number(depth > 2) >= recipe.deep &&
    (recipe.cops === 0 || (draft.copsHaveMattered && copsToCome(draft) <= 1))
  )
}

/** A breakthrough that gives the shot. */
function endingOf(setting: Setting, draft: Draft): Draft | null {
  const depths = [3, 2].filter((depth) => couldEnd(setting, draft, depth))
  if (depths.length === 0) return null
  const levels = levelsOf(draft.knowledge, depths[0]!)
  if (levels.at(-1)!.hasShot()) return unaidedWay(setting, draft, levels)
  for (const depth of depths.filter((depth) => depth <= levels.length)) {
    const aim = { depth, shot: true, cop: copsToCome(draft) > 0 }
    const [ending] = waysByWitnesses(setting, draft, levels, aim, roomsOf(setting.cave))
    if (ending) return ending
  }
  return null
}
