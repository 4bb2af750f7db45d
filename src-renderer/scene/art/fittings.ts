import { times } from '../layout/shape'
import { mixed, oblong, paint, type Corner, type Mason, type Paint } from './mason'

// A model stands on y = 0, in a yard about one unit across.

export const LAMPLIGHT = paint(0xf0b654, 0xffc247, true)
export const FILAMENT = paint(0xffe9b8, 0xfff3c4, true)
const DARK_GLASS = paint(0x0c0e12, 0x1b1d4a, true)
export const IRON = paint(0x23262c, 0x2c2748)
export const STONE = paint(0xc4c6c8, 0xffedd0)
const PAVING = paint(0x565b64, 0x8f86b8)
export const TIMBER = paint(0x8d8a84, 0xd9954a)
const ROCK = paint(0x79808c, 0xa8709a)
const ABYSS = paint(0x0d0f13, 0x231744)

/** How the walls' feet are lit from the street. */
const footlit = (wall: Paint) => mixed(wall, LAMPLIGHT, 0.16)

/** The paved yard, and the lump of foundations that came away with it. */
export function yard(mason: Mason, seed: number) {
  const outline = (y: number, size: number, rough = 0) =>
    times(8, (i): Corner => {
      const angle = ((2 * Math.floor(i / 2) + 1) * Math.PI) / 4 + (i % 2 ? 0.17 : -0.17)
      const jag = 1 + rough * Math.sin(i * 2.4 + seed * 1.7 + y * 20)
      return [size * jag * Math.sin(angle), y * jag, size * jag * Math.cos(angle)]
    })
  const ledge = mixed(ROCK, ABYSS, 0.3)
  mason.walls(outline(-0.66, 0.03), outline(-0.32, 0.36, 0.2), ABYSS, ledge)
  mason.walls(outline(-0.32, 0.36, 0.2), outline(-0.05, 0.47), ledge, ROCK)
  mason.walls(outline(-0.05, 0.5), outline(0, 0.5), mixed(STONE, PAVING, 0.6))
  mason.face(outline(0, 0.5), mixed(STONE, PAVING, 0.35))
  mason.face(outline(0.004, 0.47), PAVING)
}

export function sash(mason: Mason, [x, y, z]: Corner, width: number, height: number, lit: boolean) {
  mason.panel([x, y - 0.014, z + 0.004], width + 0.02, 0.014, STONE)
  mason.panel([x, y, z + 0.004], width, height, lit ? LAMPLIGHT : DARK_GLASS, lit ? FILAMENT : DARK_GLASS)
  if (!lit) return
  mason.panel([x, y, z + 0.008], 0.008, height, IRON)
  mason.panel([x, y + height * 0.55, z + 0.008], width, 0.008, IRON)
}

/** A loading door, half rolled up, with its light spilling over the yard. */
function door(mason: Mason, x: number, z: number, width: number) {
  const spill = (side: number, far: boolean): Corner => [
    x + side * width * (far ? 0.85 : 0.5),
    0.008,
    far ? 0.385 : z,
  ]
  mason.face(
    [spill(1, false), spill(-1, false), spill(-1, true), spill(1, true)],
    LAMPLIGHT,
    mixed(PAVING, LAMPLIGHT, 0.3),
  )
  mason.panel([x, 0, z + 0.004], width + 0.036, 0.19, STONE)
  mason.panel([x, 0, z + 0.008], width, 0.1, FILAMENT, LAMPLIGHT)
  mason.panel([x, 0.1, z + 0.008], width, 0.072, mixed(IRON, LAMPLIGHT, 0.3), IRON)
}

interface Hall {
  width: number
  depth: number
  height: number
  wall: Paint
  seed: number
}

const STOREY = 0.175

export function hall(mason: Mason, { width, depth, height, wall, seed }: Hall) {
  mason.face(oblong([0.02, 0.006, 0], width + 0.07, depth + 0.05), mixed(PAVING, ABYSS, 0.6))
  mason.walls(oblong([0, 0, 0], width, depth), oblong([0, height, 0], width, depth), footlit(wall), wall)
  mason.onSides([0, 1, 3], (side) => {
    const [span, z] = side % 2 ? [depth, width / 2] : [width, depth / 2]
    const bays = Math.round(span / 0.15)
    for (let storey = 0; storey < Math.floor(height / STOREY); storey++) {
      for (let bay = 0; bay < bays; bay++) {
        const x = ((bay + 0.5) / bays - 0.5) * span * 0.92
        if (side === 0 && storey === 0 && Math.abs(x) < 0.15) continue
        const lit = (bay * 3 + storey * 5 + side * 2 + seed) % 7 < 4
        sash(mason, [x, 0.06 + storey * STOREY, z], 0.07, 0.092, lit)
      }
    }
    if (side === 0) door(mason, 0, z, 0.17)
  })
}

export function flatRoof(mason: Mason, { width, depth, height }: Hall, roof: Paint) {
  mason.box([0, height, 0], [width + 0.04, 0.035, depth + 0.04], STONE)
  mason.face(oblong([0, height + 0.039, 0], width - 0.02, depth - 0.02), roof, mixed(roof, ABYSS, 0.35))
}

export function waterTower(mason: Mason, [x, y, z]: Corner) {
  for (const leg of oblong([x, y, z], 0.1, 0.1)) mason.box(leg, [0.014, 0.09, 0.014], IRON, null)
  mason.drum([x, y + 0.09, z], 0.085, 0.12, TIMBER)
  mason.drum([x, y + 0.21, z], 0.1, 0.06, STONE, 0.004)
}

export function crates(mason: Mason, x: number) {
  mason.box([x, 0, 0.31], [0.085, 0.08, 0.085], TIMBER)
  mason.box([x, 0.08, 0.31], [0.06, 0.055, 0.06], TIMBER)
}
