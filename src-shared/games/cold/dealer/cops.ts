import { countIn, type CountWitness } from '../cold-case'
import { hasWayOn, leastDepth } from '../prover/chain'
import { IN_DOUBT } from '../prover/constraint'
import type { Knowledge } from '../prover/knowledge'
import {
  copsToCome,
  hearing,
  hostsOf,
  isExposed,
  levelsOf,
  needsOthers,
  withWitness,
  type Draft,
  type Setting,
} from './draft'
import { offersFor, waysAmong } from './ways'

const liarIn = ({ placement }: Setting, { witnesses }: Draft) =>
  witnesses.find((witness) => countIn(placement, witness.kind, witness.rooms) !== witness.count)

const staysInDoubt = (levels: Knowledge[], cop: CountWitness) => {
  const { cells, copsMet } = hearing(levels.at(-1)!, cop, levels.length)
  return cells[copsMet.at(-1)!] === IN_DOUBT
}

/** Cops whom no single clue shows to be honest or bought. */
function doubtfulCops(setting: Setting, draft: Draft, lying: boolean): CountWitness[] {
  return offersFor(setting, draft, { shared: lying ? 2 : 0 }, true)
    .flatMap((cop) => (lying ? setting.statements.falsified(cop) : cop) ?? [])
    .filter((cop) => needsOthers(draft.knowledge, cop))
}

/** Now and then, a first cop whose word stays in doubt for a while. */
export function earlyCop(setting: Setting, draft: Draft, levels: Knowledge[]): CountWitness | undefined {
  const { recipe, dice } = setting
  const inTime = recipe.cops > 2 && copsToCome(draft) === recipe.cops && draft.depths.length < 2
  if (!inTime || hostsOf(draft).length < 2 || dice.between(0, 1) === 0) return undefined
  return doubtfulCops(setting, draft, dice.between(0, 4) === 0).find((cop) => staysInDoubt(levels, cop))
}

/** A breakthrough that cannot be made without working out something about who is bought. */
export function waysByCops(setting: Setting, draft: Draft, levels: Knowledge[]): Draft[] {
  const { recipe, dice, emptyRooms } = setting
  const toCome = copsToCome(draft)
  if (draft.knowledge.visited.length * 5 < emptyRooms) return []
  if (liarIn(setting, draft)) return waysByLastCop(setting, draft)
  if (hostsOf(draft).length < 2 || toCome < 2)
    return toCome < recipe.cops ? waysByLastCop(setting, draft) : []

  // Either other clues show one of the two up, or only the two statements together give anything.
  const shownUp = dice.between(0, 2) > 0
  const firsts = doubtfulCops(setting, draft, shownUp)
  const first = shownUp ? firsts.find((cop) => !staysInDoubt(levels, cop)) : firsts[0]
  return first ? waysByLastCop(setting, withWitness(draft, first)) : []
}

/** He lies if nobody has yet. */
function waysByLastCop(setting: Setting, draft: Draft): Draft[] {
  const { knowledge } = draft
  const levels = levelsOf(knowledge, Math.min(3, setting.recipe.depth))
  if (levels.at(-1)!.hasWayOn() || isExposed(knowledge)) return []
  const liar = liarIn(setting, draft)
  function liarMatters(last: CountWitness): boolean {
    const without = liar ? hearing(knowledge, last, 1) : knowledge.copy()
    without.clues = without.clues.filter(({ cop }) => !liar || cop !== knowledge.cave.length + liar.room)
    return leastDepth(without, hasWayOn) === null
  }
  const offers = doubtfulCops(setting, draft, !liar)
  for (let depth = levels.length > 2 && isExposed(levels[1]!) ? 2 : levels.length; depth > 1; depth--) {
    const ways = waysAmong(setting, { ...draft, copsHaveMattered: true }, levels, offers, {
      depth,
      fits: liarMatters,
    })
    if (ways.length > 0) return ways
  }
  return []
}
