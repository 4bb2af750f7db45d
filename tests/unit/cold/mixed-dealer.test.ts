import { coldCaseSchema, districtOf } from '@shared/games/cold/cold-case'
import { familyOf } from '@shared/games/cold/forms/forms'
import { dealMixedCase } from '@shared/games/cold/mixed/deal'
import { writeColdCode } from '@shared/games/cold/play/code'
import { coldDailyOf, dailyFlavourOf } from '@shared/games/cold/play/daily'
import { coldOrder } from '@shared/games/cold/play/order'
import { solve } from '@shared/games/cold/solution'
import { TECHNIQUE_IDS } from '@shared/games/cold/techniques'
import { GRADES } from '@shared/games/cold/terms'
import { CASE_KINDS } from '@shared/games'
import { orderFor } from '@shared/solo/request'
import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { valueOf } from '../../support/cases'
import { hintsThrough, unmetInRow } from '../../support/cold-checks'
import { keysIn, needsStatementsAboutHim, unmetWhenMixed } from '../../support/mixed-checks'
import { SecondProver } from './second-prover'

const SEEDS = { 1: 10, 2: 8, 3: 3, 4: 2 }
const dealt = Object.fromEntries(
  GRADES.map((grade) => [
    grade,
    Array.from({ length: SEEDS[grade] }, (_, seed) => dealMixedCase(`golden ${seed}`, grade)),
  ]),
)
const LESSONS = { parity: 2, 'line-up': 2, 'by-law': 2, scales: 2, habit: 2, net: 2 }
const lessons = Object.entries(LESSONS).map(([technique, grade]) => [
  technique,
  dealMixedCase('golden', grade, technique),
])

const digestOf = ({ district, start, wumpus, pits, bats, loud, law, witnesses }) => {
  const said = witnesses.map(({ room, about, form, kind, count, rooms, other, cop }) => [
    room,
    about,
    form,
    kind,
    count,
    rooms,
    other?.kind,
    other?.rooms,
    cop,
  ])
  const whole = JSON.stringify([district, start, wumpus, pits, bats, loud, law, said])
  return createHash('sha256').update(whole).digest('hex').slice(0, 6)
}

// Case codes rest on this. If it fails, undo the change: a new dealer needs a new kind of code.
test('a seed, a grade and a technique deal the same mixed case for ever', () => {
  const groups = [...GRADES.map((grade) => dealt[grade]), lessons.map(([, coldCase]) => coldCase)]
  expect(groups.map((cases) => cases.map(digestOf).join(' '))).toMatchInlineSnapshot(`
    [
      "371bf6 c4d195 db85f9 6835f6 e710a9 f9311b ceb306 124539 cf455a f6c596",
      "973fd5 065aa2 e633fc 9d8bf8 a35ef1 111faf 418349 46ec03",
      "59b5a9 32effc a7c1f3",
      "3ca654 25c39f",
      "71ddea 49ce40 90b26d 6b5015 d4a229 4b273d",
    ]
  `)
  expect(TECHNIQUE_IDS.join(' ')).toMatchInlineSnapshot(
    `"counting overlap crowding chain squeeze parity line-up scales net habit either-way by-law cross-examination"`,
  )
})

test.each(GRADES)(
  'mixed cases of grade %i meet their targets, can be saved, and are solved by hints',
  (grade) => {
    for (const coldCase of dealt[grade]) {
      expect(unmetInRow(coldCase, grade)).toEqual([])
      if (grade > 1) expect([unmetWhenMixed(coldCase), needsStatementsAboutHim(coldCase)]).toEqual([[], true])
      expect(coldCaseSchema.parse(coldCase)).toEqual(coldCase)
      const hints = [...hintsThrough(coldCase)]
      expect([hints.at(-1).outcome, hints.some(({ guesses }) => guesses > 0)]).toEqual(['won', false])
    }
  },
)

test('every family is dealt', () => {
  const families = GRADES.flatMap((grade) => dealt[grade]).flatMap(({ witnesses }) => witnesses.map(familyOf))
  expect(new Set(families).size).toBe(7)
})

test('a case that is built round a technique has a breakthrough that nothing else makes', () => {
  for (const [wanted, coldCase] of lessons)
    expect(
      keysIn(coldCase).some((keys) => keys.every(({ technique }) => technique === wanted)),
      wanted,
    ).toBe(true)
})

test('a second prover agrees on dealt cases', () => {
  for (const coldCase of [dealt[1][0], dealt[2][0], lessons[2][1]]) {
    const { solved, visited, breakthroughs } = solve(coldCase)
    const { cave, blocks } = districtOf(coldCase)
    expect({ solved, visited, breakthroughs }).toMatchObject(new SecondProver(coldCase, cave, blocks).solve())
  }
})

const codeFor = (request) =>
  valueOf(coldOrder({ rules: 'cold', seed: 'tram', ...request }, () => 'fresh')).code

test('a code names its dealer, and a seed deals counts unless it is asked for more', () => {
  const requests = [{}, { statements: 'mixed' }, ...TECHNIQUE_IDS.map((technique) => ({ technique }))]
  const codes = requests.map(codeFor)
  expect(new Set(codes).size).toBe(requests.length)
  for (const code of codes)
    expect(valueOf(orderFor(CASE_KINDS, { case: code }, '2027-01-01', () => '')).code).toBe(code)
  expect(codeFor({ statements: 'counts' })).toBe(codes[0])
  expect(codeFor({ technique: 'cross-examination', grade: 1 })).toBe(
    codeFor({ technique: 'cross-examination', grade: 4 }),
  )
  expect(coldOrder({ statements: 'counts', technique: 'parity' }, () => '').error).toBe('conflicting-options')
})

test('the daily case is mixed from 2027, with a flavour for each weekday', () => {
  expect(coldDailyOf('2026-12-31').statements).toBeUndefined()
  expect(dailyFlavourOf('2026-12-31')).toBe('Inspector')
  const week = [1, 2, 3, 4, 5, 6, 7].map((day) => `2027-01-0${day}`)
  expect(week.map((date) => `${dailyFlavourOf(date)}: ${writeColdCode(coldDailyOf(date))}`))
    .toMatchInlineSnapshot(`
    [
      "Friday Squeeze · Inspector: WN-27NAQ-XD8N6-M1M5C",
      "Saturday Payoff · Chief: WN-2FYQS-XTV0A-P8RMG",
      "Sunday Manhunt · Chief: WN-2CZEE-FP6C6-KVBJM",
      "Odd Monday · Sergeant: WN-289MH-2VVPT-A8J73",
      "Tuesday Line-up · Sergeant: WN-29DWS-AFR5Z-5K8XS",
      "By-law Wednesday · Sergeant: WN-2E90Y-ZAV6D-ZJDZN",
      "Thursday Weigh-in · Inspector: WN-2AGF4-93ZHY-9JDR6",
    ]
  `)
  expect(new Set(week.map((date) => coldDailyOf(date).technique)).size).toBe(7)
  expect(coldOrder({ daily: true, date: week[0], statements: 'counts' }, () => '').error).toBe(
    'conflicting-options',
  )
})

test.each([
  ['long run 474', 1],
  ['long run 127', 4],
])('the seed "%s" of grade %i gets a long enough walk, and a lie that no one clue refutes', (seed, grade) => {
  const coldCase = dealMixedCase(seed, grade)
  expect([...unmetInRow(coldCase, grade), ...(grade > 1 ? unmetWhenMixed(coldCase) : [])]).toEqual([])
})
