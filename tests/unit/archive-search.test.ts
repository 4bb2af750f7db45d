import { searchCases } from '@shared/solo/archive/search'
import { caseTitle } from '@shared/words/story-cast'
import { expect, test } from 'vitest'

const common = { daily: null, started: Date.UTC(2026, 2, 9, 12), turns: 4, assisted: false, repeat: false }
const classic = { ...common, rules: 'noir', caveKind: 'dodecahedron', fair: false }
const cold = { ...common, rules: 'cold', grade: 3, district: 'Gasworks', guesses: 0, seconds: 61 }
const CASES = [
  { ...classic, code: 'WN-100A1-F34DK-ZA626-WVVEM', outcome: 'won', daily: '2026-03-09' },
  { ...classic, code: 'WN-100A3-36T4R-NRA85-ZZB0C', outcome: 'pit', caveKind: 'mobius', assisted: true },
  { ...cold, code: 'WN-20000-00000-00000', outcome: null, started: Date.UTC(2026, 3, 20, 12) },
  { ...cold, code: 'WN-20000-00000-00001', outcome: 'missed', campaign: 7, title: 'Who Won the Café’s Till' },
]

test.each([
  ['  ', [0, 1, 2, 3]],
  ['Try wn-100a1-f34dk-za626-wvvem—it is a good one', [0]],
  ['WN-100A3-36', [1]],
  ['nra85', [1]],
  [caseTitle(CASES[1].code).toUpperCase(), [1]],
  ["cafe's till", [3]],
  ['mobius, assisted', [1]],
  ['inspector', [2, 3]],
  ['۲۰۲۶-۰۴', [2]],
  ['won', [0]],
  ['lost', [1, 3]],
  ['cold open', [2]],
  ['classic daily', [0]],
  ['campaign', [3]],
  ['matches', []],
  ['constructor', []],
])('a search for %j finds its cases', (search, places) => {
  expect(searchCases(CASES, search, 0, 9).cases.map(({ place }) => place)).toEqual(places)
})

test('a page of a search keeps each case’s place in the whole archive', () => {
  expect(searchCases(CASES, 'lost', 1, 1)).toMatchObject({
    total: 4,
    matching: 2,
    cases: [{ place: 3, title: 'Who Won the Café’s Till' }],
  })
})
