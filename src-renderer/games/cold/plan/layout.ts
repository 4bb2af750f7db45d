import type { Frame } from '../../../scene/frame'
import { apart, clamp, type Point, type Spot } from '../../../scene/geometry'
import { SMALLEST_PLOT, type FittedPlan } from '../../../scene/layout/fitted-plan'

/** A room's plot on the screen. On the solid, a `far` one is seen through it, and a `hidden` one is not seen. */
export interface Place extends Point {
  plot: number
  sight: 'near' | 'far' | 'hidden'
}

/** Where the rooms are, on the plan or on the solid. Marks and clues are drawn from this alone. */
export interface Layout extends FittedPlan {
  rooms: Place[]
  flat: boolean
}

/** Rooms further back than this are on the far side. */
export const HORIZON = 0.56
/** In a larger district, the far side would only be a crowd behind the near one. */
export const MOST_SEEN_THROUGH = 24
/** A plot's side and how far its middle is above the ground, in widths of a warehouse with its yard. */
export const PLOT = { side: 0.86, raised: 0.18 }

export const layoutOfPlan = (plan: FittedPlan): Layout => ({
  ...plan,
  flat: true,
  rooms: plan.rooms.map((room) => ({ ...room, plot: plan.plot, sight: 'near' })),
})

/** How far two plots reach into each other, in pixels. Below zero, they are clear. */
export const overlapOf = (a: Place, b: Place): number =>
  (a.plot + b.plot) / 2 - Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))

export function placesIn({ rooms }: Pick<Frame, 'rooms'>): Place[] {
  const behind = rooms.length <= MOST_SEEN_THROUGH ? 'far' : 'hidden'
  return rooms.map(({ x, y, size, depth }) => ({
    x: Math.round(x),
    y: Math.round(y - size * PLOT.raised),
    plot: 2 * Math.round(clamp(size * PLOT.side, SMALLEST_PLOT, 76) / 2),
    sight: depth < HORIZON ? 'near' : behind,
  }))
}

/** Moves each room that a nearer one would cover just clear of it, where there is space close by. */
export function setApart(spots: readonly Spot[]): Spot[] {
  const places = placesIn({ rooms: [...spots] })
  const moved = [...spots]
  const settled: Place[] = []
  for (const index of nearestFirst(spots)) {
    const place = places[index]!
    if (place.sight === 'hidden') continue
    const covers = (at: Place) => settled.filter((other) => overlapOf(at, other) > 0)
    const waysOut = (at: Place) =>
      covers(at).flatMap((other) =>
        [1, -1].flatMap((side) => {
          const clear = (side * (at.plot + other.plot)) / 2
          return [
            { ...at, x: other.x + clear },
            { ...at, y: other.y + clear },
          ]
        }),
      )
    const [to = place] = [place, ...waysOut(place).flatMap((at) => [at, ...waysOut(at)])]
      .filter((at) => covers(at).length === 0 && apart(at, place) < 1.5 * place.plot)
      .sort((a, b) => apart(a, place) - apart(b, place))
    const spot = spots[index]!
    moved[index] = { ...spot, x: spot.x + to.x - place.x, y: spot.y + to.y - place.y }
    settled.push(to)
  }
  return moved
}

const nearestFirst = (spots: readonly Spot[]) =>
  [...spots.keys()].sort((a, b) => spots[a]!.depth - spots[b]!.depth)

/** No room covers another: the nearer of two hides the other. */
export function layoutOfFrame(frame: Frame): Layout {
  const rooms = placesIn(frame)
  const shown: Place[] = []
  for (const place of nearestFirst(frame.rooms).map((index) => rooms[index]!)) {
    if (shown.some((other) => overlapOf(place, other) > 1)) place.sight = 'hidden'
    if (place.sight !== 'hidden') shown.push(place)
  }
  const plot = shown.reduce((sum, place) => sum + place.plot, 0) / shown.length
  return { width: frame.width, height: frame.height, rooms, plot, flat: false }
}
