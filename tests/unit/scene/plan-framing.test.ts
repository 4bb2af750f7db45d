import { DISTRICTS } from '@shared/cave/district'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { wholePlanOf, zoomedPlanOf } from '../../../src-renderer/scene/layout/zoomed-plan'
import { framingFor, limitedZoom, restingZoom } from '../../../src-renderer/scene/plan-framing'

/** The map with the sheet shut: upright with and without a browser's toolbars, and on its side. */
const STAGES = [
  { width: 360, height: 448 },
  { width: 360, height: 368 },
  { width: 332, height: 300 },
]
const HOME = { x: 0, y: 0, zoom: 1 }

function isInView(whole, window, { x, y, zoom }, room) {
  const { rooms, plot } = zoomedPlanOf(whole, zoom)
  const [left, top] = [x + rooms[room - 1].x - plot / 2, y + rooms[room - 1].y - plot / 2]
  return left > -1 && top > -1 && left + plot < window.width + 1 && top + plot < window.height + 1
}

test('every district opens with rooms a fingertip wide, and none overlap however far it is zoomed out', () => {
  for (const district of Object.values(DISTRICTS)) {
    for (const stage of STAGES) {
      const whole = wholePlanOf(district, stage)
      expect(zoomedPlanOf(whole, restingZoom(whole, stage)).plot).toBeGreaterThanOrEqual(44)
      const { rooms, plot } = zoomedPlanOf(whole, limitedZoom(whole, { ...stage, height: 150 }, 0))
      const gaps = rooms.flatMap((a, i) =>
        rooms.slice(0, i).map((b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))),
      )
      expect(Math.min(...gaps), district.name).toBeGreaterThanOrEqual(plot - 1)
    }
  }
})

test('a district of up to 24 rooms is seen whole on an upright phone', () => {
  for (const district of Object.values(DISTRICTS).filter(({ cave }) => cave.length <= 24)) {
    const whole = wholePlanOf(district, STAGES[1])
    expect(restingZoom(whole, STAGES[1]), district.name).toBe(1)
  }
})

test('a room is brought into view from anywhere, and then the view holds still', () => {
  const district = DISTRICTS['grand-terminal']
  const shift = fc.integer({ min: -600, max: 0 })
  fc.assert(
    fc.property(
      fc.constantFrom(...STAGES),
      fc.integer({ min: 0, max: 150 }),
      fc.integer({ min: 1, max: 48 }),
      fc.record({ x: shift, y: shift }),
      (stage, covered, room, corner) => {
        const [whole, window] = [wholePlanOf(district, stage), { ...stage, height: stage.height - covered }]
        const frame = (from) =>
          framingFor(whole, window, from, restingZoom(whole, window), {
            needed: [room],
            welcome: district.cave[room - 1],
          })
        const framing = frame({ ...HOME, ...corner })
        expect(isInView(whole, window, framing, room)).toBe(true)
        for (const [name, value] of Object.entries(frame(framing))) expect(value).toBeCloseTo(framing[name])
      },
    ),
  )
})
