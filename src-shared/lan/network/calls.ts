import {
  endpointText,
  inZone,
  isHostAddress,
  isLoopback,
  isPrivate,
  needsZone,
  sameSite,
  withoutZone,
  zoneOf,
  type Endpoint,
} from './address'
import type { Introduction } from './link-report'

// Addresses to call at which no peer is known yet. To call a port is to send it a link report.

export const MOST_TYPED = 16
export const CALL_TRIES = 5
export const LOWEST_USER_PORT = 1024
const MOST_INTRODUCED = 256
const INTRODUCED_MS = 300_000
/** Somebody answers at a typed address, but it may be another copy on the same machine. */
const ANSWERED_CALL_MS = 3000

export class TypedAddresses {
  private calls: { to: Endpoint; calledAt: number }[] = []

  add(to: Endpoint): void {
    const others = this.calls.filter((call) => endpointText(call.to) !== endpointText(to))
    this.calls = [...others, { to, calledAt: -Infinity }].slice(-MOST_TYPED)
  }

  unanswered(heard: readonly Endpoint[]): Endpoint[] {
    const addresses = new Set(heard.map(({ address }) => withoutZone(address)))
    return this.calls.map(({ to }) => to).filter(({ address }) => !addresses.has(address))
  }

  due(now: number, heard: readonly Endpoint[]): Endpoint[] {
    const unanswered = this.unanswered(heard)
    return this.calls.flatMap((call): Endpoint | [] => {
      const answered = !unanswered.includes(call.to)
      if (answered && now - call.calledAt < ANSWERED_CALL_MS) return []
      call.calledAt = now
      return call.to
    })
  }
}

export class IntroducedAddresses {
  private readonly calls = new Map<string, { peer: Introduction; at: number; tries: number }>()

  /** Returns whether there is somebody new to call. */
  add(now: number, by: Endpoint, peers: readonly Introduction[]): boolean {
    const before = this.calls.size
    for (const named of peers.filter((peer) => isPlausible(peer, by))) {
      const peer = needsZone(named.address)
        ? { ...named, address: inZone(named.address, zoneOf(by.address)) }
        : named
      const key = endpointText(peer)
      if (this.calls.size < MOST_INTRODUCED && !this.calls.has(key))
        this.calls.set(key, { peer, at: now, tries: 0 })
    }
    return this.calls.size > before
  }

  clear(): void {
    this.calls.clear()
  }

  due(now: number, isHeard: (id: string) => boolean): Endpoint[] {
    const due: Endpoint[] = []
    for (const [key, call] of this.calls) {
      if (isHeard(call.peer.id) || now - call.at > INTRODUCED_MS) this.calls.delete(key)
      else if (call.tries++ < CALL_TRIES) due.push(call.peer)
    }
    return due
  }
}

/** A peer may send us to its neighbours, but not to the internet, to a system service or to our own loopback. */
function isPlausible({ address, port }: Endpoint, by: Endpoint): boolean {
  if (port < LOWEST_USER_PORT || !isHostAddress(address)) return false
  if (isLoopback(address) || isLoopback(by.address)) return isLoopback(address) && isLoopback(by.address)
  return isPrivate(address) || sameSite(address, by.address)
}
