import { endpointText, type Endpoint } from './address'
import { mayHold, type LinkReport } from './link-report'
import type { Route } from './status'

/** A peer's port, and the address of the adapter that it was heard on, where that is known. */
export interface Origin extends Endpoint {
  adapter?: string
}

export interface Arrival {
  from: Origin
  route: Route
}

type Series = 'game' | 'reports'

const IN_TOUCH_MS = 5000
/** A peer that is heard in other ways for this long after its last multicast has lost multicast. */
const MULTICAST_LAG_MS = 2000
/** A report that arrives this soon after meeting may have been written before its sender heard us. */
const MEETING_MS = 1500
const ASKED_MS = 6000
const ECHO_MS = 3000
const ECHO_REACH = 8
const SEQUENCE_REACH = 32
const MOST_PORTS = 4
const LOSS_SAMPLE = 200

/** How one other identity is heard, and whether it hears us. */
export class Contact {
  from: Origin
  heardAt = -Infinity
  /** Bots and peers of other versions send none. */
  report: LinkReport | null = null
  hearsUs: boolean | null = null
  calledAt = 0
  private sources: string[] = []
  private otherRoute: Route = 'unicast'
  private metAt = 0
  private multicastAt = -Infinity
  private askedAt = -Infinity
  private readonly latest: Partial<Record<Series, { sequence: number; at: number }>> = {}
  private expected = 0
  private received = 0

  constructor(
    readonly id: string,
    from: Origin,
  ) {
    this.from = from
  }

  get route(): Route {
    return this.heardAt - this.multicastAt <= MULTICAST_LAG_MS ? 'multicast' : this.otherRoute
  }

  get loss(): number {
    return this.expected === 0 ? 0 : Math.max(0, 1 - this.received / this.expected)
  }

  inTouch(now: number): boolean {
    return now - this.heardAt < IN_TOUCH_MS
  }

  /** Whether multicast was failing in either direction when it was last heard. */
  get needsUnicast(): boolean {
    return this.route !== 'multicast' || this.heardAt - this.askedAt < ASKED_MS
  }

  /** Whether an unverified packet looks like this peer's next. */
  expects(source: string, sequence: number): boolean {
    const near = (series: Series) =>
      Math.abs(sequence - (this.latest[series]?.sequence ?? 0)) <= SEQUENCE_REACH
    return this.sources.includes(source) && (near('game') || near('reports'))
  }

  /** Takes note of a verified packet that had not been heard before. */
  hear(now: number, arrival: Arrival, series: Series, sequence: number): void {
    const last = this.latest[series]?.sequence ?? sequence - 1
    if (series === 'game') this.count(sequence - last)
    // A late packet may be a recording, sent from anywhere.
    if (sequence <= last) return this.hearAgain(now, arrival, sequence)
    if (!this.inTouch(now)) [this.metAt, this.hearsUs] = [now, null]
    this.latest[series] = { sequence, at: now }
    this.heardAt = now
    this.from = arrival.from
    const source = endpointText(arrival.from)
    if (!this.sources.includes(source)) this.sources = [source, ...this.sources].slice(0, MOST_PORTS)
    if (arrival.route === 'multicast') this.multicastAt = now
    else this.otherRoute = arrival.route
  }

  /**
   * A repeat shows that multicast works, though its copy by unicast came first. It must come from the peer's own
   * port on the heels of the original, or a recording could show the same.
   */
  hearAgain(now: number, { from, route }: Arrival, sequence: number): void {
    if (route !== 'multicast' || !this.sources.includes(endpointText(from))) return
    const echoes = Object.values(this.latest).some(
      (last) => Math.abs(last.sequence - sequence) <= ECHO_REACH && now - last.at < ECHO_MS,
    )
    if (echoes) this.multicastAt = now
  }

  read(now: number, report: LinkReport, ownId: string): void {
    this.report = report
    const heard = this.hears(ownId)
    if (heard || now - this.metAt >= MEETING_MS) this.hearsUs = heard
    // One that hears nothing of us is only called: it may be overloaded, and copies of everything would add to that.
    if (heard && !mayHold(report.heardByMulticast, report.round, ownId)) this.askedAt = now
  }

  hears(id: string): boolean {
    return this.report !== null && mayHold(this.report.heard, this.report.round, id)
  }

  private count(advance: number): void {
    this.expected += Math.max(0, Math.min(advance, LOSS_SAMPLE))
    this.received += 1
    if (this.expected < LOSS_SAMPLE) return
    this.expected /= 2
    this.received /= 2
  }
}
