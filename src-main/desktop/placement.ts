import { readStored } from '@shared/base/stored'
import { z } from 'zod'
import type { DataFolder } from '../storage/data-folder'

const PLACEMENT = 'window.json'
const FIRST_SIZE = { width: 1280, height: 760 }
export const SMALLEST = { width: 900, height: 600 }
/** How much of a window's top edge must be on a screen for it to be dragged. */
const GRIP = 80

const boundsSchema = z.object({ x: z.int(), y: z.int(), width: z.int().min(1), height: z.int().min(1) })
const placementSchema = z.object({ version: z.literal(1), bounds: boundsSchema, maximised: z.boolean() })
type Bounds = z.output<typeof boundsSchema>

export const readPlacement = (folder: DataFolder) =>
  folder.read(PLACEMENT, (text) => readStored(text, placementSchema))

export function writePlacement(folder: DataFolder, bounds: Bounds, maximised: boolean): void {
  folder.write(PLACEMENT, { version: 1, bounds, maximised })
}

/** Where to open, given the screens that there are now, the primary one first. With no position, it is centred. */
export function fitToScreens(remembered: Bounds | undefined, screens: readonly Bounds[]): Partial<Bounds> {
  const home =
    remembered &&
    screens.find(
      ({ x, y, width, height }) =>
        Math.min(remembered.x + remembered.width, x + width) - Math.max(remembered.x, x) >= GRIP &&
        remembered.y >= y &&
        remembered.y <= y + height - GRIP,
    )
  const room = home ?? screens[0]!
  const { width, height } = remembered ?? FIRST_SIZE
  const size = { width: Math.min(width, room.width), height: Math.min(height, room.height) }
  if (!home) return size
  const within = (at: number, start: number, slack: number) => Math.max(start, Math.min(at, start + slack))
  return {
    ...size,
    x: within(remembered.x, home.x, home.width - size.width),
    y: within(remembered.y, home.y, home.height - size.height),
  }
}
