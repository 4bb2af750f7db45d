import {
  box,
  centreOf,
  disc,
  dome,
  drum,
  inset,
  leftWall,
  line,
  roof,
  windows,
  type Plot,
  type Shape,
} from './isometric'

/** `vary(n)` is a whole number below n, the same at every launch. */
export type Builder = (plot: Plot, vary: (below: number) => number) => Shape[]

const storeys = (plot: Plot, low: number, high: number, vary: (below: number) => number) => [
  ...box(plot, low, high),
  windows(plot, low, high, () => vary(3) > 0),
]

function mast(plot: Plot, low: number, high: number): Shape {
  const [i, j] = centreOf(plot)
  return { tone: 'iron', d: line([i, j, low], [i, j, high]) }
}

export const shed: Builder = (plot, vary) => {
  const eaves = 10 + vary(2) * 7
  return [...storeys(plot, 0, eaves, vary), ...roof(plot, eaves, 9)]
}

export const crates: Builder = (plot, vary) => {
  const crate = (i: number, j: number) => ({ i: plot.i + i, j: plot.j + j, width: 0.13, depth: 0.13 })
  return [crate(0.02, 0.02), crate(0.19, 0.02), crate(0.02, 0.19)].flatMap((each) =>
    box(each, 0, 5 + vary(2) * 6),
  )
}

export const crane: Builder = (plot, vary) => {
  const [i, j] = centreOf(plot)
  const top = 40 + vary(10)
  const jib = line([i, j + 0.15, top], [i, j - 0.5, top + 4], [i, j, top + 10], [i, j + 0.15, top])
  return [
    ...box(inset(plot, 0.06), 0, 7),
    ...box(inset(plot, 0.15), 7, top - 7),
    ...storeys(inset(plot, 0.1), top - 9, top, () => 1),
    { tone: 'iron', d: jib + line([i, j - 0.47, top + 4], [i, j - 0.47, top - 14]) },
  ]
}

export const lighthouse: Builder = (plot) => {
  const [i, j] = centreOf(plot)
  return [
    ...drum(i, j, 11, 0, 8),
    ...drum(i, j, 7, 8, 46),
    ...drum(i, j, 9, 46, 48),
    { tone: 'window', d: disc(i, j, 53, 5) },
    dome(i, j, 5, 57),
  ]
}

export const house: Builder = (plot, vary) => {
  const eaves = 17 + vary(2) * 7
  return [...storeys(plot, 0, eaves, vary), ...roof(plot, eaves, 13)]
}

export const tenement: Builder = (plot, vary) => {
  const high = 31 + vary(2) * 7
  const [i, j] = centreOf(plot)
  return [
    ...storeys(plot, 0, high, vary),
    ...drum(i, j, 2.5, high, high + 4),
    ...drum(i, j, 5, high + 4, high + 11),
  ]
}

export const tree: Builder = (plot, vary) => {
  const [i, j] = centreOf(plot)
  const radius = 6 + vary(3)
  return [
    mast(plot, 0, 8),
    { tone: 'left', d: disc(i, j, 12, radius) },
    { tone: 'top', d: disc(i - 0.03, j, 14, radius - 2.5) },
  ]
}

export const theatre: Builder = (plot, vary) => {
  const high = 17 + vary(2) * 7
  const { i, j, width, depth } = plot
  const board = (margin: number, low: number, top: number) =>
    leftWall(i + margin, j + depth / 2, width - 2 * margin, high + low, high + top)
  return [
    ...storeys(plot, 0, high, vary),
    { tone: 'neon', d: board(0.02, 2, 15) + leftWall(i, j + depth + 0.02, width, 6, 9) },
    { tone: 'window', d: board(0.06, 5, 7) + board(0.1, 10, 12) },
  ]
}

export const hotel: Builder = (plot, vary) => {
  const high = 38 + vary(3) * 7
  const blade = leftWall(plot.i + plot.width - 0.02, plot.j + plot.depth, 0.11, 14, high + 6)
  return [
    ...storeys(plot, 0, high, vary),
    ...box(inset(plot, 0.1), high, high + 5),
    { tone: 'neon', d: blade },
  ]
}

export const mill: Builder = (plot, vary) => {
  const depth = plot.depth / 3
  const teeth = [0, 1, 2].flatMap((tooth) => roof({ ...plot, j: plot.j + tooth * depth, depth }, 17, 7, 0))
  return [...storeys(plot, 0, 17, vary), ...teeth]
}

export const chimney: Builder = (plot, vary) => {
  const [i, j] = centreOf(plot)
  const high = 46 + vary(12)
  const puffs = [0, 1, 2].map((puff) =>
    disc(i + puff * 0.07, j - puff * 0.09, high + 7 + puff * 6, 4 + puff * 2),
  )
  return [
    ...storeys(plot, 0, 11, vary),
    ...drum(i, j, 4.5, 11, high),
    ...puffs.map((d): Shape => ({ tone: 'smoke', d })),
  ]
}

export const gasHolder: Builder = (plot, vary) => {
  const [i, j] = centreOf(plot)
  const high = 13 + vary(8)
  const posts = [-1, 1].map((side) =>
    line([i + side * 0.14, j - side * 0.14, 0], [i + side * 0.14, j - side * 0.14, high + 8]),
  )
  return [...drum(i, j, 15, 0, high), { tone: 'iron', d: disc(i, j, high + 8, 15.7, 9.5) + posts.join('') }]
}

export const tower: Builder = (plot, vary) => {
  const high = 38 + vary(3) * 7
  return [
    ...storeys(plot, 0, high, vary),
    ...storeys(inset(plot, 0.06), high, high + 16, vary),
    ...box(inset(plot, 0.12), high + 16, high + 23),
    mast(plot, high + 23, high + 37),
  ]
}

export const hall: Builder = (plot, vary) => {
  const [i, j] = centreOf(plot)
  return [...storeys(plot, 0, 18, vary), ...drum(i, j, 10, 18, 24), dome(i, j, 10, 24), mast(plot, 37, 44)]
}
