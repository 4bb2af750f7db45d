import { districtOf } from '@shared/games/cold/cold-case'
import { dealColdCase, dealToRecipe } from '@shared/games/cold/deal'
import { RECIPES } from '@shared/games/cold/dealer/recipe'
import { solve } from '@shared/games/cold/solution'
import { GRADES, SUBJECTS } from '@shared/games/cold/terms'
import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { valueOf } from '../../support/cases'
import { unmetInRow } from '../../support/cold-checks'

const SEEDS = { 1: 30, 2: 16, 3: 6, 4: 5 }
const dealt = Object.fromEntries(
  GRADES.map((grade) => [
    grade,
    Array.from({ length: SEEDS[grade] }, (_, seed) => dealColdCase(`golden ${seed}`, grade)),
  ]),
)

const digestOf = ({ district, start, wumpus, pits, bats, loud, witnesses }) => {
  const said = witnesses.map(({ room, about, kind, count, rooms, cop }) => [
    room,
    about,
    kind,
    count,
    rooms,
    cop,
  ])
  const whole = JSON.stringify([districtOf({ district }).cave, start, wumpus, pits, bats, loud, said])
  return createHash('sha256').update(whole).digest('hex').slice(0, 6)
}

// Case codes rest on this. If it fails, undo the change: a new dealer needs a new kind of code.
test('a seed and a grade deal the same case for ever', () => {
  expect(GRADES.map((grade) => dealt[grade].map(digestOf).join(' '))).toMatchInlineSnapshot(`
    [
      "ebd6cc 00fc30 8163db 6bbe9b 75d7a4 1bbc86 f42161 06502c 1be103 ccf91c e468b8 a69610 f4d1f5 5e10aa a40f42 36b391 0bdbf9 04616b d67c30 09cbab f753b8 c9f313 931429 7fc6a3 ea1ccb 4f3cf0 c72c4b 0cdb12 390be6 2cab91",
      "09b769 486790 587401 99fa82 4a7d94 5379e9 a587c0 e0f2a5 5eef58 37ed8d da5d24 4e4571 a9ce7a a24b9f 23fa9a b37948",
      "2ea9ff 2d27d7 efed56 96b63f ac23f6 aa2e56",
      "e7e402 6e51af 662791 fbe595 206b23",
    ]
  `)
})

test.each(GRADES)('cases of grade %i meet their row', (grade) => {
  for (const coldCase of dealt[grade]) expect(unmetInRow(coldCase, grade)).toEqual([])
})

test('cases vary, and from grade 2 the shot is itself a breakthrough', () => {
  for (const grade of [1, 2])
    expect(new Set(dealt[grade].map(({ district }) => district))).toEqual(new Set(RECIPES[grade].districts))
  const harder = [2, 3, 4].flatMap((grade) => dealt[grade])
  expect(new Set(harder.flatMap(({ witnesses }) => witnesses.map(({ about }) => about)))).toEqual(
    new Set(SUBJECTS),
  )
  for (const coldCase of harder) expect(solve(coldCase).breakthroughs.at(-1).opens).toEqual([])
})

test('a recipe gets only its own ingredients, and an impossible one is refused', () => {
  const recipe = {
    ...RECIPES[2],
    districts: ['pawn-row'],
    subjects: ['beat'],
    kinds: ['pit'],
    vans: false,
    loud: false,
    breakthroughs: 2,
  }
  const coldCase = valueOf(dealToRecipe('lesson', recipe))
  expect(coldCase).toMatchObject({ district: 'pawn-row', bats: [], loud: [], grade: 2 })
  expect(new Set(coldCase.witnesses.map(({ about, kind }) => `${about} ${kind}`))).toEqual(
    new Set(['beat pit']),
  )
  expect(dealToRecipe('lesson', { ...recipe, districts: ['bandstand'], breakthroughs: 9 })).toMatchObject({
    error: 'no-such-case',
  })
})
