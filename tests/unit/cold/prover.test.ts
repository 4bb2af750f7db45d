import { exitsOf, roomsOf } from '@shared/cave/cave'
import { districtOf, kindIn } from '@shared/games/cold/cold-case'
import { dealColdCase, dealToRecipe } from '@shared/games/cold/deal'
import { RECIPES } from '@shared/games/cold/dealer/recipe'
import { enter, startColdCase } from '@shared/games/cold/engine'
import { isGuess } from '@shared/games/cold/guess'
import { shotPath } from '@shared/games/cold/routes'
import { solve } from '@shared/games/cold/solution'
import { Dice } from '@shared/base/random'
import { expect, test } from 'vitest'
import { valueOf } from '../../support/cases'
import { DEEP_SEEDS, randomCase, SHALLOW_SEEDS, UNSOUND_SEEDS } from './random-cases'
import { SecondProver } from './second-prover'

function expectAgreement(coldCase) {
  const { solved, visited, breakthroughs } = solve(coldCase)
  const first = {
    solved,
    visited,
    breakthroughs: breakthroughs.map(({ cells, before, ...breakthrough }) => breakthrough),
  }
  expect(first, JSON.stringify(coldCase)).toEqual(
    new SecondProver(coldCase, districtOf(coldCase).cave).solve(),
  )
  return first
}

test('a second prover finds the same breakthroughs, or the same need to guess, in cases made at random', () => {
  const results = [...DEEP_SEEDS, ...SHALLOW_SEEDS, ...UNSOUND_SEEDS].map((seed) =>
    expectAgreement(randomCase(seed)),
  )
  expect(new Set(results.map(({ solved }) => solved))).toEqual(new Set([true, false]))
  expect(new Set(results.flatMap(({ breakthroughs }) => breakthroughs.map(({ depth }) => depth)))).toEqual(
    new Set([2, 3, 4]),
  )
})

test('it agrees on dealt cases, with and without cops', () => {
  const small = {
    ...RECIPES[4],
    districts: ['dodecahedron', 'rag-fair'],
    breakthroughs: 2,
    deep: 1,
    depth: 3,
  }
  for (const seed of ['a', 'b']) {
    expectAgreement(dealColdCase(seed, 1))
    expectAgreement(dealColdCase(seed, 2))
    expectAgreement(valueOf(dealToRecipe(seed, small)))
  }
})

test('an action is a guess just when some arrangement that fits the clues would make it fail', () => {
  const verdicts = { move: new Set(), shoot: new Set() }
  for (let seed = 0; seed < 25; seed++) {
    const coldCase = randomCase(seed, ['bandstand'])
    const { cave } = districtOf(coldCase)
    const dice = Dice.from(`walk ${seed}`)
    const second = new SecondProver(coldCase, cave)
    let state = startColdCase(coldCase)
    for (let room = coldCase.start; room;) {
      state = enter(state, room)
      second.visit(room)
      const layouts = [...second.arrangements()]
      const judge = (action, fails) => {
        expect(isGuess(state, action), `${seed} ${JSON.stringify(action)}`).toBe(layouts.some(fails))
        verdicts[action.do].add(layouts.some(fails))
      }
      for (const other of roomsOf(cave))
        judge({ do: 'move', room: other }, (layout) => kindIn(layout, other) !== 'empty')
      const path = shotPath(cave, room, coldCase.wumpus, () => true)
      judge(
        { do: 'shoot', path },
        ({ wumpus, bats }) => wumpus !== path.at(-1) || path.some((passed) => bats.includes(passed)),
      )

      const doors = state.visited.flatMap((from) => exitsOf(cave, from))
      room = dice
        .shuffled(doors)
        .find((door) => kindIn(coldCase, door) === 'empty' && !state.visited.includes(door))
    }
  }
  expect(verdicts).toEqual({ move: new Set([true, false]), shoot: new Set([true, false]) })
})
