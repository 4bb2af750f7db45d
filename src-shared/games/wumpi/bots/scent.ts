import type { Room } from '../../../cave/cave'
import { SPACING } from '../deal'
import { distance, exitsFrom, ROOMS } from '../district'
import type { Species } from '../../../lan/terms'
import { countOf, type Sight } from './mind'

/** About how long a rival stays in one room. */
const STAY_MS = 5000
/** No room is ever ruled out for good. */
const DOUBT = 0.002

const zoneOf = (from: Room, room: Room) => Math.min(2, distance(from, room))

/** Where the others of one species probably are: for each room, how many of them to expect there. */
export class Scent {
  private expected = ROOMS.map(() => 1)
  private last: { clock: number; room: Room; counts: number[] } | null = null

  constructor(private readonly species: Species) {}

  in(room: Room): number {
    return this.expected[room - 1]!
  }

  /** How strongly they draw a hunter towards `room`. */
  around(room: Room): number {
    return ROOMS.reduce((sum, other) => sum + this.in(other) / (1 + distance(room, other)), 0)
  }

  notice({ clock, room, senses, living, did }: Sight): void {
    const here = countOf(senses, this.species, 'here')
    const adjacent = countOf(senses, this.species, 'adjacent')
    const counts = [here, adjacent, living[this.species] - here - adjacent]
    if (!this.last) {
      const apart = SPACING[1 + living.human + living.wumpus]!
      this.expected = ROOMS.map((other) => Number(distance(room, other) >= apart))
    }
    this.drift(this.last?.room ?? room, clock - (this.last?.clock ?? 0))
    if (this.last?.room === room) this.admit(room, counts, this.last.counts)
    if (did?.type === 'fired') {
      for (const passed of did.struck ? did.flight.slice(0, -1) : did.flight) this.expected[passed - 1] = 0
    }
    const resting = senses.filter((sense) => sense.kind === this.species && sense.where === 'adjacent')
    const known = resting.flatMap((sense) => sense.room ?? [])
    this.fit(room, counts.with(1, adjacent - known.length))
    for (const bed of known) this.expected[bed - 1]!++
    this.last = { clock, room, counts }
  }

  /** What would arrive in `room` if everyone took one step. */
  private inflow(room: Room): number {
    return exitsFrom(room).reduce((sum, exit) => sum + this.in(exit), 0) / 3 + DOUBT
  }

  /** Out of smell they wander. Within it nobody can move unnoticed, as no two doors of a room adjoin. */
  private drift(from: Room, elapsed: number): void {
    const moved = Math.min(1, elapsed / STAY_MS)
    const far = (room: Room) => zoneOf(from, room) === 2
    this.expected = ROOMS.map((room) => {
      if (!far(room)) return this.in(room)
      const arriving = exitsFrom(room).reduce((sum, exit) => sum + this.in(far(exit) ? exit : room), 0) / 3
      return (1 - moved) * this.in(room) + moved * arriving
    })
  }

  /** A smell that came or went while standing still is someone stepping over a zone's border. */
  private admit(from: Room, counts: number[], before: number[]): void {
    const gains = counts.map((count, zone) => Math.max(0, count - before[zone]!))
    const crossing = ROOMS.map((room) => {
      const sources = exitsFrom(room).filter((exit) => zoneOf(from, exit) !== zoneOf(from, room))
      return sources.length === 0 ? 0 : sources.reduce((sum, exit) => sum + this.in(exit), DOUBT)
    })
    const totals = zoneTotals(from, crossing)
    for (const room of ROOMS) {
      const zone = zoneOf(from, room)
      this.expected[room - 1]! += (gains[zone]! * crossing[room - 1]!) / totals[zone]!
    }
  }

  private fit(from: Room, counts: number[]): void {
    const weights = ROOMS.map((room) => this.in(room) + DOUBT * this.inflow(room))
    const totals = zoneTotals(from, weights)
    this.expected = ROOMS.map((room) => {
      const zone = zoneOf(from, room)
      return (counts[zone]! * weights[room - 1]!) / totals[zone]!
    })
  }
}

function zoneTotals(from: Room, weights: readonly number[]): number[] {
  const totals = [0, 0, 0]
  for (const room of ROOMS) totals[zoneOf(from, room)]! += weights[room - 1]!
  return totals
}
