import type { District } from '@shared/cave/district'
import { clamp, type Point, type Size } from '../geometry'
import { SMALLEST_PLOT, streetsAt, type FittedPlan } from './fitted-plan'
import { largestPlot } from './street-plan'

/** One shape for every phone, so that a district looks the same when it is turned on its side. */
export const PHONE_ASPECT = 0.95
const BUILT_ON = 0.8
const LARGEST_PLOT = 84

/** A plan that fills a small screen, however tight that makes it. */
export interface WholePlan extends Size {
  rooms: Point[]
  /** How far apart the closest rooms are, in pixels. */
  pitch: number
}

const plotFor = (pitch: number) =>
  2 * Math.floor(clamp(BUILT_ON * pitch, Math.min(pitch, SMALLEST_PLOT), LARGEST_PLOT) / 2)

export function wholePlanOf({ blocks }: Pick<District, 'blocks'>, { width, height }: Size): WholePlan {
  function within(edge: number) {
    const rooms = streetsAt(blocks, PHONE_ASPECT).map(({ x, y }) => ({
      x: edge + x * (width - 2 * edge),
      y: edge + y * (height - 2 * edge),
    }))
    return { width, height, rooms, pitch: largestPlot(blocks, rooms) }
  }
  return within(plotFor(within(SMALLEST_PLOT / 2).pitch) * 0.6 + 3)
}

/** Zoomed out to make room for a sheet, a plan keeps its width. */
export const acrossAt = (zoom: number): number => Math.max(1, zoom)

/** Zooming spreads the rooms, and their plots follow only as far as keeps their signs readable. */
export const zoomedPlanOf = ({ width, height, rooms, pitch }: WholePlan, zoom: number): FittedPlan => ({
  width: Math.round(width * acrossAt(zoom)),
  height: Math.round(height * zoom),
  rooms: rooms.map(({ x, y }) => ({ x: Math.round(x * acrossAt(zoom)), y: Math.round(y * zoom) })),
  plot: plotFor(Math.round(pitch * zoom)),
})
