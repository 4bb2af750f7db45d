import { Quaternion } from 'three/src/math/Quaternion.js'
import { Vector3 } from 'three/src/math/Vector3.js'
import { clamp, mix, type Point, type Size, type Spot } from './geometry'
import type { Plan } from './layout/plan'

export const CLOSEST_ZOOM = 3
const EYE_DISTANCE = 3
/** The back of a wheel hides behind nothing, so it need not fade as far. */
const WHEEL_DEPTH = 0.66
export const [RIGHT, UP, TOWARDS] = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)]

export interface Pose {
  turn: Quaternion
  zoom: number
  /** The point that zooming holds still, in shares of the map's size from its middle. */
  anchor: Point
}

export const about = (axis: Vector3, angle: number) => new Quaternion().setFromAxisAngle(axis, angle)

export const poseBetween = (from: Pose, to: Pose, t: number): Pose => ({
  turn: from.turn.clone().slerp(to.turn, t),
  zoom: mix(from.zoom, to.zoom, t),
  anchor: { x: mix(from.anchor.x, to.anchor.x, t), y: mix(from.anchor.y, to.anchor.y, t) },
})

/** Orbits the scene, or pans the flat map. */
export function dragged(plan: Plan, pose: Pose, by: Point, { width, height }: Size): Pose {
  if (plan.form === 'flat') {
    const slack = Math.max(pose.zoom - 1, 0.01)
    const x = clamp(pose.anchor.x - by.x / width / slack, -0.5, 0.5)
    return { ...pose, anchor: { x, y: clamp(pose.anchor.y - by.y / height / slack, -0.5, 0.5) } }
  }
  const radiansPerPixel = 2.6 / Math.min(width, height)
  const turn = about(UP, by.x * radiansPerPixel).multiply(about(RIGHT, by.y * radiansPerPixel))
  return { ...pose, turn: turn.multiply(pose.turn).normalize() }
}

/** Where a point appears, in the plan's own units. */
export function seen(point: Vector3, turn: Quaternion) {
  const { x, y, z } = point.clone().applyQuaternion(turn)
  const scale = EYE_DISTANCE / (EYE_DISTANCE - z)
  return { x: x * scale, y: -y * scale, z, scale }
}

/** Pixels kept free above and below, for figures and signs, which do not shrink as far as warehouses. */
const MARGIN = { top: 8, bottom: 16 }

/** Projects the plan so that, unzoomed, all of it fits the map. */
export function lensFor(plan: Plan, { turn, zoom, anchor }: Pose, { width, height: fullHeight }: Size) {
  const height = Math.max(1, fullHeight - MARGIN.top - MARGIN.bottom)
  const rooms = plan.rooms.map((room) => seen(room, turn))
  // A globe's outline hardly changes, and a fit that followed it would make it wobble.
  const places =
    plan.form === 'globe' ? [-1.03, 1.03].map((edge) => ({ x: edge, y: edge, scale: 1.12 })) : rooms
  const loop = plan.alleys.some(({ from, to }) => from === to) ? 0.55 : 0
  const bends =
    plan.form === 'globe' ? [] : plan.alleys.map(({ course }) => seen(course[course.length >> 1]!, turn))
  const edge = (axis: 'x' | 'y', sign: number, plots: number) =>
    sign *
    Math.max(
      ...places.map((place) => sign * place[axis] + plots * plan.plot * place.scale),
      ...bends.map((bend) => sign * bend[axis] + 0.25 * plan.plot),
    )
  const [left, right] = [edge('x', -1, 0.75 + loop), edge('x', 1, 0.75 + loop)]
  const [top, bottom] = [edge('y', -1, 0.85), edge('y', 1, 0.4 + loop)]
  const [fitX, fitY] = [width / (right - left), height / (bottom - top)]
  // Where space is short, room for the numbers matters more than true proportions.
  const stretch =
    plan.form === 'flat' || Math.min(width, height) < 420 ? 1.6 : plan.form === 'wheel' ? 1.25 : 1.18
  const [unitX, unitY] = [Math.min(fitX, fitY * stretch), Math.min(fitY, fitX * stretch)]
  const plot = plan.plot * Math.min(unitX, unitY) ** 0.75 * Math.max(unitX, unitY) ** 0.25 * zoom
  const reach = Math.max(0.8, ...rooms.map(({ z }) => Math.abs(z)))

  return (point: Vector3): Spot => {
    const { x, y, z, scale } = seen(point, turn)
    return {
      x: width * (0.5 - anchor.x * (zoom - 1)) + (x - (left + right) / 2) * unitX * zoom,
      y: MARGIN.top + height * (0.5 - anchor.y * (zoom - 1)) + (y - (top + bottom) / 2) * unitY * zoom,
      size: plot * scale ** 1.15,
      depth:
        plan.form === 'flat' ? 0 : clamp(0.5 - z / reach / 2) * (plan.form === 'wheel' ? WHEEL_DEPTH : 1),
    }
  }
}
