import { FIXED_CAVES } from '@shared/cave/catalogue'
import { coldCaseSchema } from '@shared/games/cold/cold-case'
import { DISTRICTS, readDistrict } from '@shared/cave/district'
import { actCold, startColdCase } from '@shared/games/cold/engine'
import { historyOf, pencilOf, redone, TRIAL_STEPS, undone, withEdit } from '@shared/games/cold/mark-history'
import { changeMarks, clueStandings, kindsLeft, NO_MARKS } from '@shared/games/cold/marks'
import { KINDS } from '@shared/games/cold/terms'
import { coldViewOf } from '@shared/games/cold/view'
import { clueMeaning } from '@shared/games/cold/story/clues'
import { coldStoryOf } from '@shared/games/cold/story/story'
import { testimonyOf } from '@shared/games/cold/story/witnesses'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { valueOf } from '../../support/cases'

/** On the bandstand, 1 to 6 and 7 to 12 are rings, and each room leads to the one six above it. */
const CASE = {
  grade: 4,
  district: 'bandstand',
  start: 1,
  wumpus: 9,
  pits: [2, 11],
  bats: [8],
  loud: [6],
  witnesses: [
    { room: 6, about: 'beat', kind: 'pit', count: 1, rooms: [5, 11, 10], cop: false },
    { room: 7, about: 'block', kind: 'bats', count: 0, rooms: [2, 8, 9, 3], cop: true },
  ],
}
const move = (room) => ({ do: 'move', room })
const shoot = (...path) => ({ do: 'shoot', path })
const after = (...actions) =>
  actions.reduce((state, action) => valueOf(actCold(state, action)), startColdCase(CASE))

test.each(Object.values(DISTRICTS))(
  '$title is a convex solid, whose blocks are its faces',
  ({ cave, blocks }) => {
    const asSets = (faces) => faces.map((face) => face.toSorted((a, b) => a - b).join()).sort()
    expect(asSets(valueOf(readDistrict(cave)).blocks)).toEqual(asSets(blocks))
    const sides = blocks.flatMap((block) => block.map((room, at) => `${block.at(at - 1)}>${room}`))
    expect(sides.sort()).toEqual(
      cave.flatMap((exits, index) => exits.map((exit) => `${index + 1}>${exit}`)).sort(),
    )
  },
)

test('exits that make no convex solid are refused', () => {
  expect(DISTRICTS.dodecahedron.cave).toEqual(FIXED_CAVES.dodecahedron)
  for (const name of ['mobius', 'beads', 'torus', 'dendrite', 'one-way'])
    expect(readDistrict(FIXED_CAVES[name]).ok).toBe(false)
})

test('a room gives its warnings once, unless it is loud, and the view holds no secret', () => {
  const view = coldViewOf(after(move(6), move(1)))
  expect(view.clues.map((clue) => clueMeaning(view, clue))).toEqual([
    'The district has two rotten floors.',
    'The district has one van.',
    'The Wumpus is in one room of the district.',
    'The district has eight empty rooms.',
    'The Wumpus is not next door to 1 (2, 6, 7).',
    'Exactly one rotten floor next door to 1 (2, 6, 7).',
    'No van next door to 1 (2, 6, 7).',
    'Exactly one rotten floor on the beat 5–11–10.',
  ])
  expect(view).toMatchObject({ warnings: ['pit'], loud: [6], visited: [1, 6], cops: 1 })
  const other = { ...CASE, wumpus: 4, pits: [2, 10], bats: [3], loud: [6, 12] }
  expect(coldViewOf(valueOf(actCold(startColdCase(other), move(6))))).toEqual(coldViewOf(after(move(6))))
})

test.each([
  [[move(2)], 'pit', /2/],
  [[move(7), move(8)], 'bats', /8/],
  [[move(6), move(5), move(4), move(3), move(9)], 'wumped', /9/],
  [[shoot(2, 3, 9)], 'won', /9/],
  [[shoot(7, 8, 9)], 'missed', /van in 8/],
  [[shoot(2, 3, 9, 10)], 'missed', /10/],
])('%j ends as %s', (actions, outcome, told) => {
  const state = after(...actions)
  expect(state.outcome).toBe(outcome)
  expect(coldStoryOf(coldViewOf(after(...actions.slice(0, -1))), coldViewOf(state))[0].text).toMatch(told)
  expect(actCold(state, move(6))).toMatchObject({ error: 'case-over' })
})

test.each([
  [move(5), 'no-such-exit'],
  [move(13), 'no-such-room'],
  [shoot(), 'empty-path'],
  [shoot(2, 9), 'no-such-exit'],
  [shoot(2, 1, 6), 'crooked-path'],
  [shoot(2, 3, 9, 8, 2), 'crooked-path'],
  [shoot(2, 3, 4, 5, 11, 10), 'path-too-long'],
])('%j is refused', (action, error) => expect(actCold(after(), action)).toMatchObject({ error }))

test('a saved case has to be true', () => {
  expect(coldCaseSchema.parse(JSON.parse(JSON.stringify(CASE)))).toEqual(CASE)
  const messageFor = (changes) => coldCaseSchema.safeParse({ ...CASE, ...changes }).error.issues[0].message
  expect(messageFor({ pits: [2, 3] })).toMatch(/room 6 is false: of 5, 11 and 10, none holds a rotten floor/)
  expect(messageFor({ bats: [4] })).toMatch(/Every cop tells the truth/)
  expect(messageFor({ start: 8 })).toMatch(/Room 8 holds a van/)
  expect(messageFor({ wumpus: 40 })).toMatch(/no room 40/)
  expect(messageFor({ witnesses: null })).toMatch(/expected array/)
})

test('a witness keeps his name and words as the case goes on', () => {
  const [early, late] = [after(move(6)), after(move(6), move(1), move(7))].map(coldViewOf)
  expect(testimonyOf(late, late.clues[7])).toEqual(testimonyOf(early, early.clues[7]))
  expect(testimonyOf(early, early.clues[7]).words).toMatch(/one of the three has a rotten floor/)
})

test('marks use clues up or contradict them, and a cop’s zero is crossed off only once he is marked honest', () => {
  const view = coldViewOf(after(move(7)))
  const marked = (...changes) => valueOf(changeMarks(view, NO_MARKS, changes))
  const [floors, cop] = [6, 11]
  const statusOf = (id, ...changes) => clueStandings(view, marked(...changes))[id].status
  const call = (room, kind) => ({ mark: 'call', room, kind })
  const verdict = (verdict) => ({ mark: 'cop', room: 7, verdict })

  expect([kindsLeft(view, NO_MARKS)[2], kindsLeft(view, NO_MARKS, false)[2]]).toEqual([
    ['pit', 'empty'],
    KINDS,
  ])
  expect(statusOf(floors)).toBe('open')
  expect(statusOf(floors, call(2, 'pit'), { mark: 'cross', room: 6, kind: 'pit', on: true })).toBe('used')
  expect(statusOf(floors, call(2, 'pit'), call(6, 'pit'))).toBe('contradicted')
  expect(kindsLeft(view, NO_MARKS)[8]).toContain('bats')
  expect(kindsLeft(view, marked(verdict('honest')))[8]).not.toContain('bats')
  expect(statusOf(cop, call(8, 'bats'))).toBe('contradicted')
  expect(statusOf(cop, call(8, 'bats'), verdict('bought'))).toBe('used')
  expect(
    [call(7, 'pit'), call(0, 'pit'), { ...verdict('bought'), room: 6 }].map(
      (change) => changeMarks(view, NO_MARKS, [change]).error,
    ),
  ).toEqual(['room-visited', 'no-such-room', 'no-such-cop'])
})

test('undo goes back through every change that changed something, and redo comes forward again', () => {
  const [room, kind] = [fc.integer({ min: 2, max: 4 }), fc.constantFrom(...KINDS)]
  const change = fc.oneof(
    fc.record({ mark: fc.constant('cross'), room, kind, on: fc.boolean() }),
    fc.record({ mark: fc.constant('call'), room, kind: fc.option(kind) }),
    fc.record({ mark: fc.constant('clear'), room }),
  )
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.array(change), fc.constantFrom(...TRIAL_STEPS))), (changes) => {
      const last = changes.reduce(withEdit, historyOf(NO_MARKS))
      let history = last
      for (let earlier; (earlier = undone(history)); history = earlier)
        expect(pencilOf(earlier)).not.toEqual(pencilOf(history))
      expect(pencilOf(history)).toEqual({ marks: NO_MARKS, trial: null })
      while (redone(history)) history = redone(history)
      expect(pencilOf(history)).toEqual(pencilOf(last))
    }),
  )
})

test('a case keeps to one setting, its author’s or the stock one', () => {
  const told = (prose) => {
    const start = startColdCase({ ...CASE, ...prose })
    const [before, view] = [start, valueOf(actCold(start, move(6)))].map(coldViewOf)
    return [coldStoryOf(null, before)[0].text, coldStoryOf(before, view)[0].text]
  }
  expect(told({ briefing: 'A foghorn.' })).toEqual(['A foghorn.', 'It was too loud in 6 to hear next door.'])
  expect(told({ title: 'Fog' })).toEqual(told({}))
  expect(told({})[1]).toMatch(/^(?!It was too loud).*\b6\b/)
})
