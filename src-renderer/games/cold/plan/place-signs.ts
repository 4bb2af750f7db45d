import { clamp, type Point, type Size } from '../../../scene/geometry'
import { SMALLEST_PLOT } from '../../../scene/layout/fitted-plan'
import type { Layout } from './layout'

type Box = Point & Size

/** A sign's middle, and the point of its shape that it belongs to. */
export interface SignPlace extends Point {
  anchor: Point
}

/** Steps away from an anchor, in pixels, nearest first. */
const NUDGES = [
  { x: 0, y: 0 },
  ...[4, 8, 13, 19, 26, 34, 44, 56, 70, 90, 115, 145, 180].flatMap((reach) =>
    Array.from({ length: 12 }, (_, i) => ({
      x: Math.round(1.3 * reach * Math.sin((i * Math.PI) / 6)),
      y: Math.round(reach * Math.cos((i * Math.PI) / 6)),
    })),
  ),
]
const CLEARANCE = 1

const meet = (a: Box, b: Box) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 + CLEARANCE &&
  Math.abs(a.y - b.y) < (a.height + b.height) / 2 + CLEARANCE

/** Each sign goes as near its shape as it can without covering a room or an earlier sign. Null where none can. */
export function placeSigns(
  signs: readonly (Size & { anchors: readonly Point[] })[],
  layout: Layout,
): (SignPlace | null)[] {
  const taken: Box[] = layout.rooms
    .filter(({ sight }) => sight !== 'hidden')
    .map(({ x, y, plot }) => ({ x, y, width: plot, height: plot }))
  // On a plan that is zoomed far out, a sign that strayed would seem to be another shape's.
  const reach = layout.plot < SMALLEST_PLOT ? layout.plot : Infinity
  const nudges = NUDGES.filter(({ x, y }) => Math.hypot(x, y) <= reach)
  return signs.map(({ width, height, anchors }) => {
    for (const nudge of nudges) {
      for (const anchor of anchors) {
        const x = Math.round(clamp(anchor.x + nudge.x, width / 2 + 2, layout.width - width / 2 - 2))
        const y = Math.round(clamp(anchor.y + nudge.y, height / 2 + 2, layout.height - height / 2 - 2))
        const box = { x, y, width, height }
        if (taken.some((other) => meet(box, other))) continue
        taken.push(box)
        return { x, y, anchor }
      }
    }
    return null
  })
}
