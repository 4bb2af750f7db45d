import type { Room } from '@shared/cave/cave'
import { Quaternion } from 'three/src/math/Quaternion.js'
import { Vector3 } from 'three/src/math/Vector3.js'
import { about, RIGHT, seen, TOWARDS, UP } from '../../../scene/camera'
import { clamp, type Point, type Size } from '../../../scene/geometry'
import type { Plan } from '../../../scene/layout/plan'
import { times } from '../../../scene/layout/shape'

/** A plate is about so many times as wide as it is high, with its warehouse. */
const PLATE_SHAPE = 1.4

/** The turn that has these rooms in front, and furthest from one another. */
export function turnToShow(plan: Plan, rooms: readonly Room[]): Quaternion {
  const places = rooms.map((room) => plan.rooms[room - 1]!)
  const middle = places.reduce((sum, place) => sum.add(place), new Vector3())
  const facing = new Quaternion().setFromUnitVectors(middle.normalize(), TOWARDS)
  const nods = [-0.25, 0, 0.25].flatMap((x) =>
    [-0.25, 0, 0.25].map((y) => about(RIGHT, x).multiply(about(UP, y))),
  )
  const turns = nods.flatMap((nod) =>
    times(24, (step) =>
      nod
        .clone()
        .multiply(about(TOWARDS, (step * Math.PI) / 12))
        .multiply(facing),
    ),
  )
  const clearances = turns.map((turn) => {
    const spots = places.map((place) => seen(place, turn))
    const gaps = spots.flatMap((spot, index) =>
      spots
        .slice(0, index)
        .map((other) => Math.max(Math.abs(spot.x - other.x) / PLATE_SHAPE, Math.abs(spot.y - other.y))),
    )
    return Math.min(...gaps) + 0.6 * Math.min(0.3, ...spots.map(({ z }) => z))
  })
  return turns[clearances.indexOf(Math.max(...clearances))]!
}

/** The middle of each plate's top edge, as near to where it is wanted as keeps it whole and clear of the others. */
export function platesAt(wanted: readonly (Point & Size)[], { width, height }: Size): Point[] {
  const plates = wanted.map((plate) => ({ ...plate }))
  for (let pass = 0; pass < 12; pass++)
    for (const [index, plate] of plates.entries()) {
      for (const other of plates.slice(0, index)) {
        const across = (plate.width + other.width) / 2 - Math.abs(plate.x - other.x)
        const down = Math.min(plate.y + plate.height - other.y, other.y + other.height - plate.y)
        if (across <= 0 || down <= 0) continue
        const axis = across < down ? 'x' : 'y'
        const push = (Math.min(across, down) / 2 + 1) * (plate[axis] < other[axis] ? -1 : 1)
        plate[axis] += push
        other[axis] -= push
      }
      plate.x = clamp(plate.x, plate.width / 2, width - plate.width / 2)
      plate.y = clamp(plate.y, 0, height - plate.height)
    }
  return plates
}
