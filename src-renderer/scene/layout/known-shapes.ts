import type { FIXED_CAVES } from '@shared/cave/catalogue'
import { exitsOf, leadsTo, type Cave } from '@shared/cave/cave'
import { Vector3 } from 'three/src/math/Vector3.js'
import { polar, roundTowards, tiles, times, type Shape } from './shape'

type Shaper = (cave: Cave, flat: boolean) => Shape

const TAU = 2 * Math.PI

/** Peels four rings of five off the face 1 to 5, which both numberings have. */
const dodecahedron: Shaper = (cave, flat) => {
  const top = [1, 2, 3, 4, 5]
  const upper = top.map((room) => exitsOf(cave, room).find((exit) => !top.includes(exit))!)
  const next = (ring: number[], index: number) => ring[(index + 1) % 5]!
  const lower = upper.map((room, i) =>
    exitsOf(cave, room).find((exit) => leadsTo(cave, exit, next(upper, i)))!,
  )
  const bottom = lower.map((room) => exitsOf(cave, room).find((exit) => !upper.includes(exit))!)
  const radii = flat ? [1.1, 0.7, 0.62, 0.28] : [0.607, 0.982, 0.982, 0.607]
  const heights = [0.795, 0.188, -0.188, -0.795]
  const rooms: Vector3[] = []
  for (const [level, ring] of [top, upper, lower, bottom].entries()) {
    for (const [i, room] of ring.entries()) {
      rooms[room - 1] = polar(i / 5 + (level < 2 ? 0 : 0.1), radii[level]!, flat ? 0 : heights[level])
    }
  }
  const faces = [
    ...(flat ? [] : [top]),
    bottom,
    ...times(5, (i) => [top[i]!, next(top, i), next(upper, i), lower[i]!, upper[i]!]),
    ...times(5, (i) => [lower[i]!, next(upper, i), next(lower, i), next(bottom, i), bottom[i]!]),
  ]
  return { rooms, form: 'globe', ground: faces.map((face) => face.map((room) => rooms[room - 1]!)) }
}

const ring: Shaper = (_, flat) => {
  const rooms = times(20, (i) => polar(i / 20, 1))
  return {
    rooms,
    form: 'wheel',
    ground: tiles(40, 1, (u, v) => polar(u, 0.86 + 0.26 * v)),
    course(from, to, t) {
      if (Math.abs(from - to) !== 10) return polar(roundTowards((from - 1) / 20, (to - 1) / 20, t), 1)
      // Ten straight crossings would meet in one knot, so each swerves round the middle.
      const swerve = Math.sin(Math.PI * t)
      const aside = polar((from - 1) / 20 + (from % 2 ? 0.25 : -0.25), 0.2 * swerve, flat ? 0 : -0.3 * swerve)
      return rooms[from - 1]!.clone()
        .lerp(rooms[to - 1]!, t)
        .add(aside)
    },
  }
}

/** The strip has one edge, which goes round twice: by the odd rooms, then by the even. */
const mobius: Shaper = (_, flat) => {
  const lapOf = (room: number) => Math.floor((room - 1) / 2) / 10 + (room % 2 ? 0 : 1)
  const at = (lap: number, side: number) => {
    const twist = Math.PI * (lap + 0.55)
    return flat
      ? polar(lap + 0.05, 0.76 + 0.25 * side * Math.tanh(11 * Math.cos(twist)))
      : polar(lap + 0.05, 0.78 + 0.27 * side * Math.cos(twist), 0.3 * side * Math.sin(twist))
  }
  return {
    rooms: times(20, (i) => at(lapOf(i + 1), 1)),
    form: 'wheel',
    ground: tiles(60, 1, (u, v) => at(u, 2 * v - 1)),
    course: (from, to, t) =>
      Math.ceil(from / 2) === Math.ceil(to / 2) ? null : at(roundTowards(lapOf(from), lapOf(to), t, 2), 1),
  }
}

const beads: Shaper = (_, flat) => {
  const lift = flat ? 0 : 0.12
  const bead = (i: number) => [
    polar((i - 0.33) / 5, 0.8),
    polar(i / 5, 1.04, -lift),
    polar(i / 5, 0.5, lift),
    polar((i + 0.33) / 5, 0.8),
  ]
  const string = times(5, bead)
  return { rooms: string.flat(), form: 'wheel', ground: string.map(([a, b, c, d]) => [a!, b!, d!, c!]) }
}

const onTorus = (u: number, v: number, flat: boolean) =>
  polar(u, 0.78 + 0.3 * Math.cos(v * TAU), flat ? 0 : 0.3 * Math.sin(v * TAU))

/** Rooms 1 to 10 zigzag round the outside and 11 to 20 round the hole, joined over the top and underneath. */
const torus: Shaper = (_, flat) => {
  const rowOf = (room: number) => Math.floor((room - 1) / 5)
  const uOf = (room: number) => (((room - 1) % 5) + [0, 0.5, 0.5, 1][rowOf(room)]!) / 5
  const vOf = (room: number) => (flat ? [-0.08, 0.08, 0.42, 0.58] : [-0.07, 0.12, 0.38, 0.55])[rowOf(room)]!
  return {
    rooms: times(20, (i) => onTorus(uOf(i + 1), vOf(i + 1), flat)),
    form: 'wheel',
    ground: flat
      ? tiles(40, 1, (u, v) => onTorus(u, v / 2, true))
      : tiles(24, 9, (u, v) => onTorus(u, v, false)),
    course: (from, to, t) =>
      onTorus(roundTowards(uOf(from), uOf(to), t), roundTowards(vOf(from), vOf(to), t), flat),
  }
}

/** The tree is the same when turned half round: these are one half's rooms, each with its twin. */
const BRANCHES = [
  [10, 11, -0.19, 0.03],
  [7, 14, -0.55, 0],
  [5, 16, -0.68, 0.42],
  [6, 15, -0.68, -0.42],
  [1, 20, -0.66, 0.88],
  [2, 19, -1.1, 0.36],
  [3, 18, -1.1, -0.36],
  [4, 17, -0.66, -0.88],
  [9, 13, -0.1, 0.42],
  [8, 12, 0, 0.88],
] as const

const dendrite: Shaper = (_, flat) => {
  const rooms: Vector3[] = []
  for (const [room, twin, x, y] of BRANCHES) {
    const z = flat ? 0 : 0.3 * (x * x + y * y) - 0.2
    rooms[room - 1] = new Vector3(x, y, z)
    rooms[twin - 1] = new Vector3(-x, -y, z)
  }
  return { rooms, form: 'wheel' }
}

/** Five roundabouts of four rooms. Each drains into the next, and the last through the middle into the first. */
const oneWay: Shaper = (_, flat) => {
  const levelOf = (room: number) => Math.floor((room - 1) / 4)
  const turnsOf = (room: number) => (((room - 1) % 4) + levelOf(room) / 2) / 4
  const at = (turns: number, level: number) => {
    const latitude = (2 - level) * 0.5
    return flat ? polar(turns, 1.1 - 0.215 * level) : polar(turns, Math.cos(latitude), Math.sin(latitude))
  }
  return {
    rooms: times(20, (i) => at(turnsOf(i + 1), levelOf(i + 1))),
    form: 'globe',
    course: (from, to, t) =>
      levelOf(to) < levelOf(from)
        ? null
        : at(roundTowards(turnsOf(from), turnsOf(to), t), levelOf(from) + (levelOf(to) - levelOf(from)) * t),
  }
}

export const KNOWN_SHAPES: Record<keyof typeof FIXED_CAVES, Shaper> = {
  dodecahedron,
  original: dodecahedron,
  ring,
  mobius,
  beads,
  torus,
  dendrite,
  'one-way': oneWay,
}
