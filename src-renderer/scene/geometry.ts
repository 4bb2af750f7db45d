/** On the screen, in CSS pixels from the map's top left. */
export interface Point {
  x: number
  y: number
}

export interface Size {
  width: number
  height: number
}

/** Something projected on to the screen. */
export interface Spot extends Point {
  /** The width of a warehouse with its yard, here. */
  size: number
  /** From 0, nearest, to 1, furthest. */
  depth: number
}

export const clamp = (value: number, low = 0, high = 1) => Math.min(high, Math.max(low, value))
export const mix = (from: number, to: number, t: number) => from + (to - from) * t
export const eased = (t: number) => t * t * (3 - 2 * t)
export const apart = (a: Point, b: Point) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2)

export const between = (a: Spot, b: Spot, t: number): Spot => ({
  x: mix(a.x, b.x, t),
  y: mix(a.y, b.y, t),
  size: mix(a.size, b.size, t),
  depth: mix(a.depth, b.depth, t),
})

/** The spot a share `t` along a line of evenly spaced spots, and the way that it heads there, in radians. */
export function along(line: readonly Spot[], t: number): Spot & { heading: number } {
  const place = clamp(t) * (line.length - 1)
  const index = Math.min(Math.floor(place), line.length - 2)
  const [a, b] = [line[index]!, line[index + 1]!]
  return { ...between(a, b, place - index), heading: Math.atan2(b.y - a.y, b.x - a.x) }
}

/** As an SVG path. */
export const pathThrough = (points: readonly Point[]) =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`

/** Twice a polygon's area, and its sign tells which way round the corners go. */
export const windingOf = (corners: readonly Point[]) =>
  corners.reduce((sum, { x, y }, i) => sum + corners.at(i - 1)!.x * y - x * corners.at(i - 1)!.y, 0)
