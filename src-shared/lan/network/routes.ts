import { endpointText, type Endpoint } from './address'
import { CALL_TRIES, IntroducedAddresses, LOWEST_USER_PORT, TypedAddresses } from './calls'
import type { PeerEndpoint } from './ip-path'
import { filterOf, MOST_INTRODUCTIONS, ROUNDS, type Introduction, type LinkReport } from './link-report'
import { PeerRoute } from './peer-route'

const MOST_PEERS = 512
export const MOST_UNICAST = 64
const MOST_REDIALS = 2

const QUIET_MS = 2500
const GONE_MS = 15_000
/** Multicast will not bring back a peer that needed unicast, so it is called for much longer. */
const REDIAL_MS = 600_000

/** What every packet goes by, besides IPv4 multicast. */
export interface Fallbacks {
  ipv6: boolean
  unicast: PeerEndpoint[]
  broadcast: boolean
}

/** Decides how each peer must be reached, and whom to call. */
export class Routes {
  private readonly peers = new Map<string, PeerRoute>()
  private readonly typed = new TypedAddresses()
  private readonly introduced = new IntroducedAddresses()
  private reportsWritten = 0

  get(id: string): PeerRoute | undefined {
    return this.peers.get(id)
  }

  /** Null when there is no room for another. */
  meet(now: number, id: string): PeerRoute | null {
    if (!this.peers.has(id)) {
      if (this.peers.size >= MOST_PEERS) {
        const quiet = [...this.peers.values()].find((peer) => !peer.inTouch(now))
        if (!quiet) return null
        this.forget(quiet.id)
      }
      this.peers.set(id, new PeerRoute(id))
    }
    return this.peers.get(id)!
  }

  forget(id: string): void {
    this.peers.delete(id)
  }

  /** Those heard lately, oldest acquaintance first. */
  present(now: number): PeerRoute[] {
    return [...this.peers.values()].filter((peer) => now - peer.heardAt < GONE_MS)
  }

  fallbacks(now: number): Fallbacks {
    const present = this.present(now)
    // A player's bots share its port.
    const ports = new Map(
      present.filter((peer) => peer.needsUnicast).map(({ from }) => [endpointText(from), from]),
    )
    return {
      ipv6: present.some((peer) => peer.report && (peer.report.wantsIpv6 || peer.multicastsOnlyByIpv6(now))),
      unicast: [...ports.values()].slice(0, MOST_UNICAST),
      broadcast: present.some((peer) => peer.needsBroadcast),
    }
  }

  type(to: Endpoint): void {
    this.typed.add(to)
  }

  /** Typed addresses at which nobody is heard. */
  unanswered(now: number): Endpoint[] {
    return this.typed.unanswered(this.heardEndpoints(now))
  }

  /** Returns whether there is somebody new to call. */
  introduce(now: number, by: Endpoint, peers: readonly Introduction[]): boolean {
    const unheard = peers.filter(({ id }) => !this.get(id)?.inTouch(now))
    return this.introduced.add(now, by, unheard)
  }

  /** From a new adapter, addresses that were tried in vain deserve another try. */
  retryIntroductions(): void {
    this.introduced.clear()
  }

  /** The ports to call in this round, which comes about once a second. */
  calls(now: number): PeerEndpoint[] {
    return [
      ...this.typed.due(now, this.heardEndpoints(now)),
      ...this.introduced.due(now, (id) => this.get(id)?.inTouch(now) ?? false),
      ...this.ownPortCalls(now),
      ...this.redials(now),
    ]
  }

  writeReport(now: number, ownPort: number): LinkReport {
    const round = this.reportsWritten++ % ROUNDS
    const heard = this.inTouch(now)
    const players = heard.filter(({ report }) => report)
    const onlyBroadcast = players.filter((peer) => peer.heardOnlyByBroadcast)
    const filter = (peers: PeerRoute[]) =>
      filterOf(
        peers.map(({ id }) => id),
        round,
      )
    return {
      round,
      heard: filter(heard),
      heardByMulticast: filter(heard.filter(({ route }) => route === 'multicast')),
      heardOnlyByBroadcast: onlyBroadcast.length > 0 ? filter(onlyBroadcast) : null,
      wantsIpv6: players.some((peer) => peer.multicastsOnlyByIpv6(now)),
      ownPort: players.some(({ from }) => from.fromBothPorts) ? ownPort : 0,
      introductions: this.introductions(players),
    }
  }

  private inTouch(now: number): PeerRoute[] {
    return [...this.peers.values()].filter((peer) => peer.inTouch(now))
  }

  private heardEndpoints(now: number): Endpoint[] {
    return this.inTouch(now).flatMap(({ endpoints }) => endpoints)
  }

  /** Those whom another peer does not hear, where one of the two lacks multicast. Usually nobody. */
  private introductions(players: PeerRoute[]): Introduction[] {
    const needy = players.filter(({ needsUnicast }) => needsUnicast)
    const missed = players.filter((one) =>
      (one.needsUnicast ? players : needy).some((other) => other !== one && !other.hears(one.id)),
    )
    const start = (this.reportsWritten * MOST_INTRODUCTIONS) % Math.max(1, missed.length)
    return [...missed.slice(start), ...missed.slice(0, start)]
      .slice(0, MOST_INTRODUCTIONS)
      .map(({ id, from: { address, port } }) => ({ id, address, port }))
  }

  /**
   * A peer that answers from the shared port may lose that to another copy on its machine. Calling its own port
   * makes our firewall let in what it sends from there.
   */
  private ownPortCalls(now: number): PeerEndpoint[] {
    return this.inTouch(now).flatMap((peer) => {
      const port = peer.report?.ownPort ?? 0
      if (port < LOWEST_USER_PORT || !peer.needsUnicast) return []
      const { address, adapter, port: heardFrom } = peer.from
      return port !== heardFrom && peer.ownPortCalls++ < CALL_TRIES ? { address, adapter, port } : []
    })
  }

  /** Those who have fallen quiet or do not hear us, a few at a time. */
  private redials(now: number): PeerEndpoint[] {
    for (const { id, heardAt, needsUnicast, report } of this.peers.values()) {
      if (now - heardAt > (needsUnicast && report ? REDIAL_MS : GONE_MS)) this.forget(id)
    }
    const due = [...this.peers.values()]
      .filter(({ heardAt, report, hearsUs }) => report && (hearsUs === false || now - heardAt > QUIET_MS))
      .sort((one, other) => one.calledAt - other.calledAt)
      .slice(0, MOST_REDIALS)
    for (const peer of due) peer.calledAt = now
    return due.flatMap(({ endpoints }) => endpoints)
  }
}
