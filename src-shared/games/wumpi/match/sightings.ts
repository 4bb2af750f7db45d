import type { Room } from '../../../cave/cave'

export const MOST_SIGHTINGS = 1024

export interface Sighting {
  /** When it was heard, in milliseconds since the start. */
  at: number
  room: Room
  energy: number
  moves: number
  resting: boolean
}

/** What one seat has announced of itself through a match, oldest first. */
export class Sightings {
  private sightings: Sighting[]

  constructor(birth: Sighting) {
    this.sightings = [birth]
  }

  get last(): Sighting {
    return this.sightings.at(-1)!
  }

  get all(): readonly Sighting[] {
    return this.sightings
  }

  add(sighting: Sighting): void {
    const { room, energy, moves, resting } = this.last
    const unmoved = sighting.room === room && sighting.moves === moves
    if (unmoved && sighting.energy === energy && sighting.resting === resting) return
    if (this.sightings.length >= MOST_SIGHTINGS) {
      this.sightings = this.sightings.filter((_, index) => index % 2 === 0)
    }
    this.sightings.push(sighting)
  }

  at(time: number): Sighting | undefined {
    return this.sightings.findLast((sighting) => sighting.at <= time)
  }

  /** Wherever it has been from `time` on. */
  since(time: number): readonly Sighting[] {
    const current = this.sightings.findLastIndex((sighting) => sighting.at <= time)
    return this.sightings.slice(Math.max(0, current))
  }
}
