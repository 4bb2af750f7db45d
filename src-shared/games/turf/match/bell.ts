import { SPECIES } from '../../../lan/terms'
import { TIMING } from '../../../lan/wire/limits'
import { TURF } from '../numbers'
import { otherSide, type Side } from '../terms'
import type { SeatLog } from './seat-log'
import type { LogEntry, Setup } from './wire'

/**
 * When a turf war ends. Nobody can be hit while out of touch, so the time for which a side's people all were is added
 * on, or a leader could shelter in a drop. Each peer counts that for itself, and the first person to finish ends it.
 */
export class Bell {
  /** On the match's clock. */
  at: number
  /** People's last entries at full time or after. The first ends it for all. */
  finishes: readonly LogEntry[] = []
  private rung = false
  private asleep = 0

  constructor(
    private readonly setup: Setup,
    private readonly logs: readonly SeatLog[],
    private readonly fullTime: number,
  ) {
    this.at = fullTime
  }

  slept(time: number): void {
    if (time > TIMING.outOfContact) this.asleep += time
  }

  /** Returns whether it has rung. */
  review(now: number): boolean {
    const { clock, seats } = this.setup
    this.finishes = this.logs.flatMap(({ closed }, seat) =>
      !seats[seat]!.bot && closed?.type === 'finished' && closed.at >= this.fullTime ? closed : [],
    )
    if (this.finishes.length > 0) this.at = Math.min(...this.finishes.map(({ at }) => at))
    else if (!this.rung) this.at = this.fullTime + Math.min(TURF.times.added, this.lost(now) * clock.tempo)
    return (this.rung = clock.elapsed(now) >= this.at)
  }

  /** One who misses both sides alike was alone in being cut off, and the match went on. */
  private lost(now: number): number {
    const { seats, own } = this.setup
    const people = seats.filter(({ bot, index }) => !bot && this.logs[index]!.leftAt === null)
    if (new Set(people.map(({ species }) => species)).size < SPECIES.length) return 0
    const lostBy = (side: Side) => {
      const others = people.filter(({ species, index }) => species === side && index !== own?.index)
      const times = others.map(({ index }) => this.asleep + this.setup.contact.lostInAll(now, index))
      return times.length > 0 ? Math.min(...times) : 0
    }
    const sides = own && !own.bot ? [otherSide(own.species)] : SPECIES
    return Math.max(0, ...sides.map((side) => lostBy(side) - lostBy(otherSide(side))))
  }
}
