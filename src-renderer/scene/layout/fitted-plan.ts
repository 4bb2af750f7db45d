import type { District } from '@shared/cave/district'
import { useMemoize } from '@vueuse/core'
import { clamp, type Point, type Size } from '../geometry'
import { largestPlot, streetPlanOf, type Block } from './street-plan'

/** In pixels. The smallest holds a plate over three icons, each 12 pixels high. */
export const SMALLEST_PLOT = 44
const LARGEST_PLOT = 92
/** Of the space that a room could have. The rest is left for its alleys to be seen. */
const BUILT_ON = 0.77
const MARGIN = 6
/** Only two shapes of plan, so that a district looks the same in any ordinary window. */
const ASPECT = { wide: 1.45, tall: 0.55 }

/** A street plan on the screen, in pixels. */
export interface FittedPlan extends Size {
  /** The middle of each room's plot, room 1 first. */
  rooms: Point[]
  /** The side of the square that holds a room's building, plate and marks. */
  plot: number
}

export const streetsAt = useMemoize((blocks: readonly Block[], aspect: number) =>
  streetPlanOf(blocks, aspect),
)

export const streetsOf = (blocks: readonly Block[], { width, height }: Size): Point[] =>
  streetsAt(blocks, width < height * 0.9 ? ASPECT.tall : ASPECT.wide)

export function fittedPlanOf({ blocks }: Pick<District, 'blocks'>, size: Size): FittedPlan {
  const streets = streetsOf(blocks, size)
  function placed(plot: number) {
    const edge = MARGIN + plot * 0.6
    return streets.map(({ x, y }) => ({
      x: Math.round(edge + x * (size.width - 2 * edge)),
      y: Math.round(edge + y * (size.height - 2 * edge)),
    }))
  }
  const plotFor = (rooms: Point[]) =>
    2 * Math.floor(clamp(BUILT_ON * largestPlot(blocks, rooms), SMALLEST_PLOT, LARGEST_PLOT) / 2)
  // The margin depends on the plot, and the plot on the margin.
  const plot = plotFor(placed(plotFor(placed(SMALLEST_PLOT))))
  return { ...size, plot, rooms: placed(plot) }
}
