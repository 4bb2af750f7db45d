import type { Room } from '@shared/cave/cave'
import type { Point } from '../../../scene/geometry'

const HEADINGS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}

/** The room that an arrow key leads to: the nearest that lies that way, or this one at the edge. Null for other keys. */
export function roomTowards(rooms: readonly Point[], from: Room, key: string): Room | null {
  const heading = HEADINGS[key]
  if (!heading) return null
  const home = rooms[from - 1]!
  const costs = rooms.map(({ x, y }) => {
    const ahead = (x - home.x) * heading.x + (y - home.y) * heading.y
    const aside = Math.abs((x - home.x) * heading.y - (y - home.y) * heading.x)
    return ahead > aside / 2 ? ahead + 1.5 * aside : Infinity
  })
  const least = Math.min(...costs)
  return least === Infinity ? from : costs.indexOf(least) + 1
}
