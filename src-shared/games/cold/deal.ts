import { roomsOf } from '../../cave/cave'
import { Dice } from '../../base/random'
import { accept, refuse, type Result } from '../../base/result'
import { boughtCopOf, countIn, faultIn, type ColdCase } from './cold-case'
import { isExposed, type Setting } from './dealer/draft'
import { draftOn } from './dealer/drafter'
import { placeHazards } from './dealer/layout'
import { yieldsToLuck } from './dealer/luck'
import { RECIPES, type Recipe } from './dealer/recipe'
import { Statements } from './dealer/statements'
import { mayEnd } from './dealer/walk'
import { DISTRICTS, type DistrictName } from '../../cave/district'
import { deepestOf, gradeOf, solve, type Solution } from './solution'
import type { Grade } from './terms'

// A seed deals the same case for ever. So all that dealing rests on (this file, `dealer/`, the catalogue and
// what the prover concludes) uses integers only, bounds its work by counts, and is pinned by golden cases.

const DRAFTS_PER_DISTRICT = 100
const MOST_DISTRICTS = 10
/** With fewer breakthroughs than this, no case stands up to guessing. */
const LUCK_TESTED_FROM = 4
/** Larger cases cost more to draft again, and guessing seldom gets through them anyway. */
const mostLuckyTries = ({ depth }: Recipe) => (depth > 2 ? 3 : 2)

export function dealColdCase(seedHash: string, grade: Grade): ColdCase {
  const dealt = dealToRecipe(`${grade}:${seedHash}`, RECIPES[grade])
  // A grade's case takes a handful of drafts, so a thousand do not all fail.
  if (!dealt.ok) throw new Error(dealt.message)
  return dealt.value
}

/** Deals with chosen ingredients. Some choices allow no case. */
export function dealToRecipe(seed: string, recipe: Recipe): Result<ColdCase> {
  const dice = Dice.from(`cold case:${seed}`)
  for (let turn = 0; turn < MOST_DISTRICTS; turn++) {
    const name = dice.pick(recipe.districts)
    const district = DISTRICTS[name]
    const { cave } = district
    const statements = new Statements(district, recipe, dice)
    for (let drafts = 0; drafts < DRAFTS_PER_DISTRICT; drafts++) {
      const placement = placeHazards(cave, recipe.vans, dice)
      const emptyRooms = countIn(placement, 'empty', roomsOf(cave))
      const coldCase = caseOn(name, { district, cave, placement, emptyRooms, recipe, statements, dice })
      if (coldCase) return accept(coldCase)
    }
  }
  return refuse(
    'no-such-case',
    `These ingredients gave no case in ${MOST_DISTRICTS * DRAFTS_PER_DISTRICT} drafts.`,
  )
}

/** Drafts a case, solves it afresh, and keeps it only if that bears the draft out. */
function caseOn(district: DistrictName, setting: Setting): ColdCase | null {
  const draft = draftOn(setting)
  if (!draft) return null
  const loud = draft.loud.toSorted((a, b) => a - b)
  let coldCase: ColdCase = { grade: 1, district, ...setting.placement, loud, witnesses: draft.witnesses }
  if (faultIn(coldCase)) return null
  const solution = solve(coldCase)
  if (!meetsRecipe(solution, setting) || courseOf(solve(coldCase, [], true)) !== courseOf(solution))
    return null

  for (const room of draft.spare) {
    const without = { ...coldCase, witnesses: coldCase.witnesses.filter((witness) => witness.room !== room) }
    if (courseOf(solve(without, [], true)) === courseOf(solution)) coldCase = without
  }
  const { witnesses } = coldCase
  if (witnesses.length < setting.recipe.witnesses) return null
  if (
    setting.recipe.breakthroughs >= LUCK_TESTED_FROM &&
    yieldsToLuck(coldCase, mostLuckyTries(setting.recipe), setting.dice)
  )
    return null
  // The case cannot be solved without the bought cop's statement or, if it has no cops, without somebody's.
  const bought = boughtCopOf(coldCase)
  const vital = bought ? [bought] : witnesses.map(({ room }) => room)
  if (vital.length > 0 && vital.every((room) => solve(coldCase, [room]).solved)) return null
  return { ...coldCase, grade: gradeOf(solution) }
}

export const courseOf = ({ solved, visited, breakthroughs }: Solution) =>
  JSON.stringify([solved, visited, breakthroughs.map(({ depth, after }) => [depth, after])])

function meetsRecipe(solution: Solution, setting: Setting): boolean {
  const { solved, visited, breakthroughs, knowledge } = solution
  const { recipe } = setting
  return (
    solved &&
    mayEnd(setting, visited) &&
    deepestOf(solution) <= recipe.depth &&
    breakthroughs.length >= recipe.breakthroughs &&
    breakthroughs.filter(({ depth }) => depth > 2).length >= recipe.deep &&
    (recipe.depth === 1 || breakthroughs.at(-1)?.opens.length === 0) &&
    (recipe.cops === 0 || isExposed(knowledge))
  )
}
