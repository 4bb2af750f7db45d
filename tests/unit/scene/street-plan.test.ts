import { describe, expect, test } from 'vitest'
import { fittedPlanOf, streetsOf } from '../../../src-renderer/scene/layout/fitted-plan'
import { polyhedronOf } from '../../../src-renderer/scene/layout/polyhedron'
import { streetPlanOf } from '../../../src-renderer/scene/layout/street-plan'
import { DISTRICTS, readDistrict } from '../../../src-shared/cave/district'

/** The plan's size in windows of 1280×760 and 900×600, and in each at 200% zoom. */
const SIZES = [
  { width: 880, height: 630 },
  { width: 570, height: 470 },
  { width: 610, height: 500 },
  { width: 420, height: 760 },
]

const alleysIn = (cave) =>
  cave.flatMap((exits, i) => exits.filter((to) => to > i + 1).map((to) => [i, to - 1]))
const side = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x))
const cross = (a, b, c, d) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0
const within = (a, b, reach) => Math.abs(a.x - b.x) < reach && Math.abs(a.y - b.y) < reach

function faultsIn(district, size) {
  const { rooms, plot } = fittedPlanOf(district, size)
  const alleys = alleysIn(district.cave)
  const faults = []
  for (const [a, b] of alleys) {
    for (const [c, d] of alleys)
      if (cross(rooms[a], rooms[b], rooms[c], rooms[d])) faults.push(`${a + 1}-${b + 1} crosses an alley`)
    const steps = Array.from({ length: 200 }, (_, step) => ({
      x: rooms[a].x + ((rooms[b].x - rooms[a].x) * step) / 200,
      y: rooms[a].y + ((rooms[b].y - rooms[a].y) * step) / 200,
    }))
    // An alley is about a seventh of a plot wide.
    for (const [index, room] of rooms.entries())
      if (index !== a && index !== b && steps.some((step) => within(step, room, plot * 0.57)))
        faults.push(`${index + 1} is on ${a + 1}-${b + 1}`)
  }
  for (const [index, room] of rooms.entries()) {
    if (rooms.some((other) => other !== room && within(room, other, plot + 4)))
      faults.push(`${index + 1} touches another room`)
    if (Math.min(room.x, room.y, size.width - room.x, size.height - room.y) < plot / 2)
      faults.push(`${index + 1} is cut off`)
  }
  return faults
}

describe.each(Object.values(DISTRICTS))('$title', (district) => {
  test('no alley crosses another, and no room covers a room or an alley that is not its own', () => {
    for (const size of SIZES) expect(faultsIn(district, size), `${size.width} wide`).toEqual([])
  })

  test('it is laid out as well when a case file lists its exits', () => {
    expect(faultsIn(readDistrict([...district.cave]).value, SIZES[0])).toEqual([])
  })

  test('its solid has every block facing outwards, and no two warehouses in one place', () => {
    const { rooms, ground, plot } = polyhedronOf(
      district.cave,
      district.blocks,
      streetsOf(district.blocks, SIZES[0]),
    )
    const turns = ground.flatMap((face) =>
      face.map((a, i) =>
        Math.sign(
          a.dot(
            face
              .at(i - 1)
              .clone()
              .cross(face.at(i - 2)),
          ),
        ),
      ),
    )
    expect(new Set(turns).size).toBe(1)
    for (const a of rooms) expect(rooms.filter((b) => a.distanceTo(b) < plot * 1.3)).toEqual([a])
  })
})

test('a district always has the same plan', () => {
  const { blocks } = DISTRICTS['grand-terminal']
  expect(streetPlanOf(blocks, 1.45)).toEqual(streetPlanOf(structuredClone(blocks), 1.45))
})

test('48 rooms at 1280×760 each have 54 pixels', () => {
  expect(fittedPlanOf(DISTRICTS['grand-terminal'], SIZES[0]).plot).toBeGreaterThanOrEqual(54)
})
