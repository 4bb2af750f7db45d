import { searchCases } from '@shared/solo/archive/search'
import { caseTitle } from '@shared/words/story-cast'
import { expect, test } from 'vitest'
import { CASE_KINDS } from '@shared/games'
import { whenText } from '@shared/base/dates'

const COLD_BEFORE_DAWN = Array.from({ length: 9999 }, (_, number) => `WN-${number}`).find(
  (code) => caseTitle(code) === 'Cold before Dawn',
)
const at = (...date) => new Date(...date).getTime()
const common = { daily: null, started: at(2026, 11, 9, 10, 10), turns: 10, assisted: false, repeat: false }
const classic = { ...common, kind: 'classic', rules: 'noir', caveKind: 'dodecahedron', fair: false }
const cold = { ...common, kind: 'cold', grade: 3, district: 'Gasworks', guesses: 0, seconds: 61 }
const CASES = [
  { ...classic, code: 'WN-100A1-F34DK-ZA626-WVVEM', outcome: 'won', daily: '2026-03-09' },
  { ...classic, code: 'WN-100A3-36T4R-NRA85-ZZB0C', outcome: 'pit', caveKind: 'mobius', assisted: true },
  { ...cold, code: 'WN-20000-00000-00000', outcome: null, started: at(2026, 3, 20, 12) },
  { ...cold, code: 'WN-20000-00000-00001', outcome: 'missed', campaign: 7, title: 'Who Won the Café’s Till' },
  { ...classic, code: COLD_BEFORE_DAWN, outcome: 'self', started: at(2027, 0, 5, 23, 30) },
  { ...classic, code: 'WN-100A1-00000', outcome: 'self', started: at(2026, 11, 10, 0, 5) },
]

test.each([
  ['  ', [0, 1, 2, 3, 4, 5]],
  ['Try wn-100a1-f34dk-za626-wvvem—it is a good one', [0]],
  ['WN-100A3-36', [1]],
  ['nra85', [1]],
  [caseTitle(CASES[1].code).toUpperCase(), [1]],
  ["cafe's till", [3]],
  ['mobius, assisted', [1]],
  ['inspector', [2, 3]],
  ['۲۰۲۶-۰۴', [2]],
  ['won', [0]],
  ['lost', [1, 3, 4, 5]],
  ['Jan 5, 2027', [4]],
  ['5th January', [4]],
  ['2027-01-05', [4]],
  ['Dec 10', [5]],
  ['10 dec lost', [5]],
  ['Dec 1', []],
  ['december won', [0]],
  ['Cold before Dawn', [4]],
  ['before is:cold', []],
  ['Who won', [3]],
  ['Still open', [2]],
  ['No. 4', [2]],
  ['cold open', [2]],
  ['classic daily', [0]],
  ['campaign', [3]],
  ['matches', []],
  ['constructor', []],
])('a search for %j finds its cases', (search, places) => {
  expect(searchCases(CASE_KINDS, CASES, search, 0, 9).cases.map(({ place }) => place)).toEqual(places)
})

test('whatever line is printed on a card finds it', () => {
  for (const { place, summary, title, terms, result, length, tags } of searchCases(
    CASE_KINDS,
    CASES,
    '',
    0,
    9,
  ).cases) {
    for (const line of [title, terms, result, `${whenText(summary.started)} · ${length}`, ...tags])
      expect(
        searchCases(CASE_KINDS, CASES, line, 0, 9).cases.map(({ place }) => place),
        line,
      ).toContain(place)
  }
})

test('a page of a search keeps each case’s place in the whole archive', () => {
  expect(searchCases(CASE_KINDS, CASES, 'lost', 1, 1)).toMatchObject({
    total: 6,
    matching: 4,
    cases: [{ place: 3, title: 'Who Won the Café’s Till' }],
  })
})
