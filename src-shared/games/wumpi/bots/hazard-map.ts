import type { Room } from '../../../cave/cave'
import { distance, ROOMS } from '../district'

const PAIRS = ROOMS.flatMap((a) => ROOMS.filter((b) => b > a).map((b) => [a, b] as const))

/** Where a human's two pits, or two wombats, may still be. */
export class HazardMap {
  private pairs = PAIRS

  /** Standing unharmed in `room`, with so many warnings. */
  stoodIn(room: Room, warnings: number): void {
    const beside = (other: Room) => Number(distance(room, other) === 1)
    this.pairs = this.pairs.filter(([a, b]) => a !== room && b !== room && beside(a) + beside(b) === warnings)
  }

  foundIn(room: Room): void {
    this.pairs = this.pairs.filter((pair) => pair.includes(room))
  }

  chanceIn(room: Room): number {
    return this.pairs.filter((pair) => pair.includes(room)).length / Math.max(1, this.pairs.length)
  }
}
