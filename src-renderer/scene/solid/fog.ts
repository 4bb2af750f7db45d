import { rgb } from '../art/mason'
import { clamp, mix, type Spot } from '../geometry'
import { colourAt, type Flood } from '../lighting'

export const FOG = rgb(0x2c323d)

/** Depth is stretched, so that warehouses which overlap on the screen never cut into each other. */
export const DEPTH_RANGE = 20_000
export const zOf = (depth: number) => -depth * DEPTH_RANGE

/** How much of a thing the fog leaves, from 0 to 1. */
export const clarityAt = (depth: number) => mix(1, 0.42, clamp((depth - 0.25) / 0.55))

/** How a warehouse is lit, whether it is drawn as a model or as a picture. */
export function moodOf(spot: Spot, prominence: number, flood: Flood | null) {
  const colour = colourAt(flood, spot)
  const clarity = mix(clarityAt(spot.depth), 1, Math.max(prominence * 0.8 - 0.3, colour * 0.45))
  return { colour, clarity, brightness: mix(0.9, 1.14, Math.max(prominence, colour * 0.7)) }
}
