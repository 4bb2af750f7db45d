import { CASES_A_CHAPTER } from '@shared/games/cold/campaign/chapters'
import * as build from './buildings'
import { hueOf } from './colours'
import { box, inset, project, slab, type Plot, type Shape } from './isometric'

// Yobtown: an island for each chapter, and a lot for each case.

export const VIEW = { x: -150, y: -104, width: 1044, height: 532 }

const { shed, crates, crane, lighthouse, house, tenement, tree, theatre, hotel } = build
const { mill, chimney, gasHolder, tower, hall } = build

/** `landmarks` stand at the back of a lot, `usual` at its sides and `yard` in front. */
const ISLANDS = [
  { i: 0, j: 0, landmarks: [lighthouse, crane, crane, shed, crane, tenement], usual: [shed], yard: crates },
  { i: 3.6, j: 0, landmarks: [tenement, house], usual: [house, house, shed], yard: tree },
  { i: 3.6, j: -2.6, landmarks: [hotel], usual: [theatre, theatre, hall], yard: tree },
  { i: 7.2, j: -2.6, landmarks: [chimney], usual: [mill, gasHolder], yard: crates },
  { i: 7.2, j: -5.2, landmarks: [tower], usual: [hall, house, tenement], yard: tree },
]

/** A chapter's cases go up one side of its island and back down the other. */
const LOT_PLACES = [[0, 0], [0, 1], [1, 1], [1, 0], [2, 0], [2, 1]] as const // prettier-ignore

const percent = ({ x, y }: { x: number; y: number }) => ({
  left: `${(100 * (x - VIEW.x)) / VIEW.width}%`,
  top: `${(100 * (y - VIEW.y)) / VIEW.height}%`,
})

function lotOf(island: (typeof ISLANDS)[number], chapter: number, place: number) {
  const number = chapter * CASES_A_CHAPTER + place + 1
  const [i, j] = [island.i + LOT_PLACES[place]![0], island.j + LOT_PLACES[place]![1]]
  let state = number * 7919
  const vary = (below: number) => (state = (state * 48271) % 2147483647) % below
  const plot = (across: number, down: number): Plot => ({
    i: i + 0.11 + across * 0.43,
    j: j + 0.11 + down * 0.43,
    width: 0.35,
    depth: 0.35,
  })
  const usual = (side: number) => island.usual[(place + side) % island.usual.length]!
  const built: Shape[][] = [
    island.landmarks[place % island.landmarks.length]!(plot(0, 0), vary),
    usual(0)(plot(1, 0), vary),
    usual(1)(plot(0, 1), vary),
    island.yard(plot(1, 1), vary),
  ]
  return {
    number,
    nearness: i + j,
    hue: hueOf(number),
    ground: slab(inset({ i, j, width: 1, depth: 1 }, 0.06)),
    centre: project(i + 0.5, j + 0.5),
    plate: percent(project(i + 0.72, j + 0.72)),
    buildings: built.map((shapes, index) => ({ shapes, hue: hueOf(number, index) })),
  }
}

/** Farthest first, which is the order to paint them in. */
export const LOTS = ISLANDS.flatMap((island, chapter) =>
  LOT_PLACES.map((_, place) => lotOf(island, chapter, place)),
).sort((a, b) => a.nearness - b.nearness)

const BRIDGES: Plot[] = [
  { i: 3, j: 0.88, width: 0.6, depth: 0.24 },
  { i: 4.48, j: -0.6, width: 0.24, depth: 0.6 },
  { i: 6.6, j: -1.72, width: 0.6, depth: 0.24 },
  { i: 8.08, j: -3.2, width: 0.24, depth: 0.6 },
]
const PIERS: Plot[] = [0.3, 1.2, 2.1].map((i) => ({ i, j: 2, width: 0.2, depth: 0.75 }))
const BOATS: Plot[] = [
  { i: 0.62, j: 2.25, width: 0.2, depth: 0.6 },
  { i: 2.42, j: 2.3, width: 0.18, depth: 0.5 },
  { i: 1.2, j: -1.5, width: 0.55, depth: 0.18 },
  { i: 7.5, j: 0.5, width: 0.6, depth: 0.2 },
  { i: 11.3, j: -3.6, width: 0.2, depth: 0.55 },
]

export const QUAYS: Shape[] = [
  ...ISLANDS.flatMap(({ i, j }) => box({ i, j, width: 3, depth: 2 }, -11, 0)),
  ...[...BRIDGES, ...PIERS].flatMap((plot) => box(plot, -4, 0)),
  ...BOATS.flatMap((hull) => [...box(hull, -11, -6), ...box(inset(hull, 0.06), -6, -1)]),
]

export const RIPPLES = Array.from({ length: 150 }, (_, ripple) => {
  const x = VIEW.x + ((ripple * ripple * 37) % 1019)
  return `M${x} ${VIEW.y + ((ripple * 211) % 521)}h${8 + (ripple % 5) * 5}`
}).join('')

/** The far islands are named above, and the near ones below. */
export const NAME_PLACES = ISLANDS.map(({ i, j }, chapter) => {
  const { x, y } = project(i + 1.5, j + 1)
  return percent(
    chapter % 2 === 0 ? { x: x - 14, y: y - (chapter === 4 ? 186 : 166) } : { x: x - 70, y: y + 104 },
  )
})
