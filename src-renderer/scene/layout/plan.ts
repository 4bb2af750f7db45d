import type { CaveKind } from '@shared/cave/catalogue'
import type { Cave } from '@shared/cave/cave'
import { Vector3 } from 'three/src/math/Vector3.js'
import { alleysOf, type Alley } from './alleys'
import { KNOWN_SHAPES } from './known-shapes'
import { settledShape } from './settled-shape'
import { times, type Shape } from './shape'

/** Points along every alley, ends included. */
export const COURSE_POINTS = 13
const WIDEST_PLOT = 0.3
const SWERVES = [0, 0.08, -0.08, 0.16, -0.16, 0.26, -0.26]

/** A cave laid out, before any camera looks at it. */
export interface Plan extends Required<Pick<Shape, 'rooms' | 'form' | 'ground'>> {
  alleys: (Alley & { course: Vector3[] })[]
  /** The width of a warehouse with its yard. */
  plot: number
}

export const sampled = <T>(at: (t: number) => T) => times(COURSE_POINTS, (i) => at(i / (COURSE_POINTS - 1)))

export function planOf(kind: CaveKind, cave: Cave, flat: boolean): Plan {
  const shape =
    kind === 'random' || kind === 'custom' ? settledShape(cave, flat) : KNOWN_SHAPES[kind](cave, flat)
  const { rooms } = shape
  const closest = Math.min(...rooms.flatMap((a, i) => rooms.slice(0, i).map((b) => a.distanceTo(b))))
  const plot = Math.min(WIDEST_PLOT, closest * (flat ? 0.7 : 0.62), 1.36 / Math.sqrt(rooms.length))

  function courseOf({ from, to, lane }: Alley) {
    const [start, end] = [rooms[from - 1]!, rooms[to - 1]!]
    if (shape.course?.(from, to, 0)) return sampled((t) => shape.course!(from, to, t)!)
    if (!flat || lane !== 0 || from === to) return sampled((t) => start.clone().lerp(end, t))
    return courseAvoiding(start, end, rooms, plot * 0.7)
  }

  return {
    rooms,
    form: flat ? 'flat' : shape.form,
    ground: shape.ground ?? [],
    alleys: alleysOf(cave).map((alley) => ({ ...alley, course: courseOf(alley) })),
    plot,
  }
}

/** On paper, an alley that ran under a third room would seem to stop there. */
function courseAvoiding(start: Vector3, end: Vector3, rooms: Vector3[], berth: number) {
  const aside = new Vector3(start.y - end.y, end.x - start.x, 0).normalize()
  const others = rooms.filter((room) => room !== start && room !== end)
  const options = SWERVES.map((swerve) => {
    const course = sampled((t) =>
      start
        .clone()
        .lerp(end, t)
        .addScaledVector(aside, swerve * 4 * t * (1 - t)),
    )
    const clearance = Math.min(
      berth,
      ...others.flatMap((room) => course.map((point) => point.distanceTo(room))),
    )
    return { course, clearance }
  })
  return options.reduce((best, option) => (option.clearance > best.clearance ? option : best)).course
}
