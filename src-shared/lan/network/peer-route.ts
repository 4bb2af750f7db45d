import { endpointText, familyOf, type Family } from './address'
import { IpPath, type Arrival, type PeerEndpoint } from './ip-path'
import { mayHold, type LinkReport } from './link-report'
import type { Route } from './status'

export type Series = 'game' | 'reports'

const IN_TOUCH_MS = 5000
/** A peer that is heard in other ways for this long after its last multicast has lost multicast. */
const MULTICAST_LAG_MS = 2000
/** The same for unicast, and for a version of IP. */
const LAG_MS = 4000
/** A report that arrives this soon after meeting may have been written before its sender heard us. */
const MEETING_MS = 1500
/** A peer that has both versions of IP may be heard by IPv6 a moment sooner. */
const IPV4_GRACE_MS = 500
/** Several of the rare reports that go by IPv6 while nobody needs it. */
const IPV6_HEARD_MS = 30_000
const ASKED_MS = 6000
/** Half as long again as the gap between reports. */
const REPORTED_MS = 3000
const ECHO_MS = 3000
const ECHO_REACH = 8
const SEQUENCE_REACH = 32
const LOSS_SAMPLE = 200

/** How one other identity is heard, whether it hears us, and so how to send to it. */
export class PeerRoute {
  heardAt = -Infinity
  /** Bots and peers of other versions send none. */
  report: LinkReport | null = null
  hearsUs: boolean | null = null
  calledAt = 0
  ownPortCalls = 0
  private readonly paths = new Map<Family, IpPath>()
  private otherRoute: Route = 'unicast'
  private metAt = 0
  private askedForUnicastAt = -Infinity
  private askedForBroadcastAt = -Infinity
  private readonly latest: Partial<Record<Series, { sequence: number; at: number }>> = {}
  private expected = 0
  private received = 0
  private unread = 0
  private passedOver = 0

  constructor(readonly id: string) {}

  /** Where to send: over the version of IP that its own unicast uses, and otherwise IPv4 while that is heard. */
  get from(): PeerEndpoint {
    const [ipv4, ipv6] = [this.paths.get(4), this.paths.get(6)]
    if (!ipv4 || !ipv6) return (ipv4 ?? ipv6)!.endpoint
    const callsByIpv6 = ipv6.unicastAt > Math.max(ipv4.unicastAt, this.heardAt - LAG_MS)
    return (callsByIpv6 || this.heardAt - ipv4.heardAt > LAG_MS ? ipv6 : ipv4).endpoint
  }

  /** One for each version of IP by which it has been heard. */
  get endpoints(): PeerEndpoint[] {
    return [...this.paths.values()].map(({ endpoint }) => endpoint)
  }

  get route(): Route {
    return this.lagOf('multicastAt') <= MULTICAST_LAG_MS ? 'multicast' : this.otherRoute
  }

  get loss(): number {
    return this.expected === 0 ? 0 : Math.max(0, 1 - this.received / this.expected)
  }

  inTouch(now: number): boolean {
    return now - this.heardAt < IN_TOUCH_MS
  }

  /** Whether multicast was failing in either direction when it was last heard. */
  get needsUnicast(): boolean {
    return this.route !== 'multicast' || this.heardAt - this.askedForUnicastAt < ASKED_MS
  }

  /** Whether it has said that nothing of ours reaches it but broadcasts. */
  get needsBroadcast(): boolean {
    return this.heardAt - this.askedForBroadcastAt < ASKED_MS
  }

  /** It hears us, so it sends by unicast too, and yet none of that arrives. */
  get heardOnlyByBroadcast(): boolean {
    const lag = Math.min(this.lagOf('multicastAt'), this.lagOf('unicastAt'))
    return this.hearsUs === true && this.heardAt - this.metAt >= MEETING_MS && lag > LAG_MS
  }

  /** Whether its multicast arrives by IPv6, and not by IPv4. */
  multicastsOnlyByIpv6(now: number): boolean {
    const lag = (family: Family) => this.heardAt - (this.paths.get(family)?.multicastAt ?? -Infinity)
    return now - this.metAt >= IPV4_GRACE_MS && lag(6) < IPV6_HEARD_MS && lag(4) > LAG_MS
  }

  /** Whether it reported so lately, and so little amiss, that one report of a crowd's can be done without. */
  hasNothingToReport(now: number): boolean {
    return (
      this.hearsUs === true &&
      !this.needsUnicast &&
      now - (this.latest.reports?.at ?? -Infinity) < REPORTED_MS
    )
  }

  /** Whether an unverified packet looks like this peer's next. */
  expects(from: PeerEndpoint, sequence: number): boolean {
    const near = (series: Series) =>
      Math.abs(sequence - (this.latest[series]?.sequence ?? 0)) <= SEQUENCE_REACH
    return this.pathFrom(from) !== undefined && (near('game') || near('reports'))
  }

  /** Takes note of a verified packet that had not been heard before. */
  hear(now: number, arrival: Arrival, series: Series, sequence: number): void {
    const last = this.latest[series]?.sequence ?? sequence - 1
    if (series === 'game') this.count(sequence - last)
    // A late packet may be a recording, sent from anywhere.
    if (sequence <= last) return this.hearAgain(now, arrival, sequence)
    if (!this.inTouch(now)) [this.metAt, this.hearsUs, this.ownPortCalls] = [now, null, 0]
    this.latest[series] = { sequence, at: now }
    this.heardAt = now
    const family = familyOf(arrival.from.address)
    if (!this.paths.has(family)) this.paths.set(family, new IpPath(arrival.from))
    this.paths.get(family)!.hear(now, arrival)
    if (arrival.route !== 'multicast') this.otherRoute = arrival.route
  }

  /** A packet that was not worth verifying was not lost either. */
  passOver(now: number, arrival: Arrival, sequence: number): void {
    if (sequence > this.passedOver && this.expects(arrival.from, sequence)) this.unread++
    this.passedOver = sequence
    this.hearAgain(now, arrival, sequence)
  }

  /**
   * A repeat shows that its route works, though a copy came first by another. It must come from the peer's own
   * port on the heels of the original, or a recording could show the same.
   */
  hearAgain(now: number, { from, route }: Arrival, sequence: number): void {
    const echoes = Object.values(this.latest).some(
      (last) => Math.abs(last.sequence - sequence) <= ECHO_REACH && now - last.at < ECHO_MS,
    )
    if (echoes) this.pathFrom(from)?.noteRoute(now, route)
  }

  read(now: number, report: LinkReport, ownId: string): void {
    this.report = report
    const heard = this.hears(ownId)
    if (heard || now - this.metAt >= MEETING_MS) this.hearsUs = heard
    // One that hears nothing of us is only called: it may be overloaded, and copies of everything would add to that.
    if (!heard) return
    const { round, heardByMulticast, heardOnlyByBroadcast } = report
    if (mayHold(heardByMulticast, round, ownId)) return
    this.askedForUnicastAt = now
    if (heardOnlyByBroadcast && mayHold(heardOnlyByBroadcast, round, ownId)) this.askedForBroadcastAt = now
  }

  hears(id: string): boolean {
    return this.report !== null && mayHold(this.report.heard, this.report.round, id)
  }

  private pathFrom(from: PeerEndpoint): IpPath | undefined {
    const path = this.paths.get(familyOf(from.address))
    return path?.knows(endpointText(from)) ? path : undefined
  }

  /** For how long it has been heard since it was last heard in this way. */
  private lagOf(time: 'multicastAt' | 'unicastAt'): number {
    const at = (family: Family) => this.paths.get(family)?.[time] ?? -Infinity
    return this.heardAt - Math.max(at(4), at(6))
  }

  private count(advance: number): void {
    this.expected += Math.max(0, Math.min(advance, LOSS_SAMPLE))
    this.received += 1 + Math.min(this.unread, Math.max(0, advance - 1))
    this.unread = 0
    if (this.expected < LOSS_SAMPLE) return
    this.expected /= 2
    this.received /= 2
  }
}
