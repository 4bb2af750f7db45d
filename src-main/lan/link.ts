import { endpointText, type Endpoint } from '@shared/network/address'
import type { Arrival, Origin } from '@shared/network/contact'
import type { Evidence } from '@shared/network/diagnosis'
import { decodeLinkReport, encodeLinkReport } from '@shared/network/link-report'
import { Routes } from '@shared/network/routes'
import type { Hub } from '@shared/protocol/hub'
import { Envelopes } from './envelope'
import { Intake } from './intake'
import { HASTE_MS, Round } from './round'
import { Sockets, type Channel } from './sockets'
import type { Trace } from './trace'

const REPORT_MS = 2000
const CALL_MS = 900
const REJOIN_MS = 30_000
const ASLEEP_MS = 5000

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
  private readonly intake: Intake
  private readonly reports = new Round(REPORT_MS)
  private readonly calls = new Round(CALL_MS)
  private greetingOwed = false
  private polledAt: number
  private multicastAt: number

  constructor(
    channel: Channel,
    key: Buffer | null,
    private readonly around: Surroundings,
  ) {
    this.polledAt = this.multicastAt = around.clock()
    this.envelopes = new Envelopes(channel.group, key)
    this.intake = new Intake(around.hub, this.routes, this.envelopes, around.trace)
    this.sockets = new Sockets(channel, {
      datagram: (datagram, from) => this.receive(datagram, from),
      changed: () => {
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
    const needy = this.routes.unicast(now)
    for (const packet of packets) {
      this.around.trace?.sent(now, packet, 'multicast')
      this.sockets.multicast(this.envelopes.wrap(packet, 'multicast'))
      this.unicast(now, packet, needy)
    }
  }

  /** Does what is due, and returns when to come again. */
  poll(now: number): number {
    const lateMs = now - this.polledAt - CALL_MS
    this.polledAt = now
    if (lateMs > ASLEEP_MS) void this.sockets.look(true)
    if (now - this.multicastAt > REJOIN_MS) {
      this.multicastAt = now
      void this.sockets.rejoin()
    }
    // After a stall of our own, everybody seems silent until the waiting datagrams have been read.
    if (lateMs > CALL_MS) return now + HASTE_MS

    const announcing = this.reports.take(now)
    const called = this.calls.take(now) ? this.routes.calls(now) : []
    if (announcing || called.length > 0) {
      const report = this.around.hub.transport(encodeLinkReport(this.routes.writeReport(now)))
      if (announcing) this.announce(now, report)
      this.unicast(now, report, called)
    }
    return Math.min(this.reports.dueAt, this.calls.dueAt)
  }

  evidence(
    now: number,
  ): Pick<Evidence, 'peers' | 'dropped' | 'otherVersion' | 'otherPassphrase' | 'unanswered'> {
    const { dropped, otherVersion, otherPassphrase } = this.intake
    const roster = new Map(this.around.hub.view(now).roster.map((entry) => [entry.id, entry]))
    const peers = this.routes.present(now).flatMap(({ id, from, route, loss, hearsUs, report }) => {
      const entry = roster.get(id)
      if (entry ? entry.bot : !report) return []
      return [{ id, label: entry?.label ?? id, address: endpointText(from), via: route, loss, hearsUs }]
    })
    const [versions, passphrases] = [otherVersion.recent(now), otherPassphrase.recent(now)]
    return {
      peers,
      dropped: { ...dropped },
      otherVersion: versions,
      otherPassphrase: passphrases,
      unanswered: this.routes
        .unanswered(now)
        .filter(({ address }) => ![...versions, ...passphrases].includes(address))
        .map(endpointText),
    }
  }

  private announce(now: number, report: Uint8Array): void {
    this.send(now, [report])
    this.around.trace?.sent(now, report, 'broadcast')
    this.sockets.broadcast(this.envelopes.wrap(report, 'broadcast'))
    if (this.greetingOwed) this.around.hub.greet(now)
    this.greetingOwed = false
  }

  private unicast(now: number, packet: Uint8Array, targets: readonly Origin[]): void {
    if (targets.length === 0) return
    this.around.trace?.sent(now, packet, `unicast ${targets.map(endpointText).join(' ')}`)
    const datagram = this.envelopes.wrap(packet, 'unicast')
    for (const to of targets) this.sockets.unicast(datagram, to)
  }

  /** Somebody may be within reach who has not heard our state. */
  private reachOut(): void {
    this.greetingOwed = true
    this.reports.hasten()
    this.calls.hasten()
    this.around.wake()
  }

  private receive(datagram: Buffer, from: Origin): void {
    const now = this.around.clock()
    const taken = this.intake.take(now, datagram, from)
    if (!taken) return
    const { arrival, verdict } = taken
    if (verdict.kind === 'duplicate')
      return this.routes.get(verdict.id)?.hearAgain(now, arrival, verdict.sequence)
    if (verdict.kind === 'own') return
    if (arrival.route === 'multicast') this.multicastAt = now
    if (verdict.kind === 'transport') this.read(now, arrival, verdict)
    else if (verdict.kind === 'accepted') {
      if (verdict.operation === 'goodbye') this.routes.forget(verdict.id)
      else this.hear(now, arrival, 'game', verdict)
    }
    this.around.wake()
  }

  private hear(
    now: number,
    arrival: Arrival,
    series: 'game' | 'reports',
    packet: { id: string; sequence: number },
  ) {
    const contact = this.routes.meet(now, packet.id, arrival)
    const known = contact?.inTouch(now)
    contact?.hear(now, arrival, series, packet.sequence)
    if (contact && !known && contact.needsUnicast) this.reachOut()
    return contact
  }

  private read(
    now: number,
    arrival: Arrival,
    packet: { id: string; sequence: number; body: Uint8Array },
  ): void {
    const report = decodeLinkReport(packet.body)
    const contact = report && this.hear(now, arrival, 'reports', packet)
    if (!contact) return
    const { id } = this.around.hub
    contact.read(now, report, id)
    const others = report.introductions.filter((peer) => peer.id !== id)
    if (this.routes.introduce(now, arrival.from, others)) this.calls.hasten()
  }
}
