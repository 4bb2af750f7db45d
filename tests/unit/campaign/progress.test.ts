import { CASE_NUMBERS, LAST_CASE } from '@shared/games/cold/campaign/chapters'
import { LESSON_NUMBERS } from '@shared/games/cold/campaign/night-school'
import { isPlayable, nextCase, progressFrom } from '@shared/games/cold/campaign/progress'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const BUT_24 = CASE_NUMBERS.filter((number) => number !== 24)
const closing = (numbers) => progressFrom(Object.fromEntries(numbers.map((number) => [number, 1])), [])
const attempt = (changes) => ({
  attempt: 'a',
  campaign: 1,
  outcome: 'won',
  guesses: 0,
  assisted: false,
  ...changes,
})

test.each([
  [{}, 3],
  [{ assisted: true }, 2],
  [{ guesses: 1 }, 1],
  [{ guesses: null }, 1],
  [{ outcome: 'pit' }, undefined],
  [{ campaign: undefined }, undefined],
])('a win with %o earns %s stamps', (changes, stamps) => {
  expect(progressFrom({}, [attempt(changes)]).stamps[1]).toBe(stamps)
})

test('a worse attempt takes no stamp away, and only the latest can be gone on with', () => {
  const open = { outcome: null, guesses: null }
  const attempts = [
    attempt({ ...open, attempt: 'new' }),
    attempt({ guesses: 2 }),
    attempt({ ...open, attempt: 'old', dropped: true }),
  ]
  expect(progressFrom({ 1: 2 }, attempts)).toMatchObject({ stamps: { 1: 2 }, unfinished: { 1: 'new' } })
  expect(progressFrom({}, attempts.slice(1)).unfinished).toEqual({})
})

test.each([
  [[], [1, 2, 3]],
  [
    [1, 2, 3],
    [4, 5],
  ],
  [
    [1, 2, 3, 4],
    [5, 6],
  ],
  [
    [1, 3, 4, 5, 6],
    [2, 7, 8],
  ],
])('with %j closed, %j are open', (closed, open) => {
  expect(closing(closed).open).toEqual(open)
})

test('once 24 is closed, two or three cases are open, and the next is another of them', () => {
  fc.assert(
    fc.property(fc.subarray(BUT_24, { maxLength: LAST_CASE - 3 }), (others) => {
      const closed = [...others, 24]
      const progress = closing(closed)
      expect([2, 3]).toContain(progress.open.length)
      expect(progress.open.filter((number) => closed.includes(number))).toEqual([])
      for (const number of progress.open)
        expect(progress.open.filter((other) => other !== number)).toContain(nextCase(progress, number))
    }),
  )
})

test.each(BUT_24)('a player who cannot close case %d can close all the others', (hard) => {
  const closed = []
  for (let next = nextCase(closing([]), hard); next !== hard; next = nextCase(closing(closed), hard))
    closed.push(next)
  expect(closed).toHaveLength(LAST_CASE - 1)
})

test('the last chapter, which tells how 24 comes out, waits for it, unless it was begun already', () => {
  const upTo = (last) => CASE_NUMBERS.filter((number) => number <= last)
  expect(closing(upTo(23)).open).toEqual([24])
  expect(closing(upTo(24)).open).toEqual([25, 26, 27])
  const begun = attempt({ campaign: 25, outcome: null, guesses: null })
  expect(isPlayable(progressFrom(closing(upTo(23)).stamps, [begun]), 25)).toBe(true)
})

test.each([
  { closed: [], lessons: [] },
  { closed: [1, 2, 3, 4, 5], lessons: [] },
  { closed: [1, 2, 3, 4, 6], lessons: [31, 32, 33] },
  { closed: [1, 2, 3, 4, 5, 7], lessons: [31, 32, 33] },
  { closed: [6, 31, 33], lessons: [32, 34, 35] },
  { closed: [32], lessons: [31, 33, 34] },
])('with $closed closed, night school has $lessons open', ({ closed, lessons }) => {
  expect(closing(closed).openLessons).toEqual(lessons)
})

test('night school and the story each lead to their own next file, and each comes to an end', () => {
  const firstChapter = [1, 2, 3, 4, 5, 6]
  expect(nextCase(closing(firstChapter), 6)).toBe(7)
  expect(nextCase(closing([...firstChapter, 31]), 31)).toBe(32)
  expect(closing([...firstChapter, ...LESSON_NUMBERS]).open).toEqual(closing(firstChapter).open)
  expect(nextCase(closing(LESSON_NUMBERS), 42)).toBeNull()
  expect(nextCase(closing(CASE_NUMBERS), LAST_CASE)).toBeNull()
})
