import type { Room } from '../../../cave/cave'
import type { Witness } from '../cold-case'
import { hearing, isClimax, levelsOf } from '../dealer/draft'
import { familyOf } from '../forms/forms'
import { chain } from '../prover/chain'
import { NOTHING, undecidedIn } from '../prover/constraint'
import { deduceAlone } from '../prover/deduce'
import { keysOf } from '../prover/keys'
import type { Knowledge } from '../prover/knowledge'
import { spareRoomsOf, toldOfHim, unattendedIn, withWitness, type Draft, type Setting } from './draft'
import { FAMILY_FOR } from './recipe'
import { Rivals } from './rivals'
import { HAZARD_FAMILIES, Statements, type HazardFamily, type Wish } from './statements'
import { isVaried, needs, turnOf } from './turns'
import { walk } from './walk'

// A "way" is the draft at the next point where the detective is stuck, or has the shot.

/** How many ways are found, to choose from. */
const SHORTLIST = 2
/** By depth, how many statements of a family are tried. */
const TRIED = [0, 4, 5, 5, 3]
const PAIRS_TRIED = 3

/** What a statement has to bring about. */
export interface Aim {
  depth: number
  shot?: boolean
  /** Whether a cop makes it. */
  cop?: boolean
  /** A last test, for the ways that pass the others. */
  fits?: (way: Draft) => boolean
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
  const mostUnattended = toldOfHim(draft) > 0 ? 0 : setting.recipe.aboutHim - 1
  if (unattendedIn(draft).length > mostUnattended || (past.hasShot() && !isClimax(stuck, depth))) return null
  const turn = turnOf(keysOf(stuck, depth), depth)
  if (!turn) return null
  const turns = [...draft.turns, turn]
  return isVaried(turns, setting.recipe.breakthroughs)
    ? walk(setting, { ...draft, knowledge: past, turns, stretch: [] })
    : null
}

/** Whether a statement settles nothing by itself. */
export function needsOthers(knowledge: Knowledge, witness: Witness): boolean {
  const heard = knowledge.copy()
  return deduceAlone(heard, heard.hear(witness)) === NOTHING
}

/** The first of the offers that opens the way at just the depth of the aim. */
export function wayAmong(
  setting: Setting,
  draft: Draft,
  levels: Knowledge[],
  offers: Witness[],
  aim: Aim,
): Draft | null {
  const { depth, shot, cop = false, fits } = aim
  const top = levels[depth - 1]!
  const below = levels[depth - 2] ?? top
  // Where the top level has added nothing, starting from it saves trying its groups again.
  const start = below.cells.every((cell, index) => cell === top.cells[index]) ? top : below
  for (const offer of offers) {
    if (setting.patience <= 0) return null
    const witness = { ...offer, cop }
    // An order often gives a little by itself, and that is half of the fun.
    const mayGive =
      depth === 1 || witness.kind === 'wumpus' || ['order', 'habit'].includes(familyOf(witness)!)
    if (!mayGive && !needsOthers(draft.knowledge, witness)) continue
    const stuck = hearing(start, witness, depth - 1)
    if (depth > 1 && stuck.hasWayOn()) continue
    const past = stuck.copy()
    chain(past, depth)
    if (!(shot ? past.hasShot() : past.hasWayOn())) continue
    if (setting.patience-- <= 0) return null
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
    dice.between(0, 2)
  return HAZARD_FAMILIES.map((family) => ({ family, rank: rankOf(family) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ family }) => family)
}

function waysByOne(setting: Setting, draft: Draft, levels: Knowledge[], aim: Aim, wish: Wish): Draft[] {
  const rivals = new Rivals(setting, levels[aim.depth - 1]!, aim.shot ?? false)
  const statements = new Statements(setting, draft, { ...wish, rivals })
  const ways: Draft[] = []
  for (const family of familiesFor(setting, draft)) {
    if (setting.patience <= 0) break
    const way = wayAmong(setting, draft, levels, statements.offer(family, TRIED[aim.depth]!), aim)
    if (way && ways.push(way) === (aim.shot || aim.depth > 2 ? 1 : SHORTLIST)) break
  }
  return ways
}

/** By one witness or, where the clues in hand overlap too little for that, by two. */
export function waysByWitnesses(
  setting: Setting,
  draft: Draft,
  levels: Knowledge[],
  aim: Aim,
  touching?: Room[],
): Draft[] {
  const { depth } = aim
  if (spareRoomsOf(setting, draft).length === 0) return []
  setting.patience = 8
  const ways = waysByOne(setting, draft, levels, aim, { shared: depth > 1 ? 1 : 0, touching })
  if (
    ways.length > 0 ||
    setting.patience < 5 ||
    depth === 1 ||
    depth > 3 ||
    spareRoomsOf(setting, draft).length < 2
  )
    return ways

  const groundwork = new Statements(setting, draft, {
    shared: depth > 2 ? 2 : 0,
    mostOpen: depth + 1,
    touching,
  })
  const firsts = familiesFor(setting, draft).flatMap((family) => groundwork.offer(family, 2).slice(0, 2))
  let tried = 0
  for (const first of firsts) {
    if (!needsOthers(draft.knowledge, first)) continue
    const half = withWitness(draft, first)
    const halfLevels = levelsOf(half.knowledge, depth)
    if (halfLevels.at(-1)!.hasWayOn()) continue
    const shared = undecidedIn(half.knowledge.cells, half.knowledge.clues.at(-1)!)
    const found = waysByOne(setting, half, halfLevels, aim, { shared: 1, touching: shared })
    if (found.length > 0 || ++tried === PAIRS_TRIED) return found
  }
  return []
}
