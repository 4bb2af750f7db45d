import type { Room } from '../../../cave/cave'
import { countIn, type Witness } from '../cold-case'
import { hearing, isClimax, levelsOf } from '../dealer/draft'
import { riskOf } from '../dealer/luck'
import { familyOf } from '../forms/forms'
import { chain } from '../prover/chain'
import { NOTHING, undecidedIn } from '../prover/constraint'
import { deduceAlone } from '../prover/deduce'
import { keysOf } from '../prover/keys'
import type { Knowledge } from '../prover/knowledge'
import { spareRoomsOf, isNetClosed, unattendedIn, withWitness, type Draft, type Setting } from './draft'
import { FAMILY_FOR } from './recipe'
import { Rivals } from './rivals'
import { HAZARD_FAMILIES, Statements, type HazardFamily } from './statements'
import { isVaried, needs, turnOf } from './turns'
import { walk } from './walk'

// A "way" is the draft at the next point where the detective is stuck, or has the shot.

/** How many ways are found, to choose from. */
const SHORTLIST = 2
/** How many statements of a family are tried. */
const TRIED = 5
const PAIRS_TRIED = 2

/** When so many statements have opened the way and led nowhere, the fault is in the point and not in them. */
const PATIENCE = 6

/** What a statement has to bring about. */
export interface Search {
  depth: number
  shot?: boolean
  /** Whether a cop makes it. */
  cop?: boolean
  /** How many more ways may be walked. It counts down. */
  patience: number
  /** A last test, for the ways that pass the others. */
  fits?: (way: Draft) => boolean
}

/** By how many breakthroughs came before, the most luck that a draft may leave. */
const MOST_LUCK = [1000, 1000, 670, 500, 340]

function luckPast({ placement }: Setting, { luck }: Draft, stuck: Knowledge): number {
  const doors = stuck.doors()
  const risks = doors.map((door) => riskOf(stuck, door))
  const safestLooking = doors.filter((_, at) => risks[at] === Math.min(...risks))
  return Math.floor((luck * countIn(placement, 'empty', safestLooking)) / Math.max(1, safestLooking.length))
}

/** Walks on from a breakthrough, which takes the detective from `stuck` to `past`. */
export function walkPast(
  setting: Setting,
  draft: Draft,
  depth: number,
  stuck: Knowledge,
  past: Knowledge,
): Draft | null {
  if (depth === 1) return walk(setting, { ...draft, knowledge: past })
  // The statements about him will go to a few loud rooms.
  const mostUnattended = isNetClosed(draft) ? 0 : setting.recipe.aboutHim - 1
  if (unattendedIn(draft).length > mostUnattended) return null
  if (past.hasShot() && !(isNetClosed(draft) && isClimax(stuck, depth))) return null
  const luck = luckPast(setting, draft, stuck)
  if (luck > (MOST_LUCK[draft.turns.length] ?? MOST_LUCK.at(-1)!)) return null
  const turn = turnOf(keysOf(stuck, depth), depth)
  if (!turn) return null
  const turns = [...draft.turns, turn]
  return isVaried(turns, setting.recipe.breakthroughs)
    ? walk(setting, { ...draft, knowledge: past, earlier: past, turns, luck, stretch: [] })
    : null
}

/** Whether a statement settles nothing by itself. */
function needsOthers(knowledge: Knowledge, witness: Witness): boolean {
  const heard = knowledge.copy()
  return deduceAlone(heard, heard.hear(witness)) === NOTHING
}

/** The first of the offers that opens the way at just the depth of the search. */
export function wayAmong(
  setting: Setting,
  draft: Draft,
  levels: Knowledge[],
  offers: Witness[],
  search: Search,
): Draft | null {
  const { depth, shot, cop = false, fits } = search
  const top = levels[depth - 1]!
  const below = levels[depth - 2] ?? top
  // Where the top level has added nothing, starting from it saves trying its groups again.
  const start = below.cells.every((cell, index) => cell === top.cells[index]) ? top : below
  for (const offer of offers) {
    if (search.patience <= 0) break
    const witness = { ...offer, cop }
    // Nothing but a comparison or an order is offered that could settle a room by itself. An order may.
    if (depth > 1 && witness.other && !needsOthers(draft.knowledge, witness)) continue
    const stuck = hearing(start, witness, depth - 1)
    if (depth > 1 && stuck.hasWayOn()) continue
    const past = stuck.copy()
    chain(past, depth)
    if (!(shot ? past.hasShot() : past.hasWayOn())) continue
    search.patience--
    const way = walkPast(setting, { ...draft, witnesses: [...draft.witnesses, witness] }, depth, stuck, past)
    if (way && (!fits || fits(way))) return way
  }
  return null
}

/** The least heard first, after any that the case is meant to teach. */
export function familiesFor({ recipe, dice }: Setting, { witnesses, turns }: Draft): HazardFamily[] {
  const taught = recipe.needs && FAMILY_FOR[recipe.needs]
  const rankOf = (family: HazardFamily) =>
    4 * witnesses.filter((witness) => familyOf(witness) === family).length +
    (family !== taught ? 0 : needs(turns, recipe.needs!) ? -5 : -20) +
    // An order is the hardest to find a place for.
    (family === 'order' ? -2 : dice.between(0, 2))
  return HAZARD_FAMILIES.map((family) => ({ family, rank: rankOf(family) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ family }) => family)
}

function waysByOne(
  setting: Setting,
  draft: Draft,
  levels: Knowledge[],
  statements: Statements,
  search: Search,
): Draft[] {
  const ways: Draft[] = []
  const wanted = search.shot || search.depth > 2 ? 1 : SHORTLIST
  for (const family of familiesFor(setting, draft)) {
    const way = wayAmong(setting, draft, levels, statements.offer(family, TRIED), search)
    if (way) ways.push(way)
    if (ways.length === wanted || search.patience <= 0) break
  }
  return ways
}

/** The first witness lays the ground for the second. */
function waysByTwo(setting: Setting, draft: Draft, search: Search, touching?: Room[]): Draft[] {
  const { depth, shot = false } = search
  const groundwork = new Statements(setting, draft, {
    shared: depth > 2 ? 2 : 0,
    mostOpen: depth + 1,
    touching,
  })
  let tried = 0
  for (const family of familiesFor(setting, draft)) {
    const first = groundwork.offer(family, 2).find((offer) => needsOthers(draft.knowledge, offer))
    if (!first) continue
    const half = withWitness(draft, first)
    const levels = levelsOf(half.knowledge, depth)
    if (levels.at(-1)!.hasWayOn()) continue
    const rivals = new Rivals(setting, levels.at(-1)!, shot)
    const wish = {
      shared: 2,
      touching: undecidedIn(half.knowledge.cells, half.knowledge.clues.at(-1)!),
      rivals,
    }
    const ways = waysByOne(setting, half, levels, new Statements(setting, half, wish), search)
    if (ways.length > 0 || ++tried === PAIRS_TRIED) return ways
  }
  return []
}

/** At the first of the depths that has any: by one witness or, where the clues in hand overlap too little, by two. */
export function waysByWitnesses(
  setting: Setting,
  draft: Draft,
  levels: Knowledge[],
  depths: readonly number[],
  { shot = false, cop = false, touching }: { shot?: boolean; cop?: boolean; touching?: Room[] },
): Draft[] {
  const hosts = spareRoomsOf(setting, draft).length
  if (hosts === 0 || depths.length === 0) return []
  const plain = depths[0] === 1
  const rivals = new Rivals(setting, levels[depths[0]! - 1]!, shot)
  const statements = new Statements(setting, draft, { shared: plain ? 0 : 2, touching, rivals, plain })
  for (const depth of depths) {
    const search = { depth, shot, cop, patience: PATIENCE }
    const ways = waysByOne(setting, draft, levels, statements, search)
    const mayPair =
      ways.length === 0 && hosts > 1 && (depth === 2 || depth === 3) && 2 * search.patience > PATIENCE
    if (mayPair) ways.push(...waysByTwo(setting, draft, search, touching))
    if (ways.length > 0) return ways
  }
  return []
}
