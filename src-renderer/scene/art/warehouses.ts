import type { Room } from '@shared/cave/cave'
import { useMemoize } from '@vueuse/core'
import { times } from '../layout/shape'
import {
  crates,
  FILAMENT,
  flatRoof,
  hall,
  IRON,
  LAMPLIGHT,
  sash,
  STONE,
  TIMBER,
  waterTower,
  yard,
} from './fittings'
import { Mason, mixed, paint, type Corner, type Face } from './mason'

/** A bonded store, with its gable to the street and a loft door under the hoist. */
function gabled(mason: Mason) {
  const body = { width: 0.56, depth: 0.48, height: 0.36, wall: paint(0x8b8f96, 0xe8583c), seed: 0 }
  const slate = paint(0x4c525c, 0x2fa8a0)
  hall(mason, body)
  mason.onSides([0, 2], () =>
    mason.face(
      [
        [-0.28, 0.36, 0.24],
        [0.28, 0.36, 0.24],
        [0, 0.57, 0.24],
      ],
      body.wall,
    ),
  )
  sash(mason, [0, 0.4, 0.24], 0.08, 0.085, true)
  mason.onSides([1, 3], () => {
    for (let course = 0; course < 4; course++) {
      const edge = (x: number, up: number): Corner => [x, 0.335 + 0.06 * up, 0.32 - 0.08 * up]
      const [low, high] = [course, course + 1]
      mason.face(
        [edge(-0.27, low), edge(0.27, low), edge(0.27, high), edge(-0.27, high)],
        mixed(slate, STONE, 0.22),
        slate,
      )
    }
  })
  for (const side of [-1, 1]) {
    const eave: Corner[] = [
      [0.32 * side, 0.31, 0.272],
      [0.32 * side, 0.34, 0.272],
      [0, 0.58, 0.272],
      [0, 0.55, 0.272],
    ]
    mason.face(side > 0 ? eave : eave.reverse(), STONE)
  }
  mason.box([0.15, 0.46, -0.1], [0.07, 0.2, 0.07], body.wall, IRON)
  crates(mason, 0.24)
}

/** A works, with north lights in its sawtooth roof and a tall stack. */
function sawtooth(mason: Mason) {
  const body = { width: 0.63, depth: 0.44, height: 0.27, wall: paint(0x9a9da2, 0xf2b441), seed: 2 }
  const sheeting = paint(0x565c66, 0xd8483e)
  mason.drum([0.22, 0, -0.3], 0.06, 0.72, paint(0x7b7f86, 0xc9503a), 0.04)
  mason.drum([0.22, 0.72, -0.3], 0.052, 0.03, STONE)
  hall(mason, body)
  for (let tooth = 0; tooth < 3; tooth++) {
    const [left, right] = [-0.315 + tooth * 0.21, -0.105 + tooth * 0.21]
    mason.face(
      [
        [left, 0.27, -0.23],
        [left, 0.27, 0.23],
        [right, 0.41, 0.23],
        [right, 0.41, -0.23],
      ],
      sheeting,
      mixed(sheeting, STONE, 0.35),
    )
    mason.face(
      [
        [right, 0.27, 0.22],
        [right, 0.27, -0.22],
        [right, 0.41, -0.22],
        [right, 0.41, 0.22],
      ],
      LAMPLIGHT,
      FILAMENT,
    )
    mason.onSides([1], () =>
      times(4, (bar) => mason.panel([bar * 0.11 - 0.165, 0.27, right + 0.004], 0.014, 0.14, IRON)),
    )
    mason.face(
      [
        [left, 0.27, 0.22],
        [right, 0.27, 0.22],
        [right, 0.41, 0.22],
      ],
      body.wall,
    )
  }
  mason.panel([0, 0.245, 0.226], 0.64, 0.022, STONE)
  mason.drum([0.25, 0, 0.31], 0.04, 0.1, IRON)
}

/** Three storeys, with a water tank on the roof. */
function tenement(mason: Mason) {
  const body = { width: 0.48, depth: 0.44, height: 0.54, wall: paint(0x767b84, 0x3f8fe0), seed: 1 }
  hall(mason, body)
  flatRoof(mason, body, paint(0x393d45, 0x55407a))
  mason.box([-0.12, 0.58, -0.08], [0.12, 0.08, 0.14], body.wall, STONE)
  waterTower(mason, [0.09, 0.58, 0])
  crates(mason, 0.22)
}

/** A depot under a barrel vault, with a fanlight. */
function vaulted(mason: Mason) {
  const body = { width: 0.58, depth: 0.48, height: 0.25, wall: paint(0xa3a5a8, 0x5cc27a), seed: 3 }
  const tin = paint(0x666c76, 0xf07a3c)
  const arch = (radius: number, y: number, z: number) =>
    times(9, (i): Corner => [
      radius * Math.cos((i * Math.PI) / 8),
      y + radius * 0.85 * Math.sin((i * Math.PI) / 8),
      z,
    ])
  hall(mason, body)
  const [front, back] = [arch(0.305, 0.25, 0.25), arch(0.305, 0.25, -0.25)]
  for (let i = 0; i < 8; i++)
    mason.face([front[i]!, back[i]!, back[i + 1]!, front[i + 1]!], mixed(tin, STONE, 0.25), tin)
  mason.face(front, STONE)
  mason.face(arch(0.27, 0.25, 0.254), body.wall)
  mason.face(arch(0.17, 0.28, 0.258), LAMPLIGHT, FILAMENT)
  for (const x of [-0.085, 0, 0.085]) mason.panel([x, 0.28, 0.262], 0.012, x ? 0.125 : 0.145, IRON)
  for (const z of [-0.12, 0.08]) mason.drum([0, 0.5, z], 0.035, 0.06, STONE)
  crates(mason, 0.25)
}

/** A cold store, with an office on its roof and a hoarding above. */
function stepped(mason: Mason) {
  const body = { width: 0.6, depth: 0.44, height: 0.36, wall: paint(0x82868d, 0xd65a9c), seed: 4 }
  hall(mason, body)
  flatRoof(mason, body, paint(0x3d4149, 0x3d5a94))
  for (const x of [-0.17, 0.17]) mason.box([x, 0.4, -0.06], [0.016, 0.1, 0.016], IRON, null)
  mason.box([0, 0.48, -0.06], [0.46, 0.19, 0.02], IRON, STONE)
  mason.panel(
    [0, 0.495, -0.046],
    0.43,
    0.16,
    paint(0xe8e2d4, 0x6ff0e0, true),
    paint(0x8c8a84, 0x2f9fd0, true),
  )
  mason.panel([-0.13, 0.52, -0.042], 0.1, 0.11, IRON)
  for (const [y, width] of [
    [0.59, 0.22],
    [0.535, 0.16],
  ] as const)
    mason.panel([width / 2 - 0.04, y, -0.042], width, 0.028, IRON)
  mason.drum([0.25, 0, 0.31], 0.04, 0.1, TIMBER)
}

const DESIGNS = [gabled, sawtooth, tenement, vaulted, stepped]

export const DESIGN_COUNT = DESIGNS.length
/** Shuffled a little, so that neighbours are seldom twins. */
export const designOf = (room: Room) => (room * 3 + Math.floor(room / 5)) % DESIGN_COUNT

export const warehouse = useMemoize((design: number): Face[] => {
  const mason = new Mason()
  yard(mason, design)
  DESIGNS[design]!(mason)
  return mason.faces
})

/** How a warehouse is turned to the viewer, in radians, when it stands in the middle of the map. */
export const STANCE = { pitch: 0.42, yaw: -0.5 }
