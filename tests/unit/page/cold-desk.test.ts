import type { ColdCase } from '@shared/games/cold/cold-case'
import { DISTRICTS } from '@shared/cave/district'
import { enter, startColdCase } from '@shared/games/cold/engine'
import { NO_MARKS } from '@shared/games/cold/marks'
import { coldViewOf } from '@shared/games/cold/view'
import { expect, test } from 'vitest'
import { boardOf, trialClashesOn } from '../../../src-renderer/games/cold/board'
import { crossingOffRest, markForKey } from '../../../src-renderer/games/cold/pencil'
import { roomTowards } from '../../../src-renderer/games/cold/plan/cursor'
import { faceText, roomFaceOf } from '../../../src-renderer/games/cold/plan/room-face'
import { remainderText } from '../../../src-renderer/games/cold/remainder'
import { doubtsAbout, pathAfterPick } from '../../../src-renderer/games/cold/shot'
import { fittedPlanOf } from '../../../src-renderer/scene/layout/fitted-plan'

// Two rings of six: 1 to 6 outside and 7 to 12 inside, with 1 next to 7.
const CASE: ColdCase = {
  grade: 4,
  district: 'bandstand',
  start: 1,
  wumpus: 9,
  pits: [3, 11],
  bats: [2],
  loud: [7],
  witnesses: [
    { room: 6, about: 'beat', kind: 'pit', count: 1, rooms: [3, 4, 5, 6], cop: true },
    { room: 7, about: 'beat', kind: 'bats', count: 0, rooms: [2, 3, 4], cop: true },
  ],
}
const view = coldViewOf([6, 7].reduce(enter, startColdCase(CASE)))
const boardWith = (marks = {}) => boardOf(view, { ...NO_MARKS, ...marks }, true, null)
const statement = view.clues.find(({ source, at }) => source === 'witness' && at === 6)
const textOf = (board, room) => faceText(roomFaceOf(board, room))

test('a room says what it heard, or what it may still hold', () => {
  expect([1, 7, 2, 5, 10].map((room) => textOf(boardWith(), room))).toEqual([
    '1 van next door.',
    'too loud for warnings. A cop is here.',
    'a van, or safe.',
    'safe.',
    'unknown.',
  ])
  expect(textOf(boardWith({ crossed: { 10: ['empty', 'bats'] } }), 10)).toBe('a rotten floor, or the Wumpus.')
})

test('a warning of none shows when a mark contradicts it', () => {
  expect(roomFaceOf(boardWith({ called: { 5: 'pit' } }), 6).heard).toEqual([
    { hazard: 'pit', status: 'contradicted', none: true },
  ])
})

test('what is left of a cop’s statement is not told as fact, nor crossed off, until he is trusted', () => {
  const called = { 3: 'pit' }
  expect(remainderText(boardWith(), statement)).toBe('If he is honest, one rotten floor among 3 and 4')
  expect(crossingOffRest(boardWith({ called }), statement)).toEqual([])
  const trusted = boardWith({ called, cops: { 6: 'honest' } })
  expect(remainderText(trusted, statement)).toBe('No more rotten floors in 4')
  expect(crossingOffRest(trusted, statement)).toEqual([{ mark: 'cross', room: 4, kind: 'pit', on: true }])
})

test('a pencil’s key makes its mark, rubs it out the second time, and leaves a visited room alone', () => {
  expect(markForKey(boardWith(), 3, 'call-pit', false)).toEqual({ mark: 'call', room: 3, kind: 'pit' })
  expect(markForKey(boardWith({ called: { 3: 'pit' } }), 3, 'call-pit', false)).toMatchObject({ kind: null })
  expect(markForKey(boardWith(), 3, 'call-bats', true)).toEqual({
    mark: 'cross',
    room: 3,
    kind: 'bats',
    on: true,
  })
  expect(markForKey(boardWith(), 1, 'call-pit', false)).toBeNull()
})

test('a far room is aimed at round the vans, and a path can be laid or cut back room by room', () => {
  const board = boardWith({ called: { 2: 'bats', 8: 'empty' } })
  expect(pathAfterPick(board, [], 9).value).toEqual([7, 8, 9])
  expect(pathAfterPick(board, [2], 3).value).toEqual([2, 3])
  expect(pathAfterPick(board, [7, 8, 9], 7).value).toEqual([7])
  expect(pathAfterPick(board, [7, 8, 9], 9).value).toEqual([7, 8])
  expect(doubtsAbout(board, [7, 8, 9])).toBe('')
  expect(doubtsAbout(board, [2, 8, 9])).toBe('A van may stop it in 2.')
  expect(doubtsAbout(board, [7, 8])).toBe('He is not in 8, by your marks.')
})

test('a shot does not trust the trial pencil to clear a room of vans', () => {
  const { view } = boardWith()
  const supposed = { ...NO_MARKS, called: { 8: 'empty' } }
  expect(doubtsAbout(boardOf(view, supposed, false, null), [7, 8, 9])).toBe('')
  expect(doubtsAbout(boardOf(view, supposed, false, null, NO_MARKS), [7, 8, 9])).toBe(
    'A van may stop it in 8.',
  )
})

test('a trial is not blamed for a clue that the firm marks had broken already', () => {
  const marks = (called) => ({ ...NO_MARKS, called })
  const clashes = (supposed, firm) => trialClashesOn(boardOf(view, marks(supposed), true, null, marks(firm)))
  expect(clashes({ 2: 'empty' }, {}).map(({ at }) => at)).toContain(1)
  expect(clashes({ 2: 'empty', 11: 'pit' }, { 2: 'empty' })).toEqual([])
})

test.each(Object.values(DISTRICTS))('the arrows lead from any room of $title to any other', (district) => {
  const { rooms } = fittedPlanOf(district, { width: 880, height: 630 })
  for (let start = 1; start <= rooms.length; start++) {
    const reached = new Set([start])
    for (const room of reached)
      for (const way of ['Left', 'Right', 'Up', 'Down']) reached.add(roomTowards(rooms, room, `Arrow${way}`))
    expect(reached.size).toBe(rooms.length)
  }
})
