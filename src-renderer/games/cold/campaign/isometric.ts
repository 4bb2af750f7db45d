// Solids drawn from above and from the south. `i` runs down to the right and `j` down to the left, in lots; `z` is in pixels.

const ACROSS = 56
const DOWN = 38

export type Tone = 'top' | 'left' | 'right' | 'window' | 'neon' | 'iron' | 'smoke'
export interface Shape {
  tone: Tone
  d: string
}
/** A footprint: its far corner, and its size along `i` and `j`. */
export interface Plot {
  i: number
  j: number
  width: number
  depth: number
}
type Point = [i: number, j: number, z: number]

export const project = (i: number, j: number, z = 0) => ({ x: (i - j) * ACROSS, y: (i + j) * DOWN - z })

function at(point: Point): string {
  const { x, y } = project(...point)
  return `${x.toFixed(1)} ${y.toFixed(1)}`
}

export const line = (...points: Point[]): string => `M${points.map(at).join('L')}`
const face = (...points: Point[]) => `${line(...points)}z`

export const inset = ({ i, j, width, depth }: Plot, by: number): Plot => ({
  i: i + by,
  j: j + by,
  width: width - 2 * by,
  depth: depth - 2 * by,
})

export const centreOf = ({ i, j, width, depth }: Plot): [number, number] => [i + width / 2, j + depth / 2]

export const slab = ({ i, j, width, depth }: Plot, z = 0): string =>
  face([i, j, z], [i + width, j, z], [i + width, j + depth, z], [i, j + depth, z])

export const leftWall = (i: number, j: number, length: number, low: number, high: number): string =>
  face([i, j, low], [i + length, j, low], [i + length, j, high], [i, j, high])

const rightWall = (i: number, j: number, length: number, low: number, high: number) =>
  face([i, j, low], [i, j + length, low], [i, j + length, high], [i, j, high])

export function box(plot: Plot, low: number, high: number): Shape[] {
  const { i, j, width, depth } = plot
  return [
    { tone: 'left', d: leftWall(i, j + depth, width, low, high) },
    { tone: 'right', d: rightWall(i + width, j, depth, low, high) },
    { tone: 'top', d: slab(plot, high) },
  ]
}

const PANE = 0.045
const BAY = 0.1
const STOREY = 7

export function windows({ i, j, width, depth }: Plot, low: number, high: number, lit: () => boolean): Shape {
  const bays = (length: number) => {
    const count = Math.floor(length / BAY)
    return Array.from({ length: count }, (_, bay) => ((bay + 0.5) * length) / count - PANE / 2)
  }
  const panes: string[] = []
  for (let z = low + 3; z + 5 < high; z += STOREY) {
    for (const bay of bays(width)) if (lit()) panes.push(leftWall(i + bay, j + depth, PANE, z, z + 3.6))
    for (const bay of bays(depth)) if (lit()) panes.push(rightWall(i + width, j + bay, PANE, z, z + 3.6))
  }
  return { tone: 'window', d: panes.join('') }
}

/** A pitched roof, with its ridge along `i`. `ridge` is how far across the ridge lies: 0 makes a lean-to. */
export function roof({ i, j, width, depth }: Plot, eaves: number, rise: number, ridge = 0.5): Shape[] {
  const [end, middle, near, peak] = [i + width, j + depth * ridge, j + depth, eaves + rise]
  return [
    { tone: 'left', d: face([i, j, eaves], [end, j, eaves], [end, middle, peak], [i, middle, peak]) },
    { tone: 'top', d: face([i, near, eaves], [end, near, eaves], [end, middle, peak], [i, middle, peak]) },
    { tone: 'right', d: face([end, j, eaves], [end, near, eaves], [end, middle, peak]) },
  ]
}

export function disc(i: number, j: number, z: number, across: number, down = across): string {
  const { x, y } = project(i, j, z)
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`
}

export function drum(i: number, j: number, radius: number, low: number, high: number): Shape[] {
  const { x, y } = project(i, j, high)
  const [squat, tall] = [(radius * DOWN) / ACROSS, high - low]
  const half = (side: number) =>
    `M${x} ${y}h${side * radius}v${tall}a${radius} ${squat} 0 0 ${Number(side > 0)} ${-side * radius} ${squat}z`
  return [
    { tone: 'left', d: half(-1) },
    { tone: 'right', d: half(1) },
    { tone: 'top', d: disc(i, j, high, radius, squat) },
  ]
}

export function dome(i: number, j: number, radius: number, z: number): Shape {
  const { x, y } = project(i, j, z)
  const squat = (radius * DOWN) / ACROSS
  return {
    tone: 'neon',
    d: `M${x - radius} ${y}a${radius} ${radius * 1.3} 0 0 1 ${2 * radius} 0a${radius} ${squat} 0 0 1 ${-2 * radius} 0`,
  }
}
