import { Vector3 } from 'three/src/math/Vector3.js'
import { times } from '../layout/shape'

/** Red, green and blue, from 0 to 255. */
export type Rgb = readonly [number, number, number]
export type Corner = readonly [number, number, number]

/** How a surface looks before and after the colour comes back. */
export interface Paint {
  noir: Rgb
  colour: Rgb
  /** Gives its own light, so takes no shade. */
  glows?: boolean
}

/** A convex polygon, anticlockwise from outside. Its paint runs from its first edge to its far side. */
export interface Face {
  corners: Vector3[]
  normal: Vector3
  near: Paint
  far: Paint
}

export const rgb = (hex: number): Rgb => [hex >> 16, (hex >> 8) & 255, hex & 255]
export const paint = (noir: number, colour = noir, glows = false): Paint => ({
  noir: rgb(noir),
  colour: rgb(colour),
  glows,
})

export const blend = (a: Rgb, b: Rgb, t: number) =>
  a.map((channel, i) => channel + (b[i]! - channel) * t) as unknown as Rgb

export const mixed = (a: Paint, b: Paint, t: number): Paint => ({
  noir: blend(a.noir, b.noir, t),
  colour: blend(a.colour, b.colour, t),
  glows: a.glows,
})

const MOON = new Vector3(-0.45, 0.7, 0.55).normalize()
const UP = new Vector3(0, 1, 0)
const SHADOW = paint(0x06070a, 0x140c2a)

/** Builds a model from faces, with the moonlight painted on. Add parts from the bottom up: the flat map paints them in order. */
export class Mason {
  readonly faces: Face[] = []
  private quarterTurns = 0

  face(corners: readonly Corner[], near: Paint, far = near) {
    const points = corners.map((corner) =>
      new Vector3(...corner).applyAxisAngle(UP, (this.quarterTurns * Math.PI) / 2),
    )
    const [a, b, c] = points as [Vector3, Vector3, Vector3]
    const normal = b.clone().sub(a).cross(c.clone().sub(b)).normalize()
    const shaded = (tone: Paint) => (tone.glows ? tone : mixed(tone, SHADOW, 0.44 - 0.5 * normal.dot(MOON)))
    this.faces.push({ corners: points, normal, near: shaded(near), far: shaded(far) })
  }

  /** Builds on each of these sides as if it were the front. Side 1 is the right. */
  onSides(sides: readonly number[], build: (side: number) => void) {
    for (const side of sides) {
      this.quarterTurns = side
      build(side)
    }
    this.quarterTurns = 0
  }

  /** A rectangle that faces the front, from the middle of its bottom edge. */
  panel([x, y, z]: Corner, width: number, height: number, bottom: Paint, top = bottom) {
    const [left, right] = [x - width / 2, x + width / 2]
    this.face(
      [
        [left, y, z],
        [right, y, z],
        [right, y + height, z],
        [left, y + height, z],
      ],
      bottom,
      top,
    )
  }

  /** The walls between two level outlines, each anticlockwise from above. */
  walls(below: readonly Corner[], above: readonly Corner[], bottom: Paint, top = bottom) {
    for (const [i, corner] of below.entries()) {
      const next = (i + 1) % below.length
      this.face([corner, below[next]!, above[next]!, above[i]!], bottom, top)
    }
  }

  /** From the middle of its base. */
  box([x, y, z]: Corner, [width, height, depth]: Corner, side: Paint, lid: Paint | null = side) {
    const above = oblong([x, y + height, z], width, depth)
    this.walls(oblong([x, y, z], width, depth), above, mixed(side, SHADOW, 0.3), side)
    if (lid) this.face(above, lid)
  }

  /** A barrel, chimney or cone, from the middle of its base. */
  drum([x, y, z]: Corner, radius: number, height: number, side: Paint, topRadius = radius) {
    const rim = (level: number, size: number) =>
      times(7, (i): Corner => [
        x + size * Math.sin((i * Math.PI) / 3.5),
        level,
        z + size * Math.cos((i * Math.PI) / 3.5),
      ])
    this.walls(rim(y, radius), rim(y + height, topRadius), side)
    this.face(rim(y + height, topRadius), mixed(side, SHADOW, 0.4))
  }
}

/** A level rectangle, anticlockwise from above. */
export const oblong = ([x, y, z]: Corner, width: number, depth: number): Corner[] => [
  [x - width / 2, y, z + depth / 2],
  [x + width / 2, y, z + depth / 2],
  [x + width / 2, y, z - depth / 2],
  [x - width / 2, y, z - depth / 2],
]
