import { endpointText, withoutZone, type Endpoint } from '@shared/lan/network/address'
import type { Evidence, SocketState } from '@shared/lan/network/diagnosis'
import type { Arrival, PeerEndpoint } from '@shared/lan/network/ip-path'
import { decodeLinkReport, encodeLinkReport } from '@shared/lan/network/link-report'
import type { PeerRoute, Series } from '@shared/lan/network/peer-route'
import { Routes } from '@shared/lan/network/routes'
import type { Hub } from '@shared/lan/peers/hub'
import { peek } from '@shared/lan/wire/packet'
import type { AdapterSocket } from './adapter-socket'
import { Backlog } from './backlog'
import { Envelopes } from './envelope'
import { DatagramFilter } from './datagram-filter'
import { HASTE_MS, RecurringDeadline } from './recurring-deadline'
import { Sockets, type Channel } from './sockets'
import type { Trace } from './trace'

const REPORT_MS = 2000
/** Where IPv4 serves everybody, only a report this often goes by IPv6, in case somebody has nothing else. */
const IPV6_REPORT_MS = 7500
const CALL_MS = 900
const REJOIN_MS = 30_000
const ASLEEP_MS = 5000

export type LinkEvidence = Omit<
  Evidence,
  keyof SocketState | 'version' | 'protocol' | 'platform' | 'group' | 'ttl' | 'private'
>

interface Surroundings {
  hub: Hub
  clock: () => number
  trace: Trace | null
  /** Asks for the hub and the link to be polled soon. */
  wake(): void
}

/** The hub's way to the network, for one spell online: multicast, and the fallbacks where that fails. */
export class Link {
  readonly sockets: Sockets
  private readonly routes = new Routes()
  private readonly envelopes: Envelopes
  private readonly filter: DatagramFilter
  private readonly backlog = new Backlog()
  private readonly reports = new RecurringDeadline(REPORT_MS)
  private readonly calls = new RecurringDeadline(CALL_MS)
  private greetingOwed = false
  private ipv6ReportAt = -Infinity
  private usingIpv6 = false
  private polledAt: number
  private multicastAt: number

  constructor(
    channel: Channel,
    key: Buffer | null,
    private readonly around: Surroundings,
  ) {
    this.polledAt = this.multicastAt = around.clock()
    this.envelopes = new Envelopes(channel.group, key)
    this.filter = new DatagramFilter(around.hub, this.routes, this.envelopes, around.trace)
    this.sockets = new Sockets(channel, {
      datagram: (datagram, from, atSharedPort) =>
        this.backlog.add(() => this.receive(datagram, from, atSharedPort), this.canWait(datagram)),
      changed: () => {
        around.hub.setUnplugged(this.sockets.state().loopbackOnly)
        this.routes.retryIntroductions()
        this.reachOut()
      },
    })
  }

  async open(): Promise<void> {
    await this.sockets.open()
    // The hub says its first hello unprompted.
    this.greetingOwed = false
  }

  call(to: Endpoint): void {
    this.routes.type(to)
    this.calls.hasten()
    this.around.wake()
  }

  /** Sends to everybody. */
  send(now: number, packets: readonly Uint8Array[]): void {
    if (packets.length === 0) return
    const { ipv6, unicast, broadcast } = this.routes.fallbacks(now)
    const multicasters = [...this.sockets.multicasters(4), ...this.sockets.multicasters(6, ipv6)]
    for (const packet of packets) {
      this.multicast(now, packet, multicasters)
      this.unicast(now, packet, unicast)
      if (broadcast) this.broadcast(now, packet)
    }
  }

  /** Does what is due, and returns when to come again. */
  poll(now: number): number {
    const lateMs = now - this.polledAt - CALL_MS
    this.polledAt = now
    if (lateMs > ASLEEP_MS) void this.sockets.refresh(true)
    if (now - this.multicastAt > REJOIN_MS) {
      this.multicastAt = now
      void this.sockets.rejoin()
    }
    // After a stall of our own, everybody seems silent until the waiting datagrams have been read.
    if (lateMs > CALL_MS) return now + HASTE_MS

    const calling = this.calls.take(now)
    if (calling) this.noticeIpv6(now)
    const announcing = this.reports.take(now)
    const called = calling ? this.routes.calls(now) : []
    if (announcing || called.length > 0) {
      const body = encodeLinkReport(this.routes.writeReport(now, this.sockets.ownPort))
      const report = announcing ? this.announce(now, body) : this.around.hub.transport(body)
      this.unicast(now, report, called)
    }
    return Math.min(this.reports.dueAt, this.calls.dueAt)
  }

  evidence(now: number): LinkEvidence {
    const { dropped, otherVersion, otherPassphrase } = this.filter
    const roster = new Map(this.around.hub.view(now).roster.map((entry) => [entry.id, entry]))
    const players = this.routes
      .present(now)
      .filter(({ id, report }) => (roster.has(id) ? !roster.get(id)!.bot : report))
    const namesOf = (fits: (peer: PeerRoute) => boolean) =>
      players.filter(fits).map(({ id, from }) => roster.get(id)?.label ?? withoutZone(from.address))
    const [versions, passphrases] = [otherVersion.recent(now), otherPassphrase.recent(now)]
    const explained = [...versions, ...passphrases].map(withoutZone)
    return {
      peers: players.map(({ id, from, route, loss, hearsUs }) => ({
        id,
        label: roster.get(id)?.label ?? id,
        address: endpointText(from),
        via: route,
        loss,
        hearsUs,
      })),
      hearsOtherMachines: players.some(({ from }) => !this.sockets.isOwnAddress(from.address)),
      dropped: { ...dropped },
      otherVersion: versions,
      otherPassphrase: passphrases,
      unanswered: this.routes
        .unanswered(now)
        .filter(({ address }) => !explained.includes(address))
        .map(endpointText),
      heardOnlyByBroadcast: namesOf((peer) => peer.heardOnlyByBroadcast),
      hearOnlyBroadcasts: namesOf((peer) => peer.needsBroadcast),
    }
  }

  private noticeIpv6(now: number): void {
    const { ipv6 } = this.routes.fallbacks(now)
    if (ipv6 && !this.usingIpv6) this.reachOut()
    this.usingIpv6 = ipv6
  }

  /**
   * Sends a link report to everybody, and returns its packet. IPv6 gets a packet of its own, signed first: a repeat
   * would prove nothing of its source, and this way the one by IPv4 is the newest, whichever arrives first.
   */
  private announce(now: number, body: Uint8Array): Uint8Array {
    const { hub } = this.around
    const { ipv6, unicast } = this.routes.fallbacks(now)
    const alone = this.routes.present(now).length === 0
    const alongsideIpv4 = ipv6 || alone || now - this.ipv6ReportAt >= IPV6_REPORT_MS
    if (alongsideIpv4) this.ipv6ReportAt = now
    const ipv6Sockets = this.sockets.multicasters(6, alongsideIpv4)
    if (ipv6Sockets.length > 0) this.multicast(now, hub.transport(body), ipv6Sockets)

    const report = hub.transport(body)
    this.multicast(now, report, this.sockets.multicasters(4))
    this.unicast(now, report, unicast)
    this.broadcast(now, report)
    if (this.greetingOwed) hub.greet(now)
    this.greetingOwed = false
    return report
  }

  private multicast(now: number, packet: Uint8Array, sockets: readonly AdapterSocket[]): void {
    this.around.trace?.sent(now, packet, 'multicast')
    const datagram = this.envelopes.wrap(packet, 'multicast')
    for (const socket of sockets) socket.multicast(datagram)
  }

  private broadcast(now: number, packet: Uint8Array): void {
    this.around.trace?.sent(now, packet, 'broadcast')
    this.sockets.broadcast(this.envelopes.wrap(packet, 'broadcast'))
  }

  private unicast(now: number, packet: Uint8Array, targets: readonly PeerEndpoint[]): void {
    if (targets.length === 0) return
    this.around.trace?.sent(now, packet, `unicast ${targets.map(endpointText).join(' ')}`)
    const datagram = this.envelopes.wrap(packet, 'unicast')
    for (const to of targets) this.sockets.unicast(datagram, to)
  }

  /** Somebody may be within reach who has not heard our state. */
  private reachOut(): void {
    this.greetingOwed = true
    this.ipv6ReportAt = -Infinity
    this.reports.hasten()
    this.calls.hasten()
    this.around.wake()
  }

  private canWait(datagram: Buffer): boolean {
    const unwrapped = this.envelopes.unwrap(datagram)
    const claim = typeof unwrapped === 'string' ? unwrapped : peek(unwrapped.packet)
    return typeof claim !== 'string' && this.around.hub.canWait(claim.id)
  }

  private receive(datagram: Buffer, from: PeerEndpoint, atSharedPort: boolean): void {
    // What waited in the backlog must not reach a hub that has since gone private.
    if (this.sockets.closed) return
    const now = this.around.clock()
    const taken = this.filter.take(now, datagram, from, atSharedPort)
    if (!taken) return
    const { arrival, fate } = taken
    if (fate.kind === 'duplicate') return this.routes.get(fate.id)?.hearAgain(now, arrival, fate.sequence)
    if (fate.kind === 'unread') return this.routes.get(fate.id)?.passOver(now, arrival, fate.sequence)
    if (fate.kind === 'own') return
    if (arrival.route === 'multicast') this.multicastAt = now
    if (fate.kind === 'transport') this.read(now, arrival, fate)
    else if (fate.kind === 'accepted') {
      if (fate.operation === 'goodbye') this.routes.forget(fate.id)
      else this.hear(now, arrival, 'game', fate)
    }
    this.around.wake()
  }

  private hear(now: number, arrival: Arrival, series: Series, packet: { id: string; sequence: number }) {
    const peer = this.routes.meet(now, packet.id)
    const known = peer?.inTouch(now)
    const onlyBroadcast = peer?.heardOnlyByBroadcast
    peer?.hear(now, arrival, series, packet.sequence)
    if (peer && !known && peer.needsUnicast) this.reachOut()
    if (peer?.heardOnlyByBroadcast && !onlyBroadcast) this.reports.hasten()
    return peer
  }

  private read(
    now: number,
    arrival: Arrival,
    packet: { id: string; sequence: number; body: Uint8Array },
  ): void {
    const report = decodeLinkReport(packet.body)
    const peer = report && this.hear(now, arrival, 'reports', packet)
    if (!peer) return
    const { id } = this.around.hub
    const broadcasting = peer.needsBroadcast
    peer.read(now, report, id)
    if (peer.needsBroadcast && !broadcasting) this.reachOut()
    const others = report.introductions.filter((other) => other.id !== id)
    if (this.routes.introduce(now, arrival.from, others)) this.calls.hasten()
  }
}
