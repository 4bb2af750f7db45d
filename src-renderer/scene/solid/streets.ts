import { blend, rgb, type Rgb } from '../art/mason'
import type { Frame } from '../frame'
import { along, clamp, mix, type Spot } from '../geometry'
import { colourAt, leadsOutOf, type Flood, type Lighting } from '../lighting'
import { LAMP_POSTS, type Patch } from './atlas'
import type { Batch, Tint, Vertex } from './batch'

const WHITE = rgb(0xffffff)
const LAMPLIGHT = rgb(0xf0b654)
const NEON = [0xff6fb0, 0x5ff2e0, 0xffe066, 0x9dff8a, 0xb99cff].map(rgb)

/** Depth is stretched, so that warehouses which overlap on the screen never cut into each other. */
export const DEPTH_RANGE = 20_000
export const zOf = (depth: number) => -depth * DEPTH_RANGE
/** Clears the back of a warehouse. */
const BEHIND = 400

/** How much of a thing the fog leaves, from 0 to 1. */
export const clarityAt = (depth: number) => mix(1, 0.42, clamp((depth - 0.25) / 0.55))

/** Draws all that lies between the warehouses, from the back to the front. */
export function drawStreets(
  batch: Batch,
  frame: Frame,
  { here, prominence }: Lighting,
  flood: Flood | null,
  haloes: boolean,
) {
  const layers: { z: number; draw(z: number): void }[] = []
  const tinted = (spot: Spot, noir: Rgb, colour: Rgb) => blend(noir, colour, colourAt(flood, spot))

  for (const [index, polygon] of frame.ground.entries()) {
    const middle = middleOf(polygon)
    const z = zOf(middle.depth + 0.3)
    const neon = NEON[index % NEON.length]!
    if (polygon.length === 5) {
      if (middle.depth > 0.45) continue
      // Lit from the top left, like the warehouses.
      const light = clamp(1.25 - 0.5 * (middle.x / frame.width) - 0.7 * (middle.y / frame.height))
      const tint = {
        rgb: blend(
          rgb(0),
          tinted(middle, WHITE, blend(neon, WHITE, 0.1)),
          light * (1.5 + colourAt(flood, middle)),
        ),
        opacity: clamp((0.45 - middle.depth) * 8) * 0.66,
      }
      layers.push({ z, draw: () => rooftops(batch, z, polygon, middle, tint) })
    } else {
      const [a, b, c] = polygon as [Spot, Spot, Spot]
      const faceUp = (b.x - a.x) * (c.y - b.y) < (b.y - a.y) * (c.x - b.x)
      const vertex = (spot: Spot) => {
        const tone = tinted(spot, rgb(faceUp ? 0x7d8aa3 : 0x07080b), rgb(faceUp ? 0x35c4c0 : 0xe0569a))
        return { ...spot, u: 0.5, v: 0.5, tint: { rgb: tone, opacity: (faceUp ? 0.3 : 0.55) * (index % 2 ? 1 : 0.8) * clarityAt(spot.depth) } }
      }
      layers.push({ z, draw: () => batch.polygon('plain', z, polygon.map(vertex)) })
    }
  }

  for (const [index, alley] of frame.alleys.entries()) {
    const { line } = alley
    const lit = leadsOutOf(alley, here)
    const oneWay = alley.toExit === null
    const neon = NEON[index % NEON.length]!
    const tintAt = (spot: Spot, colour: Rgb): Tint => ({
      rgb: tinted(spot, WHITE, colour),
      opacity: lit ? 1 : clarityAt(spot.depth) * (here ? 0.85 : 1),
    })
    const paving = (spot: Spot) => tintAt(spot, lit ? WHITE : blend(neon, [400, 380, 420], 0.45))
    layers.push({
      z: zOf(Math.max(line[0]!.depth, line.at(-1)!.depth)) - BEHIND + (lit ? 50 : 0),
      draw(z) {
        const width = (oneWay ? 0.06 : 0.115) * (lit ? 1.2 : 1)
        if (!oneWay) ribbon(batch, 'truss', z, line, paving, ({ size }) => [0, size * 0.02, 0, size * 0.27])
        ribbon(batch, lit ? 'litRoad' : 'road', z, line, paving, ({ size }, heading) => {
          // A road is level, so one that runs across the screen is foreshortened.
          const [x, y] = [Math.sin(heading) * size * width, -Math.cos(heading) * size * width * 0.72]
          return [x, y, -x, -y]
        })
        for (const post of LAMP_POSTS) {
          const spot = along(line, post)
          const { x, y, size, heading } = spot
          if (oneWay) {
            const tint = lit ? { rgb: rgb(0xffe9b8), opacity: 1 } : tintAt(spot, neon)
            batch.sprite(
              'arrow',
              z,
              spot,
              [size * (lit ? 0.3 : 0.22), size * (lit ? 0.3 : 0.22)],
              tint,
              heading,
            )
          } else {
            batch.sprite('lamp', z, { x: x + size * 0.06 * Math.abs(Math.sin(heading)), y: y - size * 0.23 }, [size * 0.37, size * 0.47], tintAt(spot, neon))
          }
        }
      },
    })
  }

  for (const [index, spot] of frame.rooms.entries()) {
    const { x, y, size, depth } = spot
    const glow = (opacity: number) => ({ rgb: tinted(spot, LAMPLIGHT, NEON[index % NEON.length]!), opacity })
    if (index + 1 === here) {
      layers.push({
        z: zOf(depth) - BEHIND + 100,
        draw(z) {
          batch.sprite('glow', z, { x, y: y - size * 0.15 }, [size * 2.3, size * 2.1], glow(0.75))
        },
      })
    } else if (haloes && depth < 0.6) {
      const opacity = mix(0.16, 0.34, prominence[index]!) * clamp((0.6 - depth) * 5)
      layers.push({
        z: zOf(depth) - BEHIND + 100,
        draw: (z) => batch.sprite('glow', z, { x, y: y - size * 0.15 }, [size * 2, size * 2], glow(opacity)),
      })
    }
  }

  batch.refill(() => layers.sort((a, b) => a.z - b.z).forEach(({ z, draw }) => draw(z)))
}

function middleOf(polygon: Spot[]): Spot {
  const mean = (key: keyof Spot) => polygon.reduce((sum, spot) => sum + spot[key], 0) / polygon.length
  return { x: mean('x'), y: mean('y'), size: mean('size'), depth: mean('depth') }
}

function rooftops(batch: Batch, z: number, face: Spot[], middle: Spot, tint: Tint) {
  for (const [index, corner] of face.entries()) {
    const next = face[(index + 1) % face.length]!
    batch.polygon('blocks', z, [
      { ...middle, u: 0.5, v: 0.02, tint },
      { ...corner, u: 0.02, v: 0.98, tint },
      { ...next, u: 0.98, v: 0.98, tint },
    ])
  }
}

/** Stretches a patch along a line. `edges` gives the x and y of its top edge and then its bottom, from the line. */
function ribbon(
  batch: Batch,
  patch: Patch,
  z: number,
  line: Spot[],
  tintAt: (spot: Spot) => Tint,
  edges: (spot: Spot, heading: number) => [number, number, number, number],
) {
  const rungs = line.map((spot, index): [Vertex, Vertex] => {
    const [before, after] = [line[index - 1] ?? spot, line[index + 1] ?? spot]
    const [topX, topY, bottomX, bottomY] = edges(spot, Math.atan2(after.y - before.y, after.x - before.x))
    const [u, tint] = [index / (line.length - 1), tintAt(spot)]
    return [
      { x: spot.x + topX, y: spot.y + topY, u, v: 0, tint },
      { x: spot.x + bottomX, y: spot.y + bottomY, u, v: 1, tint },
    ]
  })
  for (let index = 1; index < rungs.length; index++) {
    const [a, b] = [rungs[index - 1]!, rungs[index]!]
    batch.polygon(patch, z, [a[0], b[0], b[1], a[1]])
  }
}
