import { roomsOf, type Room } from '../../../cave/cave'
import { DISTRICTS } from '../../../cave/district'
import { Dice } from '../../../base/random'
import { boughtCopOf, cellsOf, countIn, type ColdCase } from '../cold-case'
import { courseOf } from '../deal'
import { isExposed } from '../dealer/draft'
import { yieldsToLuck } from '../dealer/luck'
import { enter, startColdCase } from '../engine'
import { isAboutHim } from '../forms/forms'
import { chain, chainSingles } from '../prover/chain'
import { deduce } from '../prover/deduce'
import { keysOf } from '../prover/keys'
import { Knowledge } from '../prover/knowledge'
import { solve, type Solution } from '../solution'
import type { Technique } from '../techniques'
import { LAWS, type Grade } from '../terms'
import { caseOf, toldOfHim, type Setting } from './draft'
import { draftOn } from './drafter'
import { placeMixed } from './layout'
import { mixedRecipeOf } from './recipe'
import { isVaried, turnOf, turnsWanting } from './turns'
import { ROOMS_FOR_LOUD_ONE } from './walk'

// A seed deals the same case for ever. So all that dealing rests on (this folder, what it takes from `dealer/`, the
// forms' tests and what the prover concludes) uses integers only, bounds its work by counts, and is pinned by golden cases.

/** A district and a by-law are kept for so many drafts, so that those that are easy to deal do not take over. */
const DRAFTS_PER_DISTRICT = 12
/** A by-law makes drafts slower and less likely, so it is given up after so many districts. */
const DISTRICTS_WITH_LAW: Record<Grade, number> = { 1: 0, 2: 1, 3: 1, 4: 2 }
const LAYOUTS_TRIED = 100
const MOST_DISTRICTS = 2000
const STATEMENTS_FOR_ONE_OF_HIM = 4
const MOST_LUCKY_TRIES: Record<Grade, number> = { 1: 24, 2: 3, 3: 5, 4: 4 }

/** With `technique`, some breakthrough needs it. The grade has to be high enough for that. */
export function dealMixedCase(seedHash: string, grade: Grade, technique: Technique | null = null): ColdCase {
  const recipe = mixedRecipeOf(grade, technique === 'counting' ? null : technique)
  const dice = Dice.from(`mixed cold case:${grade}:${technique}:${seedHash}`)
  for (let turn = 0; turn < MOST_DISTRICTS; turn++) {
    const district = DISTRICTS[dice.pick(recipe.districts)]
    const law =
      technique === 'by-law' || (turn < DISTRICTS_WITH_LAW[grade] && dice.between(0, 2) > 0)
        ? dice.pick(LAWS)
        : undefined
    for (let drafts = 0; drafts < DRAFTS_PER_DISTRICT; drafts++) {
      let placement = null
      for (let tries = 0; tries < LAYOUTS_TRIED && !placement; tries++)
        placement = placeMixed(district, recipe.vans, law, dice)
      if (!placement) break
      const shortestWalk = Math.ceil((3 * countIn(placement, 'empty', roomsOf(district.cave))) / 5)
      const truth = cellsOf(placement, district.cave)
      const coldCase = caseOn({ district, placement, truth, law, shortestWalk, recipe, dice })
      if (coldCase) return coldCase
    }
  }
  // A case takes some tens of drafts, so thousands do not all fail.
  throw new Error(`No mixed case came of ${MOST_DISTRICTS * DRAFTS_PER_DISTRICT} drafts.`)
}

/** Drafts a case, solves it afresh, and keeps it only if that bears the draft out. */
function caseOn(setting: Setting): ColdCase | null {
  const { law, dice, recipe } = setting
  const { grade } = recipe
  const draft = draftOn(setting)
  if (!draft) return null
  const drafted = caseOf(setting, draft)
  if (grade > 1 && yieldsToLuck(drafted, MOST_LUCKY_TRIES[grade], dice)) return null
  const course = courseOf(solve(drafted, [], true))
  const coldCase = withoutIdlers(drafted, draft.knowledge.visited, course)
  const solution = solve(coldCase)
  if (!solution.solved || courseOf(solution) !== course) return null
  const { witnesses } = coldCase
  if (2 * solution.visited.length <= countIn(coldCase, 'empty', roomsOf(setting.district.cave))) return null
  if (grade === 1)
    return witnesses.length > 1 && witnesses.some(({ room }) => !solve(coldCase, [room]).solved)
      ? coldCase
      : null
  if (!isHunt(coldCase, solution, setting)) return null
  const bought = boughtCopOf(coldCase)
  if (bought && !isFairLie(coldCase, solution, bought)) return null
  if (law && solve({ ...coldCase, law: undefined }).solved) return null
  const aboutHim = witnesses.filter(isAboutHim).map(({ room }) => room)
  if (solve(coldCase, aboutHim).solved) return null
  return bought && solve(coldCase, [bought]).solved ? null : coldCase
}

/** Leaves out the witnesses who make no difference, unless a loud room or the hunt wants them. */
function withoutIdlers(drafted: ColdCase, visited: readonly Room[], course: string): ColdCase {
  let coldCase = drafted
  const inOrder = drafted.witnesses.toSorted((a, b) => visited.indexOf(a.room) - visited.indexOf(b.room))
  const aboutHim = inOrder.filter(isAboutHim)
  for (const witness of [...inOrder.filter((one) => !isAboutHim(one)), ...aboutHim.slice(1).reverse()]) {
    const othersOfHim = toldOfHim(coldCase) - 1
    const isDue =
      isAboutHim(witness) &&
      (othersOfHim < 2 || STATEMENTS_FOR_ONE_OF_HIM * othersOfHim < coldCase.witnesses.length - 1)
    if (isDue || witness.cop || drafted.loud.includes(witness.room)) continue
    const without = { ...coldCase, witnesses: coldCase.witnesses.filter((other) => other !== witness) }
    if (courseOf(solve(without, [], true)) === course) coldCase = without
  }
  return coldCase
}

function isHunt(
  { witnesses, loud }: ColdCase,
  { visited, breakthroughs }: Solution,
  setting: Setting,
): boolean {
  const turns = breakthroughs.flatMap(({ before, depth }) => turnOf(keysOf(before, depth), depth) ?? [])
  const firstThird = visited.slice(0, Math.floor(visited.length / 3))
  return (
    turns.length === breakthroughs.length &&
    turns.every(({ depth }) => depth <= setting.recipe.depth) &&
    turnsWanting(setting, turns) <= 0 &&
    isVaried(turns, 0) &&
    breakthroughs.at(-1)!.opens.length === 0 &&
    visited.length >= Math.max(setting.shortestWalk, ROOMS_FOR_LOUD_ONE * loud.length) &&
    witnesses.some((witness) => isAboutHim(witness) && firstThird.includes(witness.room))
  )
}

/** Whether the bought cop is shown up in the end, but not by any one clue that is in hand when he is met. */
function isFairLie(coldCase: ColdCase, { visited, knowledge }: Solution, bought: number): boolean {
  const met = visited.slice(0, visited.indexOf(bought) + 1).reduce(enter, startColdCase(coldCase))
  const known = Knowledge.of(met)
  chain(known, 2)
  // Chaining pairs no clue that has many rooms undecided, but a player would set his word against a total too.
  const paired = Knowledge.of(met)
  const lie = paired.clues.find(({ cop }) => cop === paired.cave.length + bought)!
  chainSingles(paired)
  for (const clue of paired.clues) if (clue !== lie) deduce(paired, [lie, clue])
  return isExposed(knowledge) && !isExposed(known) && !isExposed(paired)
}
