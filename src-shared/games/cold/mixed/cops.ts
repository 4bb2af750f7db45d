import { isTrue, type Witness } from '../cold-case'
import { hearing, isExposed, levelsOf } from '../dealer/draft'
import { IN_DOUBT } from '../prover/constraint'
import type { Knowledge } from '../prover/knowledge'
import { copsToCome, spareRoomsOf, withWitness, type Draft, type Setting } from './draft'
import { Rivals } from './rivals'
import { Statements } from './statements'
import { needs } from './turns'
import { familiesFor, needsOthers, wayAmong } from './ways'

const LIES_TRIED = 6
const PARTNERS_TRIED = 6

const hasLiar = ({ placement, district }: Setting, { witnesses }: Draft) =>
  witnesses.some((witness) => witness.cop && !isTrue(placement, district, witness))

const isInDoubt = ({ cells, copsMet }: Knowledge) => cells[copsMet.at(-1)!] === IN_DOUBT

/** A lie about an order or a comparison leaves too much open to be worth telling. */
const LIES = ['count', 'bound', 'parity']

/** Cops whom neither their own statement nor any one other clue shows up or clears, with what is then known. */
function* doubtfulCops(
  setting: Setting,
  draft: Draft,
  pairs: Knowledge,
  lying: boolean,
): Generator<[Witness, Knowledge]> {
  const statements = new Statements(setting, draft, { shared: 2 })
  for (const family of familiesFor(setting, draft).filter((family) => LIES.includes(family))) {
    for (const offer of statements.offer(family, LIES_TRIED, lying)) {
      const cop = { ...offer, cop: true }
      if (!needsOthers(draft.knowledge, cop)) continue
      const heard = hearing(pairs, cop, 2)
      if (isInDoubt(heard) && !heard.hasWayOn()) yield [cop, heard]
    }
  }
}

/** Now and then, a first cop whose word hangs in doubt for a while. */
export function withEarlyCop(setting: Setting, draft: Draft, levels: Knowledge[]): Draft | null {
  const { recipe, dice } = setting
  const inTime = copsToCome(draft) === recipe.cops && draft.turns.length < 2
  if (!inTime || spareRoomsOf(setting, draft).length < 2 || dice.between(0, 1) === 0) return null
  for (const [cop] of doubtfulCops(setting, draft, levels[1]!, dice.between(0, 2) === 0))
    if (isInDoubt(hearing(levels.at(-1)!, cop, levels.length))) return withWitness(draft, cop)
  return null
}

/** A breakthrough that cannot be made without working out something about who is bought. */
export function wayByCops(setting: Setting, draft: Draft, levels: Knowledge[]): Draft | null {
  if (draft.knowledge.visited.length * 3 < setting.shortestWalk || copsToCome(draft) === 0) return null
  if (hasLiar(setting, draft)) return wayByHonestCop(setting, draft, levels)
  if (spareRoomsOf(setting, draft).length < 2 || copsToCome(draft) < 2) return null

  // Either two other clues show the liar up, or only the two cops' statements together give anything.
  const shownUp = setting.dice.between(0, 3) > 0
  for (const [liar, heard] of doubtfulCops(setting, draft, levels[1]!, true)) {
    const deeper = levelsOf(heard, 3).at(-1)!
    if (deeper.hasWayOn() || isExposed(deeper) !== shownUp) continue
    const told = withWitness(draft, liar)
    return wayByHonestCop(setting, told, [told.knowledge, heard, deeper])
  }
  return null
}

function wayByHonestCop(setting: Setting, draft: Draft, levels: Knowledge[]): Draft | null {
  setting.patience = 8
  const depth = isExposed(levels[1]!) ? 2 : 3
  const statements = new Statements(setting, draft, {
    shared: 1,
    rivals: new Rivals(setting, levels.at(-1)!, false),
  })
  const fits = (way: Draft) => needs(way.turns, 'cross-examination')
  for (const family of familiesFor(setting, draft)) {
    const way = wayAmong(setting, draft, levels, statements.offer(family, PARTNERS_TRIED), {
      depth,
      cop: true,
      fits,
    })
    if (way) return way
  }
  return null
}
