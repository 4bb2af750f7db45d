import type { District } from '@shared/cave/district'
import type { Frame } from '../../../scene/frame'
import { between, type Spot } from '../../../scene/geometry'
import { alleysOf } from '../../../scene/layout/alleys'
import type { FittedPlan } from '../../../scene/layout/fitted-plan'
import { sampled } from '../../../scene/layout/plan'
import { PLOT } from './layout'

/** The plan as the scene would draw it: where the solid lands when it unfolds. */
export function frameOfPlan({ cave, blocks }: District, { width, height, plot, rooms }: FittedPlan): Frame {
  const size = plot / PLOT.side
  const spots = rooms.map(({ x, y }): Spot => ({ x, y: y + size * PLOT.raised, size, depth: 0 }))
  const spotOf = (room: number) => spots[room - 1]!
  return {
    width,
    height,
    rooms: spots,
    alleys: alleysOf(cave).map((alley) => ({
      ...alley,
      line: sampled((t) => between(spotOf(alley.from), spotOf(alley.to), t)),
    })),
    ground: blocks.slice(1).map((block) => block.map(spotOf)),
  }
}
