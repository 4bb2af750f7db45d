import { exitsOf, type Room } from '@shared/cave/cave'
import type { Figure } from '@shared/games/cold/forms/drawing'
import { apart, clamp, mix, pathThrough, windingOf, type Point } from '../../../scene/geometry'
import type { Board, ClueGroup } from '../board'
import type { Layout } from './layout'

/** A statement's figure that is to be drawn. */
export interface Drawn extends Figure {
  key: string
  group: ClueGroup
  /** The smaller side of a comparison. */
  lesser: boolean
  /** Those of its rooms that it still bears on. A web, rings and spokes reach only these. */
  reached: readonly Room[]
}

/** A figure on the screen, as SVG paths. */
export interface Shape extends Drawn {
  line: string
  /** The part of the line that is on the far side of the solid. */
  farLine: string
  /** The part of a ribbon that joins rooms on which it no longer bears. */
  spentLine: string
  wash: string
  /** Where its sign could stand, best first. */
  anchors: Point[]
  /** Whether enough of it is in sight to bear a sign. */
  inSight: boolean
}

type Alley = readonly [Room, Room]

const keyOf = ([from, to]: Alley) => Math.min(from, to) * 100 + Math.max(from, to)
const pointBetween = (a: Point, b: Point, t: number): Point => ({ x: mix(a.x, b.x, t), y: mix(a.y, b.y, t) })
const middleOf = (points: readonly Point[]): Point => ({
  x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
  y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
})

function normalOf(from: Point, to: Point): Point {
  const length = apart(from, to) || 1
  return { x: (from.y - to.y) / length, y: (to.x - from.x) / length }
}

/** The polygon with each side moved inwards, or outwards by less than zero. */
function inset(corners: readonly Point[], by: number): Point[] {
  const inwards = Math.sign(windingOf(corners)) * by
  return corners.map((corner, i) => {
    const [a, b] = [
      normalOf(corners.at(i - 1)!, corner),
      normalOf(corner, corners[(i + 1) % corners.length]!),
    ]
    const reach = inwards / Math.max(0.35, 1 + a.x * b.x + a.y * b.y)
    return { x: corner.x + (a.x + b.x) * reach, y: corner.y + (a.y + b.y) * reach }
  })
}

const circleAt = ({ x, y }: Point, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`

const around = ({ x, y }: Point, radius: number): Point[] =>
  [1, 3, 5, 7, 0, 4, 2, 6].map((eighth) => ({
    x: x + 1.5 * radius * Math.cos((eighth * Math.PI) / 4),
    y: y - radius * Math.sin((eighth * Math.PI) / 4),
  }))

function alleysUnder({ view }: Board, { outline, rooms, reached, group }: Drawn): Alley[] {
  if (outline === 'ribbon') return rooms.slice(1).map((room, i) => [rooms[i]!, room])
  const { cave } = view.district
  if (outline === 'spokes')
    return reached.flatMap((room) => exitsOf(cave, room).map((next): Alley => [room, next]))
  if (outline !== 'web') return []
  return exitsOf(cave, group.at!).flatMap((next): Alley[] => {
    const beyond = exitsOf(cave, next).filter((room) => room !== group.at && reached.includes(room))
    return beyond.length > 0 || reached.includes(next)
      ? [[group.at!, next], ...beyond.map((room): Alley => [next, room])]
      : []
  })
}

/** In pixels. */
export const ribbonWidthOf = ({ plot }: Layout): number => Math.round(clamp(plot * 0.085, 4, 6))

/** Lays figures out so that none hides another: side by side on an alley, and one within another on a block or a room. */
export function shapesOf(board: Board, figures: readonly Drawn[], layout: Layout): Shape[] {
  const placeOf = (room: Room) => layout.rooms[room - 1]!
  const isNear = (room: Room) => placeOf(room).sight === 'near'
  const gap = ribbonWidthOf(layout) + 1.5
  const alleys = figures.map((figure) => alleysUnder(board, figure))
  const lanes = new Map<number, number[]>()
  for (const [index, own] of alleys.entries())
    for (const key of own.map(keyOf)) lanes.set(key, [...(lanes.get(key) ?? []), index])
  const layers = new Map<string, number>()
  const nextLayerOn = (key: string) => layers.set(key, (layers.get(key) ?? -1) + 1).get(key)!

  function laneOf(alley: Alley, index: number): [Point, Point] {
    const sharing = lanes.get(keyOf(alley))!
    const aside = (sharing.indexOf(index) - (sharing.length - 1) / 2) * gap
    const [from, to] = [placeOf(Math.min(...alley)), placeOf(Math.max(...alley))]
    const normal = normalOf(from, to)
    const moved = ({ x, y }: Point) => ({ x: x + normal.x * aside, y: y + normal.y * aside })
    const [start, end] = alley.map((room) => moved(placeOf(room))) as [Point, Point]
    // A spoke stops short, to show which end is his.
    return [start, figures[index]!.outline === 'spokes' ? pointBetween(start, end, 0.68) : end]
  }

  function alongAlleys(index: number) {
    const own = alleys[index]!
    const near = own.filter((alley) => alley.every(isNear))
    const pathOf = (some: Alley[]) => some.map((alley) => pathThrough(laneOf(alley, index))).join('')
    const { outline, reached } = figures[index]!
    const spent =
      outline === 'ribbon' ? near.filter((alley) => !alley.some((room) => reached.includes(room))) : []
    const live = near.filter((alley) => !spent.includes(alley))
    const lines =
      [live, near, own].find((some) => some.length > 0)?.map((alley) => laneOf(alley, index)) ?? []
    const longestFirst = lines.toSorted((a, b) => apart(...b) - apart(...a))
    return {
      line: pathOf(live),
      spentLine: pathOf(spent),
      farLine: pathOf(own.filter((alley) => !near.includes(alley))),
      anchors: [0.5, 0.38, 0.62].flatMap((t) => longestFirst.map((line) => pointBetween(...line, t))),
    }
  }

  function overBlock(rooms: readonly Room[]) {
    const block = board.view.district.blocks.find((each) => rooms.every((room) => each.includes(room)))!
    const corners = block.map(placeOf)
    const margin = layout.plot * 0.1 + 4 + 5 * nextLayerOn(block.join())
    const ringOf = (by: number) => `${pathThrough(inset(corners, by))}z`
    const sidesOf = (points: Point[]) => points.map((point, i) => pointBetween(point, points.at(i - 1)!, 0.5))
    // On the plan, the rim's block is all that lies outside it.
    if (layout.flat && block === board.view.district.blocks[0]) {
      const wash = `M0 0H${layout.width}V${layout.height}H0z${ringOf(-margin)}`
      return { line: ringOf(-margin), wash, anchors: sidesOf(inset(corners, -margin - 10)) }
    }
    const middle = middleOf(corners)
    const anchors = [
      middle,
      ...[0.35, 0.7].flatMap((t) => sidesOf(corners).map((side) => pointBetween(middle, side, t))),
    ]
    // Seen nearly edge on, a block has no inside to speak of.
    const perimeter = corners.reduce((sum, corner, i) => sum + apart(corner, corners.at(i - 1)!), 0)
    const ring = ringOf(Math.min(margin, Math.abs(windingOf(corners)) / perimeter / 2.5))
    const seenThrough = corners.every(({ sight }) => sight !== 'hidden')
    const facing = block.every(isNear)
    return facing
      ? { line: ring, wash: ring, anchors }
      : { farLine: ring, wash: seenThrough ? ring : '', anchors }
  }

  function roundRooms({ reached, group }: Drawn) {
    const ringOf = (room: Room) =>
      circleAt(placeOf(room), placeOf(room).plot * 0.6 + 4 * nextLayerOn(`${room}`))
    const beside = [group.at ?? [], reached].flat().filter(isNear)
    return {
      line: reached.filter(isNear).map(ringOf).join(''),
      farLine: reached
        .filter((room) => placeOf(room).sight === 'far')
        .map(ringOf)
        .join(''),
      anchors: beside.slice(0, 3).flatMap((room) => around(placeOf(room), placeOf(room).plot * 0.95)),
    }
  }

  const noticeBoard = Array.from({ length: 24 }, (_, i) => ({ x: (layout.width * i) / 23, y: 16 }))
  return figures.map((figure, index) => {
    const { outline, rooms, group } = figure
    const drawn =
      outline === 'wash' ? overBlock(rooms) : outline === 'rings' ? roundRooms(figure) : alongAlleys(index)
    const shape = { line: '', spentLine: '', farLine: '', wash: '', ...figure, ...drawn }
    // What is said of the whole district is posted along the top of the map.
    if (rooms.length === 0) return { ...shape, anchors: noticeBoard, inSight: true }
    const anchors = shape.anchors.length > 0 ? shape.anchors : around(placeOf(group.at!), layout.plot)
    const isSeen = (room: Room) => placeOf(room).sight !== 'hidden'
    const inSight =
      shape.line + shape.spentLine !== '' ||
      (outline === 'rings'
        ? isSeen(group.at!)
        : (outline === 'web' ? [group.at!, ...figure.reached] : rooms).every(isSeen))
    return { ...shape, anchors, inSight }
  })
}
