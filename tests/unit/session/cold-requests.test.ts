import { readCaseCode } from '@shared/games/classic/code'
import { writeColdCode, readColdCode } from '@shared/games/cold/play/code'
import { readPencilLine } from '@shared/games/cold/play/pencil-line'
import { wordsOf } from '@shared/words/typed-line'
import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { valueOf } from '../../support/cases'
import { fixture } from '../../support/golden-games'
import { readSavedCase, runHere } from '@shared/cases'
import { CASE_KINDS } from '@shared/games'
import { orderFor } from '@shared/solo/request'
import { openSession } from '../../storage/sessions'

const orderOf = (request) => orderFor(CASE_KINDS, request, '2026-01-15', () => 'fresh')
const codeOf = (request) => valueOf(orderOf(request)).code

test('a cold code is found in a message, and is newer to a reader of classic ones', () => {
  fc.assert(
    fc.property(fc.string({ maxLength: 20 }), fc.constantFrom(1, 2, 3, 4), (seed, grade) => {
      const code = codeOf({ rules: 'cold', grade, seed })
      expect(code).toMatch(/^WN(-\w{5}){3}$/)
      expect(codeOf({ case: `try ${code.toLowerCase()}, it is a stinker` })).toBe(code)
      expect(readCaseCode(code).error).toBe('newer-code')
    }),
  )
})

test('a seed and a day name the same codes for ever', () => {
  expect([codeOf({ rules: 'cold', seed: 'Rain' }), codeOf({ rules: 'cold', daily: true })])
    .toMatchInlineSnapshot(`
    [
      "WN-209HK-D2CAW-54TQC",
      "WN-20PGC-YTVPG-GP5CP",
    ]
  `)
})

test('the daily grade rises through the week', () => {
  const gradeOn = (day) =>
    readColdCode(codeOf({ rules: 'cold', daily: true, date: `2026-01-${12 + day}` })).value.grade
  expect([0, 1, 2, 3, 4, 5, 6].map(gradeOn)).toEqual([2, 2, 2, 3, 3, 4, 4])
})

test.each([
  [{ rules: 'yob', grade: 2 }, /classic case cannot go with "grade"/],
  [{ rules: 'cold', cave: 'ring' }, /cannot go with "cave"/],
  [{ rules: 'cold', daily: true, seed: 'x' }, /cannot go with "seed"/],
  [{ rules: 'cold', daily: true, grade: 1 }, /of grade 3/],
  [{ date: '2026-01-15' }, /needs "daily"/],
  [{ campaign: 3, grade: 2 }, /cannot go with "grade"/],
  [
    { case: writeColdCode({ source: 'written', grade: 1, hash: '0123456789ab' }) },
    /Open its link or its file/,
  ],
])('%j is refused', async (request, cause) => {
  const order = orderOf(request)
  expect((order.ok ? await order.value.deal(runHere) : order).message).toMatch(cause)
})

describe('typed marks', () => {
  const read = (line) => readPencilLine(wordsOf(line), [3, 5, 8])
  const call = (room, kind) => ({ mark: 'call', room, kind })
  const cross = (room, kind) => ({ mark: 'cross', room, kind, on: true })

  test.each([
    ...['5 7 floor 9 safe', 'Floors: 5, 7; safe: 9', '5f 7f 9s', '5 and 7 are floors, 9 is empty'].map(
      (line) => [line, [call(5, 'pit'), call(7, 'pit'), call(9, 'empty')]],
    ),
    ['5 no floor or van', [cross(5, 'pit'), cross(5, 'bats')]],
    ['5 floor or van', [{ mark: 'clear', room: 5 }, cross(5, 'wumpus'), cross(5, 'empty')]],
    ['5 van, the rest no van', [call(5, 'bats'), cross(3, 'bats'), cross(8, 'bats')]],
    ['5 no floor, rest no van', [cross(5, 'pit'), cross(3, 'bats'), cross(5, 'bats'), cross(8, 'bats')]],
    ['5 danger, rest safe', [cross(5, 'empty'), call(3, 'empty'), call(8, 'empty')]],
    ['5 danger', [cross(5, 'empty')]],
    ['cop 5 is not honest', [{ mark: 'cop', room: 5, verdict: 'bought' }]],
    ['5 honest', [{ mark: 'cop', room: 5, verdict: 'honest' }]],
    ['5', [{ mark: 'clear', room: 5 }]],
  ])('%j is understood', (line, changes) => expect(read(line).value).toEqual(changes))

  test.each([
    ['5 ghost', /"ghost" is neither/],
    ['5 floor 7', /every room its mark/],
    ['floor', /needs its room/],
    ['5 no', /what to cross off/],
  ])('%j says why not', (line, cause) => expect(read(line).message).toMatch(cause))
})

describe('a saved cold case', () => {
  const sample = () => JSON.parse(readFileSync(fixture('saved-cold-case-v2.json'), 'utf8'))
  const open = (change) => readSavedCase(JSON.stringify({ ...sample(), ...change(sample()) }))

  test('opens whole', () => {
    const attempt = valueOf(open(() => ({})))
    const { marks, ...unchanged } = sample()
    expect(JSON.parse(JSON.stringify(attempt.record))).toMatchObject({ ...unchanged, version: 3 })
    expect(attempt.marks).toEqual(marks)
    expect(attempt.summary()).toMatchObject({ kind: 'cold', grade: 2, outcome: 'won', guesses: 0 })
  })

  test('is judged on opening if the game ended before its verdict', async () => {
    const attempt = valueOf(open(() => ({ verdict: undefined })))
    await openSession().session.past.receive(attempt, true)
    expect(attempt.record.verdict).toMatchObject({ guesses: sample().verdict.guesses })
  })

  test.each([
    [
      ({ dealt }) => ({
        dealt: { ...dealt, witnesses: dealt.witnesses.map((one) => ({ ...one, count: one.count ? 0 : 1 })) },
      }),
      /is false|that distance/,
    ],
    [({ dealt }) => ({ dealt: { ...dealt, grade: 4 } }), /code is not that of the case/],
    [({ dealt }) => ({ dealt: { ...dealt, pits: Array(100_000).fill({}) } }), /at most \d+ values/],
    [({ actions }) => ({ actions: [...actions, actions[0]] }), /is impossible/],
    [() => ({ version: 99 }), /newer release/],
  ])('is refused when it has been changed (%#)', (change, cause) => {
    expect(open(change).message).toMatch(cause)
  })
})
