import type { Room } from '@shared/cave/cave'
import { Vector3 } from 'three/src/math/Vector3.js'

/** Where a cave's rooms stand, within about one unit of the origin. z is towards the viewer. */
export interface Shape {
  /** Room 1 first. */
  rooms: Vector3[]
  /** A globe may be turned any way up. A wheel spins on its axis, so that it keeps its outline. */
  form: 'globe' | 'wheel' | 'flat'
  /** Polygons of the surface that the alleys lie on. */
  ground?: Vector3[][]
  /** The point a share `t` along an alley. Null, or no function, means a straight one. */
  course?(from: Room, to: Room, t: number): Vector3 | null
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index))

/** `turns` runs clockwise from the top. */
export const polar = (turns: number, radius: number, z = 0) =>
  new Vector3(radius * Math.sin(turns * 2 * Math.PI), radius * Math.cos(turns * 2 * Math.PI), z)

/** The point a share `t` from one angle to another, the short way round. */
export const roundTowards = (from: number, to: number, t: number, period = 1) =>
  from + (to - from - period * Math.round((to - from) / period)) * t

/** Tiles a surface that is given over the unit square. */
export function tiles(along: number, across: number, at: (u: number, v: number) => Vector3): Vector3[][] {
  return times(along * across, (tile) => {
    const [u, v] = [Math.floor(tile / across), tile % across]
    const corner = (du: number, dv: number) => at((u + du) / along, (v + dv) / across)
    return [corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)]
  })
}
