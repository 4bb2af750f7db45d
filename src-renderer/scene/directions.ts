import type { Room } from '@shared/cave/cave'
import { exitLines, type Frame } from './frame'
import { along, type Point } from './geometry'

export type Direction = 'left' | 'down' | 'right'

/** On the screen, in radians clockwise from the right. */
const HEADINGS: Record<Direction, number> = { left: Math.PI, down: Math.PI / 2, right: 0 }

const ORDERS: readonly (readonly Direction[])[] = [
  ['left', 'down', 'right'],
  ['left', 'right', 'down'],
  ['down', 'left', 'right'],
  ['down', 'right', 'left'],
  ['right', 'left', 'down'],
  ['right', 'down', 'left'],
]

/** Gives each of three points seen from `home` a direction of its own. `worst` is the furthest that one is off, in radians. */
export function matchDirections(home: Point, ends: readonly Point[]) {
  const headings = ends.map(({ x, y }) => Math.atan2(y - home.y, x - home.x))
  const matches = ORDERS.map((directions) => {
    const errors = headings.map((heading, exit) => Math.acos(Math.cos(heading - HEADINGS[directions[exit]!])))
    return {
      directions,
      worst: Math.max(...errors),
      cost: errors.reduce((sum, each) => sum + Math.sqrt(each), 0),
    }
  })
  // By the root, an exit that lies straight left keeps that key, rather than share the error of one that lies up.
  return matches.reduce((best, match) => (match.cost < best.cost ? match : best))
}

/** Which of the points lies most nearly straight above `home`, or -1 if none is more above it than beside it. */
export function upwardOf(home: Point, ends: readonly Point[]): number {
  const slants = ends.map(({ x, y }) => Math.abs(Math.atan2(x - home.x, home.y - y)))
  return slants.findIndex((slant) => slant < Math.PI / 4 && slant === Math.min(...slants))
}

/** Which way each of a room's exits lies on the map, in the order of the exits. */
export const directionsFrom = (frame: Frame, room: Room): readonly Direction[] =>
  matchDirections(
    frame.rooms[room - 1]!,
    exitLines(frame, room).map(({ line }) => along(line, 0.5)),
  ).directions
