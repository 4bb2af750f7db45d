import { blend, rgb, type Rgb } from '../art/mason'
import { along, apart, clamp, type Spot } from '../geometry'
import { leadsOutOf } from '../lighting'
import { LAMP_POSTS, PATCHES, type Patch } from './atlas'
import type { Batch, Outline, Tint, Vertex } from './batch'
import { clarityAt, zOf } from './fog'
import { BEHIND, neon, toneAt, WHITE, type Layer, type Shot } from './layer'

const FILAMENT: Tint = { rgb: rgb(0xffe9b8), opacity: 1 }
/** Brighter than white, to lift the dark paving. */
const DAYLIGHT: Rgb = [380, 360, 400]
const LAMP_OUTLINE: Outline = [
  [0.5, 0.02],
  [0.86, 0.22],
  [0.8, 1],
  [0.2, 1],
  [0.14, 0.22],
]
/** Girders fade out by this depth. */
const LAST_GIRDERS = 0.55

/** The alleys, with their girders, lamps and one-way arrows. */
export const streetLayers = (shot: Shot): Layer[] =>
  shot.frame.alleys.map((alley, index) => {
    const { line } = alley
    const lit = leadsOutOf(alley, shot.lighting.crossroads)
    const oneWay = alley.toExit === null
    const tintAt = (spot: Spot, colour: Rgb): Tint => ({
      rgb: toneAt(shot, spot, WHITE, colour),
      opacity: lit ? 1 : clarityAt(spot.depth) * 0.92,
    })
    const paving = (spot: Spot) => tintAt(spot, lit ? WHITE : blend(neon(index), DAYLIGHT, 0.4))
    const halfWidth = (oneWay ? 0.06 : 0.11) * (lit ? 1.2 : 1)

    function draw(batch: Batch, z: number) {
      const girders = oneWay ? 0 : lit || shot.lavish ? 1 : clamp((LAST_GIRDERS - along(line, 0.5).depth) * 8)
      if (girders > 0) {
        const steel = (spot: Spot) => ({ ...paving(spot), opacity: paving(spot).opacity * girders })
        ribbon(batch, PATCHES.truss, z, line, steel, ({ size }) => [0, size * 0.04, 0, size * 0.27])
      }
      ribbon(batch, lit ? PATCHES.litRoad : PATCHES.road, z, line, paving, ({ size }, heading) => {
        // A road is level, so one that runs across the screen is foreshortened.
        const [x, y] = [Math.sin(heading) * size * halfWidth, -Math.cos(heading) * size * halfWidth * 0.72]
        return [x, y, -x, -y]
      })
      for (const post of LAMP_POSTS) {
        const spot = along(line, post)
        const { x, y, size, heading } = spot
        const tint = tintAt(spot, neon(index))
        if (oneWay) {
          const span = Math.max(9, size * (lit ? 0.3 : 0.23))
          batch.sprite(PATCHES.arrow, z, spot, [span, span], lit ? FILAMENT : tint, heading)
        } else {
          const left = x + size * (0.07 * Math.abs(Math.sin(heading)) - 0.185)
          const box = { x: left, y: y - size * 0.46, width: size * 0.37, height: size * 0.47 }
          batch.cutOut(PATCHES.lamp, z, box, LAMP_OUTLINE, tint)
        }
      }
    }

    return { z: zOf(Math.max(line[0]!.depth, line.at(-1)!.depth)) - BEHIND + (lit ? 50 : 0), draw }
  })

/** The x and y of a ribbon's top edge and then of its bottom edge, from the line that it follows. */
type Edges = (spot: Spot, heading: number) => [number, number, number, number]

function ribbon(
  batch: Batch,
  patch: Patch,
  z: number,
  line: Spot[],
  tintAt: (spot: Spot) => Tint,
  edges: Edges,
) {
  const last = line.length - 1
  const walked = line.reduce((sum, spot, index) => sum + apart(spot, line[index - 1] ?? spot), 0)
  // Triangles are dear in software, and a straight alley needs few.
  const stride = walked - apart(line[0]!, line[last]!) < 0.05 ? last / 2 : 1
  let previous: [Vertex, Vertex] | undefined
  for (let index = 0; index <= last; index += stride) {
    const spot = line[index]!
    const [before, after] = [line[index - 1] ?? spot, line[index + 1] ?? spot]
    const [topX, topY, bottomX, bottomY] = edges(spot, Math.atan2(after.y - before.y, after.x - before.x))
    const [u, tint] = [index / last, tintAt(spot)]
    const top = { x: spot.x + topX, y: spot.y + topY, u, v: 0, tint }
    const bottom = { x: spot.x + bottomX, y: spot.y + bottomY, u, v: 1, tint }
    if (previous) batch.polygon(patch, z, [previous[0], top, bottom, previous[1]])
    previous = [top, bottom]
  }
}
