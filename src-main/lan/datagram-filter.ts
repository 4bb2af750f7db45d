import { endpointText, familyOf } from '@shared/lan/network/address'
import type { Arrival, PeerEndpoint } from '@shared/lan/network/ip-path'
import { RateLimit } from '@shared/lan/network/rate-limit'
import type { Routes } from '@shared/lan/network/routes'
import type { Hub, Fate } from '@shared/lan/peers/hub'
import { isTransport, peek } from '@shared/lan/wire/packet'
import QuickLRU from 'quick-lru'
import type { Envelopes } from './envelope'
import type { Trace } from './trace'

const NOTED_MS = 5000

/** Addresses at which something was seen lately. */
class RecentAddresses {
  private readonly times = new QuickLRU<string, number>({ maxSize: 64 })

  note(now: number, address: string): void {
    this.times.set(address, now)
  }

  recent(now: number): string[] {
    const all = [...this.times].filter(([, at]) => now - at < NOTED_MS).map(([address]) => address)
    // A machine that has both versions of IP would be named twice.
    const ipv4 = all.filter((address) => familyOf(address) === 4)
    return ipv4.length > 0 ? ipv4 : all
  }
}

/** Takes each datagram through the cheap checks first, and hands the hub those that pass. */
export class DatagramFilter {
  readonly dropped: Record<string, number> = {}
  readonly otherVersion = new RecentAddresses()
  readonly otherPassphrase = new RecentAddresses()
  private readonly limit = new RateLimit()

  constructor(
    private readonly hub: Hub,
    private readonly routes: Routes,
    private readonly envelopes: Envelopes,
    private readonly trace: Trace | null,
  ) {}

  /** Null if the datagram was dropped, or is not worth its signature. */
  take(
    now: number,
    datagram: Buffer,
    from: PeerEndpoint,
    atSharedPort: boolean,
  ): { arrival: Arrival; fate: Fate } | null {
    const drop = (reason: string) => {
      // Every goodbye comes three times, which is no sign of trouble.
      if (reason !== 'departed') this.dropped[reason] = (this.dropped[reason] ?? 0) + 1
      if (reason === 'other-passphrase') this.otherPassphrase.note(now, from.address)
      this.trace?.dropped(now, from, datagram, reason)
      return null
    }

    const unwrapped = this.envelopes.unwrap(datagram)
    if (typeof unwrapped === 'string') return drop(unwrapped)
    const { packet, route, readable } = unwrapped
    const claim = peek(packet)
    if (typeof claim === 'string') return drop(claim)
    if (!readable) return drop('other-passphrase')

    if (
      isTransport(packet) &&
      this.hub.canWait(claim.id) &&
      this.routes.get(claim.id)?.hasNothingToReport(now)
    )
      return null
    const source = endpointText(from)
    const budget = this.limit.admit(
      now,
      source,
      this.routes.get(claim.id)?.expects(from, claim.sequence) ?? false,
    )
    if (!budget) return drop('too-fast')
    const fate = this.hub.receive(now, packet)
    if (fate.kind !== 'duplicate' && fate.kind !== 'own' && fate.kind !== 'unread') {
      const forged = fate.kind === 'dropped' && fate.reason === 'bad-signature'
      this.limit.charge(now, source, budget, !forged)
    }
    if (fate.kind === 'dropped') return drop(fate.reason)
    if (fate.kind === 'other-version') this.otherVersion.note(now, from.address)
    const arrival = { from, route, atSharedPort }
    this.trace?.heard(now, arrival, packet, fate.kind === 'duplicate' || fate.kind === 'own')
    return { arrival, fate }
  }
}
