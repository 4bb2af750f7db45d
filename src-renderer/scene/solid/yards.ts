import { rgb } from '../art/mason'
import { PORTRAIT } from '../art/portraits'
import { designOf } from '../art/warehouses'
import { clamp, mix } from '../geometry'
import { times } from '../layout/shape'
import { PATCHES, portraitPatch } from './atlas'
import type { Outline, Tint } from './batch'
import { moodOf, zOf } from './fog'
import { BEHIND, neon, toneAt, type Layer, type Shot } from './layer'

const LAMPLIGHT = rgb(0xf0b654)
const DISC: Outline = times(8, (i) => [
  0.5 + 0.48 * Math.sin((i * Math.PI) / 4),
  0.5 + 0.48 * Math.cos((i * Math.PI) / 4),
])
const WAREHOUSE_OUTLINE: Outline = [
  [0.2, 0.05],
  [0.88, 0.02],
  [1, 0.5],
  [1, 0.68],
  [0.72, 0.92],
  [0.5, 1],
  [0.28, 0.92],
  [0, 0.68],
  [0, 0.5],
]

/** Lamplight in the fog: round the player's warehouse, and if there is time round all that are near. */
export const haloLayers = (shot: Shot): Layer[] =>
  shot.frame.rooms.flatMap((spot, index): Layer[] => {
    const { x, y, size, depth } = spot
    const faint = shot.lavish
      ? mix(0.16, 0.34, shot.lighting.prominence[index]!) * clamp((0.6 - depth) * 5)
      : 0
    const opacity = index + 1 === shot.lighting.here ? 0.85 : faint
    if (opacity === 0) return []
    const box = { x: x - size * 1.1, y: y - size * 1.2, width: size * 2.2, height: size * 2.1 }
    const tint = { rgb: toneAt(shot, spot, LAMPLIGHT, neon(index)), opacity }
    return [
      { z: zOf(depth) - BEHIND + 100, draw: (batch, z) => batch.cutOut(PATCHES.glow, z, box, DISC, tint) },
    ]
  })

/** Warehouses as pictures, which have smooth edges without the antialiasing that halves a software frame rate. */
export const portraitLayers = ({ frame, lighting, flood }: Shot): Layer[] =>
  frame.rooms.map((spot, index) => {
    const { x, y, size, depth } = spot
    const { colour, clarity, brightness } = moodOf(spot, lighting.prominence[index]!, flood)
    const level = 255 * clarity * brightness
    const tint: Tint = { rgb: [level, level, level], opacity: 1, haze: 1 - clarity }
    const { left, top, width, height } = PORTRAIT
    const box = { x: x + left * size, y: y + top * size, width: width * size, height: height * size }
    const patch = portraitPatch(designOf(index + 1), colour > 0.5 ? 'colour' : 'noir')
    return { z: zOf(depth), draw: (batch, z) => batch.cutOut(patch, z, box, WAREHOUSE_OUTLINE, tint) }
  })
