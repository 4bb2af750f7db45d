import { FIXED_CAVES } from '@shared/cave/catalogue'
import { distancesFrom } from '@shared/cave/cave'
import { Dice } from '@shared/base/random'
import { startCase } from '@shared/games/classic/engine'
import { isFair } from '@shared/games/classic/rules/fair-deal'
import { noir } from '@shared/games/classic/rules/noir'
import { expect, test } from 'vitest'
import { deal, specOf } from '../../support/cases'
import { expectChances } from './staging'

test('24.67% of deals on the dodecahedron are fair', () => {
  const dice = Dice.from('fairness')
  const cave = FIXED_CAVES.dodecahedron
  expectChances(
    Array.from({ length: 20_000 }, () => isFair(cave, noir.deal(cave, dice))),
    { true: 0.2467, false: 0.7533 },
  )
})

test.each(['dodecahedron', 'original', 'ring', 'mobius', 'beads', 'torus', 'dendrite', 'random'])(
  '%s gives fair cases',
  (cave) => {
    for (let seed = 0; seed < 20; seed++) {
      const { spec, hunter, wumpus } = deal({ cave, fair: true, seed: `${seed}` })
      expect(distancesFrom(spec.cave, hunter).get(wumpus)).toBeGreaterThanOrEqual(3)
    }
  },
)

// In the Petersen graph, no room is more than two from any other.
const PETERSEN = [
  [2, 5, 6],
  [1, 3, 7],
  [2, 4, 8],
  [3, 5, 9],
  [4, 1, 10],
  [1, 8, 9],
  [2, 9, 10],
  [3, 6, 10],
  [4, 6, 7],
  [5, 7, 8],
]

test.each([
  [{ rules: 'yob' }, /noir rules only/],
  [{ rules: 'gookin' }, /noir rules only/],
  [{ cave: 'one-way' }, /both ways/],
  [{ exits: PETERSEN }, /no fair case/],
])('terms that cannot give a fair case say why (%#)', (terms, reason) => {
  expect(startCase(specOf({ ...terms, fair: true }))).toEqual({
    ok: false,
    error: 'no-fair-case',
    message: expect.stringMatching(reason),
  })
})
