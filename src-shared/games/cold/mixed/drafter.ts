import { exitsOf, roomsOf } from '../../../cave/cave'
import { countIn } from '../cold-case'
import { isExposed, levelsOf, unsettledIn } from '../dealer/draft'
import { byLawOf } from '../forms/by-laws'
import { familyOf } from '../forms/forms'
import { Knowledge } from '../prover/knowledge'
import type { Technique } from '../techniques'
import { KINDS } from '../terms'
import { wayByCops } from './cops'
import { copsToCome, hostsOf, isNetClosed, type Draft, type Setting } from './draft'
import { habitsFor, whereaboutsFor, withLoudRoomCleared, withNetClosed } from './hunt'
import { deepIn, familiesIn, needs, turnsWanting, usesOf } from './turns'
import { enter, mayEnd, walk } from './walk'
import { walkPast, wayAmong, waysByWitnesses } from './ways'

/** How many of the ways on from a point are followed, before going back. */
const FOLLOWED = 2
/** The most rooms that come before the first point where the detective is stuck. */
const LONGEST_OPENING = 5
/** With fewer unsettled rooms than this, it is time for the ending. */
const ROOMS_FOR_ENDING = 12
const LAST_WORDS_TRIED = 4
const CLOSINGS_TRIED = 3
/** The techniques that take statements about him. */
const HUNTED: (Technique | null)[] = ['net', 'habit', 'either-way']

/**
 * Builds a case forwards, by playing it. Single clues take the detective through a stretch of rooms. Where they run
 * out, witnesses are put into that stretch so that the way on takes a kind of thought that it has not yet taken.
 */
export function draftOn(setting: Setting): Draft | null {
  const { district, placement, recipe, law, shortestWalk, dice } = setting
  let pointsLeft = Math.max(shortestWalk, 2 * recipe.breakthroughs)

  // Often the net closes a breakthrough before the last, so that his habit may tell of hazards.
  const closesEarly = HUNTED.includes(recipe.needs) || dice.between(0, 2) === 0

  /** Goes as far as it can, and looks for an ending on the way back. */
  function finish(draft: Draft): Draft | null {
    if (draft.knowledge.hasShot()) return draft
    const canEnd = couldEnd(setting, draft, Math.min(2, recipe.depth))
    const isLate = unsettledIn(draft.knowledge) < ROOMS_FOR_ENDING || isNetClosed(draft)
    const ending = canEnd && isLate ? endingOf(setting, draft) : null
    if (ending || pointsLeft-- <= 0) return ending
    const closed =
      recipe.depth > 1 &&
      closesEarly &&
      isNearlyOver(setting, draft) &&
      withNetClosed(setting, draft, dice.between(2, 3))
    const ways = waysOn(setting, closed || draft)
      .map((way) => ({ way, cost: costOf(setting, draft, way) }))
      .sort((a, b) => a.cost - b.cost)
    for (const { way } of ways.slice(0, canEnd ? 1 : FOLLOWED)) {
      const finished = finish(way)
      if (finished) return finished
    }
    return isLate && canEnd ? null : endingOf(setting, draft)
  }

  const rooms = roomsOf(district.cave)
  const knowledge = new Knowledge(district, recipe.cops)
  knowledge.totalsInPairsOnly = true
  for (const kind of KINDS) knowledge.hear({ kind, count: countIn(placement, kind, rooms), rooms })
  if (law) knowledge.hear(byLawOf(law))
  const blank = { knowledge, earlier: knowledge, loud: [], witnesses: [], turns: [], luck: 1000, stretch: [] }
  const first = walk(setting, enter(setting, blank, placement.start, 0))
  return first && first.stretch.length <= LONGEST_OPENING ? finish(first) : null
}

/** The best way is a new kind of thought, and spends little of what is unknown, since later ones are made of that. */
function costOf(setting: Setting, draft: Draft, way: Draft): number {
  const { recipe, placement } = setting
  const { knowledge, witnesses, stretch, turns } = way
  if (knowledge.hasShot()) return -Infinity
  const cornered = knowledge.lairs().length === 2 && !mayEnd(setting, way) ? 8 : 0
  const spent = 2 * (unsettledIn(draft.knowledge) - unsettledIn(knowledge))
  // A breakthrough should pay with more than one room.
  const meagre = stretch.length === 1 ? 6 : 0
  const doors = knowledge.doors()
  const guessable =
    Math.floor((10 * countIn(placement, 'empty', doors)) / Math.max(1, doors.length)) +
    Math.floor((10 * way.luck) / Math.max(1, draft.luck))
  const heardBefore = witnesses
    .slice(draft.witnesses.length)
    .flatMap((witness) => draft.witnesses.filter((other) => familyOf(other) === familyOf(witness))).length
  const madeBefore = Math.max(
    0,
    ...(turns[draft.turns.length]?.techniques ?? []).map((technique) => usesOf(draft.turns, technique)),
  )
  const teaches = recipe.needs && needs(turns.slice(draft.turns.length), recipe.needs) ? 16 : 0
  const usesLaw = familiesIn(turns).has('by-law') && !familiesIn(draft.turns).has('by-law') ? 12 : 0
  return (
    spent +
    cornered +
    meagre +
    guessable +
    4 * heardBefore +
    6 * madeBefore -
    teaches -
    usesLaw -
    (witnesses.at(-1)?.form === 'together' ? 8 : 0)
  )
}

/** Deep breakthroughs come after a gentler first one. */
function wantedDepth({ recipe, dice }: Setting, { turns }: Draft): number {
  if (recipe.depth <= 2 || turns.length === 0) return Math.min(2, recipe.depth)
  const deep = deepIn(turns)
  if (recipe.depth > 3 && deep > 1 && turns.every(({ depth }) => depth < 4) && dice.between(0, 2) === 0)
    return 4
  return deep < recipe.deep || dice.between(0, 3) < recipe.depth - 2 ? 3 : 2
}

/** The clues in hand open the way at the top level. */
const unaidedWay = (setting: Setting, draft: Draft, levels: Knowledge[]) =>
  walkPast(setting, draft, levels.length, levels.at(-2) ?? draft.knowledge, levels.at(-1)!)

const listed = (way: Draft | null) => (way ? [way] : [])

function waysOn(setting: Setting, draft: Draft): Draft[] {
  const { recipe } = setting
  const wanted = wantedDepth(setting, draft)
  const levels = levelsOf(draft.knowledge, Math.max(wanted, Math.min(3, recipe.depth)))
  if (levels.at(-1)!.hasWayOn()) return listed(unaidedWay(setting, draft, levels))

  const cleared = withLoudRoomCleared(setting, draft)
  const pastLoudRoom = cleared ? waysOn(setting, cleared) : []
  if (pastLoudRoom.length > 0) return pastLoudRoom

  const copsHaveMattered = needs(draft.turns, 'cross-examination')
  const byCops = recipe.cops > 0 && !copsHaveMattered && wayByCops(setting, draft, levels[1]!)
  if (byCops) return [byCops]
  // Once the bought cop is known, those still to come speak as any witness does.
  const cop = copsHaveMattered && copsToCome(draft) > 0 && isExposed(draft.knowledge)
  return waysByWitnesses(
    setting,
    draft,
    levels,
    [4, 3, 2, 1].filter((depth) => depth <= wanted),
    { cop },
  )
}

/** Whether a last breakthrough of this depth might meet the recipe. */
function couldEnd(setting: Setting, draft: Draft, depth: number): boolean {
  const { recipe } = setting
  return (
    depth <= recipe.depth &&
    mayEnd(setting, draft) &&
    turnsWanting(setting, draft.turns) <= 1 &&
    deepIn(draft.turns) + Number(depth > 2) >= recipe.deep &&
    (recipe.cops === 0 || (needs(draft.turns, 'cross-examination') && copsToCome(draft) <= 1))
  )
}

/** Whether the next breakthrough could be the last but one, with nothing said of him yet. */
const isNearlyOver = (setting: Setting, draft: Draft) =>
  !isNetClosed(draft) &&
  turnsWanting(setting, draft.turns) <= 2 &&
  draft.knowledge.visited.length + 2 >= setting.shortestWalk

/** With no breakthroughs to make, a word about him gives the shot. */
function lastWordIn(setting: Setting, draft: Draft): Draft | null {
  const host = hostsOf(setting, draft).at(-1)
  if (!host) return null
  const offers = [...habitsFor(setting, host), ...whereaboutsFor(setting, host)]
  return wayAmong(setting, draft, [draft.knowledge], offers, { depth: 1, shot: true, patience: 1 })
}

/** A breakthrough that gives the shot. */
function endingOf(setting: Setting, draft: Draft): Draft | null {
  if (setting.recipe.depth === 1) return lastWordIn(setting, draft)
  const depths = [3, 2].filter((depth) => couldEnd(setting, draft, depth))
  if (depths.length === 0) return null
  if (isNetClosed(draft)) return shotIn(setting, draft, depths)
  for (let tries = 0; tries < CLOSINGS_TRIED; tries++) {
    const closed = withNetClosed(setting, draft, tries === 0 ? 3 : 2)
    const ending = closed && shotIn(setting, closed, depths)
    if (ending) return ending
  }
  return null
}

function shotIn(setting: Setting, draft: Draft, depths: number[]): Draft | null {
  const levels = levelsOf(draft.knowledge, depths[0]!)
  if (levels.at(-1)!.hasShot()) return levels.length > 1 ? unaidedWay(setting, draft, levels) : null
  const around = draft.knowledge.lairs().flatMap((room) => [room, ...exitsOf(setting.district.cave, room)])
  const cop = copsToCome(draft) > 0
  const reachable = depths.filter((depth) => depth < levels.length + Number(!levels.at(-1)!.hasWayOn()))
  const [ending] = waysByWitnesses(setting, draft, levels, reachable, { shot: true, cop, touching: around })
  const [host] = hostsOf(setting, draft)
  if (ending || !host || !reachable.includes(2)) return ending ?? null
  const offers = whereaboutsFor(setting, host).slice(0, LAST_WORDS_TRIED)
  return wayAmong(setting, draft, levels, offers, { depth: 2, shot: true, cop, patience: 1 })
}
