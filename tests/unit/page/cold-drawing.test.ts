import { exitsOf, roomsOf } from '@shared/cave/cave'
import { DISTRICTS } from '@shared/cave/district'
import { boughtCopOf, kindIn } from '@shared/games/cold/cold-case'
import { dealColdCase } from '@shared/games/cold/deal'
import { actCold, startColdCase } from '@shared/games/cold/engine'
import { NO_MARKS } from '@shared/games/cold/marks'
import { coldViewOf } from '@shared/games/cold/view'
import { Quaternion } from 'three'
import { expect, test } from 'vitest'
import { boardOf, isStatement, isUsedUp } from '../../../src-renderer/games/cold/board'
import { FIRST_STEPS } from '../../../src-renderer/games/cold/first-steps'
import { drawingOf, signTypeOf } from '../../../src-renderer/games/cold/plan/drawing'
import { layoutOfFrame, layoutOfPlan, overlapOf } from '../../../src-renderer/games/cold/plan/layout'
import { frameAt, turnShowing } from '../../../src-renderer/games/cold/plan/solid-pose'
import { widthOf } from '../../../src-renderer/games/cold/signs'
import { fittedPlanOf, streetsOf } from '../../../src-renderer/scene/layout/fitted-plan'
import { polyhedronOf } from '../../../src-renderer/scene/layout/polyhedron'
import { valueOf } from '../../support/cases'
import { provedActions } from '../../support/cold-play'

/** The stage in windows of 900×600 and 1280×760. */
const STAGES = [
  { width: 593, height: 491 },
  { width: 893, height: 651 },
]

function solidShowing({ cave, blocks }, rooms, size) {
  const solid = polyhedronOf(cave, blocks, streetsOf(blocks, size))
  return layoutOfFrame(frameAt(solid, turnShowing(solid, rooms, new Quaternion(), size), size))
}

/** With no marks, which leaves the most clues open. */
function boardsThrough(coldCase) {
  const states = [startColdCase(coldCase)]
  for (const action of provedActions(coldCase).slice(0, -1))
    states.push(valueOf(actCold(states.at(-1), action)))
  return states
    .filter((state, turn) => state.visited !== states[turn - 1]?.visited)
    .map((state) => boardOf(coldViewOf(state), NO_MARKS, true, null))
}

const meet = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2

test.each([2, 4])('at grade %i every open statement is drawn, with a sign that covers nothing', (grade) => {
  const boards = boardsThrough(dealColdCase('drawing', grade))
  for (const size of STAGES) {
    const plan = layoutOfPlan(fittedPlanOf(boards[0].view.district, size))
    for (const [index, board] of boards.entries()) {
      const { district, room } = board.view
      const flat = index % 3 !== 2
      const layout = flat ? plan : solidShowing(district, [room], size)
      const shapes = drawingOf(board, layout, [], true)
      const open = board.groups.filter((group) => isStatement(group) && !isUsedUp(board, group))
      const drawn = shapes.filter(({ usedUp, place }) => !usedUp && (place || !flat))
      expect([...new Set(drawn.map(({ group }) => group))]).toEqual(open)

      const type = signTypeOf(layout)
      const boxes = layout.rooms
        .filter(({ sight }) => sight !== 'hidden')
        .map(({ x, y, plot }) => ({ x, y, width: plot, height: plot }))
      for (const { place, sign, group } of shapes.filter(({ place }) => place)) {
        const box = { ...place, width: type * widthOf(sign, group.clues[0].doubtful), height: type * 1.5 }
        expect(boxes.filter((other) => meet(box, other))).toEqual([])
        boxes.push(box)
      }
    }
  }
})

test('a statement keeps its letter and tone as others are heard, and no two share either', () => {
  const looksOn = ({ groups }) => groups.filter(isStatement).map(({ letter, tone }) => [letter, tone])
  const boards = boardsThrough(dealColdCase('drawing', 4))
  const last = looksOn(boards.at(-1))
  for (const looks of boards.map(looksOn)) expect(last.slice(0, looks.length)).toEqual(looks)
  expect(last.length).toBeGreaterThan(8)
  expect(new Set(last.flat()).size).toBe(2 * last.length)
})

test('a cop whose word is borne out stays on the map only until the bought one is named', () => {
  const coldCase = dealColdCase('drawing', 4)
  const { view } = boardsThrough(coldCase).at(-1)
  const bought = boughtCopOf(coldCase)
  const called = Object.fromEntries(
    roomsOf(view.district.cave)
      .filter((room) => !view.visited.includes(room))
      .map((room) => [room, kindIn(coldCase, room)]),
  )
  const usedUpWith = (cops) => {
    const board = boardOf(view, { ...NO_MARKS, called, cops }, true, null)
    const honest = board.groups.filter(({ clues, at }) => clues[0].doubtful && at !== bought)
    return new Set(honest.map((group) => isUsedUp(board, group)))
  }
  expect(usedUpWith({})).toEqual(new Set([false]))
  expect(usedUpWith({ [bought]: 'bought' })).toEqual(new Set([true]))
})

test.each(Object.values(DISTRICTS))(
  'the solid of $title turns to show a room with its exits, uncovered',
  (district) => {
    for (const room of roomsOf(district.cave).filter((room) => room % 9 === 1)) {
      const wanted = [room, ...exitsOf(district.cave, room)]
      const { rooms } = solidShowing(district, wanted, STAGES[0])
      expect(wanted.map((each) => rooms[each - 1].sight)).toEqual(wanted.map(() => 'near'))
      if (rooms.length <= 20) expect(rooms.filter(({ sight }) => sight === 'hidden')).toEqual([])
      const shown = rooms.filter(({ sight }) => sight !== 'hidden')
      expect(shown.some((a) => shown.some((b) => a !== b && overlapOf(a, b) > 1))).toBe(false)
    }
  },
)

test('the lesson on cards speaks of one that is next door to the room that it sends him to', () => {
  const lesson = FIRST_STEPS.find(({ id }) => id === 'cold-card')
  const told = boardsThrough(dealColdCase('drawing', 1)).flatMap((board) => {
    const words = lesson.words({ board, byTouch: false, selected: null })
    if (!words) return []
    const [card, room] = [words.text, words.task].map((text) => Number(/\d+/.exec(text)[0]))
    return exitsOf(board.view.district.cave, card).includes(room)
  })
  expect(told.length).toBeGreaterThan(2)
  expect(told).not.toContain(false)
})
