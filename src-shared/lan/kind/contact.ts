import type { Seat } from '../terms'
import { TIMING } from '../wire/limits'

/** One who was heard this lately is plainly there, whoever says that they miss them. */
const PLAINLY_THERE_MS = 2000

/** How likely it is that the others were cut off, and not this peer. When a cut mends, the better footing wins. */
export const FOOTING = { unplugged: 0, alone: 1, witnessed: 2 }

/**
 * Who is in touch with whom in one match. Each state names the seats that its sender does not hear, so a seat that
 * is heard but hears nobody is known for that. Seats are given by their index, and times are the peer's.
 */
export class Contact {
  private readonly lines: { heardAt: number; deafSince: number; lostFor: number }[]

  constructor(
    private readonly seats: readonly Seat[],
    private readonly own: Seat | null,
    learnedAt: number,
    /** This peer's `FOOTING`, going by all but those with these ids. */
    readonly footingWithout: (ids: readonly string[]) => number,
  ) {
    this.lines = seats.map(() => ({ heardAt: learnedAt, deafSince: Infinity, lostFor: 0 }))
  }

  isSilent(now: number, seat: number): boolean {
    return seat !== this.own?.index && now >= this.lines[seat]!.heardAt + TIMING.outOfContact
  }

  /** Whether it has gone on saying that it misses somebody who is plainly there. */
  isDeaf(now: number, seat: number): boolean {
    const { heardAt, deafSince } = this.lines[seat]!
    return heardAt - deafSince >= TIMING.oneWay && !this.isSilent(now, seat)
  }

  /** Since when packets have not gone both ways between it and the table. Null while they do. */
  lostSince(now: number, seat: number): number | null {
    const { heardAt, deafSince } = this.lines[seat]!
    if (!this.isSilent(now, seat) && !this.isDeaf(now, seat)) return null
    return Math.min(heardAt, deafSince - TIMING.outOfContact)
  }

  /** How long its earlier drops have lasted, in all. */
  lostBefore(seat: number): number {
    return this.lines[seat]!.lostFor
  }

  /** The same with any that is going on. */
  lostInAll(now: number, seat: number): number {
    return this.lostBefore(seat) + now - (this.lostSince(now, seat) ?? now)
  }

  /** When the next seat falls silent, if nothing is heard. */
  changeAt(now: number): number {
    const times = this.lines.map(({ heardAt }) => heardAt + TIMING.outOfContact)
    return Math.min(...times.filter((at, seat) => at > now && seat !== this.own?.index))
  }

  /** A bit for each seat that this peer does not hear. */
  missed(now: number): number {
    return this.seats.reduce((mask, { index }) => mask | (Number(this.isSilent(now, index)) << index), 0)
  }

  /** Returns whether that seat has been lost or found. */
  hear(now: number, seat: number, missed: number): boolean {
    const since = this.lostSince(now, seat)
    const line = this.lines[seat]!
    const deaf = this.lines.some(
      ({ heardAt }, other) =>
        missed & (1 << other) && (other === this.own?.index || now < heardAt + PLAINLY_THERE_MS),
    )
    line.deafSince = deaf ? Math.min(line.deafSince, now) : Infinity
    line.heardAt = now
    const lost = this.lostSince(now, seat) !== null
    if (since !== null && !lost) line.lostFor += now - since
    return lost !== (since !== null)
  }

  hearGoodbye(now: number, seat: number): void {
    const line = this.lines[seat]!
    line.heardAt = Math.min(line.heardAt, now - TIMING.outOfContact)
  }

  /** Time that this peer slept is nobody's silence. */
  excuse(time: number): void {
    for (const line of this.lines) {
      line.heardAt += time
      line.deafSince += time
    }
  }
}
