import { blend, rgb, type Rgb } from '../art/mason'
import type { Frame } from '../frame'
import type { Spot } from '../geometry'
import { colourAt, type Flood, type Lighting } from '../lighting'
import type { Batch } from './batch'

/** All that one picture of the scene is made from. */
export interface Shot {
  frame: Frame
  lighting: Lighting
  flood: Flood | null
  /** Whether there is time for haloes, and for detail on the far side. */
  lavish: boolean
}

/** Something to be drawn once all that is further back has been. */
export interface Layer {
  z: number
  draw(batch: Batch, z: number): void
}

/** Clears the back of a warehouse. */
export const BEHIND = 400

export const WHITE = rgb(0xffffff)
const NEON = [0xff6fb0, 0x5ff2e0, 0xffe066, 0x9dff8a, 0xb99cff].map(rgb)
export const neon = (index: number) => NEON[index % NEON.length]!

export const toneAt = ({ flood }: Shot, spot: Spot, noir: Rgb, colour: Rgb) =>
  flood ? blend(noir, colour, colourAt(flood, spot)) : noir
