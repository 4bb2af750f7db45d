import type { Room } from '../../../cave/cave'
import type { CountWitness } from '../cold-case'
import { chain } from '../prover/chain'
import type { Knowledge } from '../prover/knowledge'
import {
  hearing,
  hostsOf,
  isClimax,
  levelsOf,
  needsOthers,
  openRoomsOf,
  staleness,
  withWitness,
  type Draft,
  type Setting,
} from './draft'
import { sieveFor } from './sieve'
import type { Wish } from './statements'
import { walkPast } from './walk'

// A "way" is the draft at the next point where the detective is stuck, or has the shot.

/** How many ways are found, to choose from. */
const SHORTLIST = 3
const PAIRS_TRIED = 4

/** What a statement has to bring about. */
export interface Aim {
  depth: number
  shot?: boolean
  /** Whether a cop makes it. */
  cop?: boolean
  /** A last test, for those that pass the others. */
  fits?: (witness: CountWitness) => boolean
}

/** The freshest first. */
export function offersFor(
  { statements, placement, dice }: Setting,
  draft: Draft,
  wish: Wish,
  cop = false,
): CountWitness[] {
  const hosts = hostsOf(draft)
  if (hosts.length === 0) return []
  const ranked: { witness: CountWitness; rank: number }[] = []
  for (const witness of statements.offer(placement, draft.knowledge, hosts, wish)) {
    const stale = staleness(draft, witness)
    if (stale !== null) ranked.push({ witness: { ...witness, cop }, rank: stale + dice.between(0, 2) })
  }
  return ranked.sort((a, b) => a.rank - b.rank).map(({ witness }) => witness)
}

/** Those of the offers that open the way at just the depth of the aim. */
export function waysAmong(
  setting: Setting,
  draft: Draft,
  levels: Knowledge[],
  offers: CountWitness[],
  aim: Aim,
): Draft[] {
  const { depth, shot, fits } = aim
  const ways: Draft[] = []
  const top = levels[depth - 1]!
  const below = levels[depth - 2] ?? top
  // Where the top level has added nothing, starting from it saves trying its groups again.
  const start = below.cells.every((cell, index) => cell === top.cells[index]) ? top : below
  for (const witness of offers) {
    if (depth > 1 && !needsOthers(draft.knowledge, witness)) continue
    const knowledge = hearing(start, witness, depth - 1)
    if (depth > 1 && knowledge.hasWayOn()) continue
    chain(knowledge, depth)
    if (!(shot ? knowledge.hasShot() : knowledge.hasWayOn()) || (fits && !fits(witness))) continue
    if (knowledge.hasShot() && !isClimax(hearing(start, witness, depth - 1), depth)) continue
    const spare = depth === 1 && !witness.cop ? [...draft.spare, witness.room] : draft.spare
    const way = walkPast(
      setting,
      { ...draft, witnesses: [...draft.witnesses, witness], spare },
      depth,
      knowledge,
    )
    if (way && ways.push(way) === (shot || fits ? 1 : SHORTLIST)) break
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
  const { depth, cop } = aim
  const wish =
    depth > 1 ? { shared: 2, touching, sieve: sieveFor(levels[depth - 1]!, depth, false) } : { shared: 0 }
  const ways = waysAmong(setting, draft, levels, offersFor(setting, draft, wish, cop), aim)
  return ways.length > 0 || depth === 1 || hostsOf(draft).length < 2 ? ways : waysByTwo(setting, draft, aim)
}

function waysByTwo(setting: Setting, draft: Draft, aim: Aim): Draft[] {
  const { depth, cop } = aim
  let tried = 0
  for (const first of offersFor(
    setting,
    draft,
    depth > 2 ? { shared: depth - 1 } : { shared: 0, mostOpen: 3 },
  )) {
    if (!needsOthers(draft.knowledge, first)) continue
    const half = withWitness({ ...draft, spare: [...draft.spare, first.room] }, first)
    const levels = levelsOf(half.knowledge, depth)
    if (levels.at(-1)!.hasWayOn()) continue
    const wish = {
      shared: 2,
      touching: openRoomsOf(half.knowledge, first),
      sieve: sieveFor(levels.at(-1)!, depth, true),
    }
    const ways = waysAmong(setting, half, levels, offersFor(setting, half, wish, cop), aim)
    if (ways.length > 0 || ++tried === PAIRS_TRIED) return ways
  }
  return []
}
