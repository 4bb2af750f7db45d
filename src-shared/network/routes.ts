import { endpointText, isHostAddress, isLoopback, isPrivate, sameSubnet, type Endpoint } from './address'
import { Contact, type Arrival, type Origin } from './contact'
import { filterOf, MOST_INTRODUCTIONS, ROUNDS, type Introduction, type LinkReport } from './link-report'

const MOST_CONTACTS = 512
export const MOST_UNICAST = 64
export const MOST_TYPED = 16
export const INTRODUCTION_TRIES = 5
const MOST_INTRODUCED = 256
const MOST_REDIALS = 2

const QUIET_MS = 2500
const GONE_MS = 15_000
/** Multicast will not bring back a peer that needed unicast, so it is called for much longer. */
const REDIAL_MS = 600_000
const INTRODUCED_MS = 300_000
/** Somebody answers at a typed address, but it may be another copy on the same machine. */
const ANSWERED_CALL_MS = 3000

/** Decides who must be reached by unicast. To call a port is to send it a link report. */
export class Routes {
  private readonly contacts = new Map<string, Contact>()
  private readonly typed = new Map<string, { to: Endpoint; calledAt: number }>()
  private readonly introduced = new Map<string, { peer: Introduction; at: number; tries: number }>()
  private reportsWritten = 0

  get(id: string): Contact | undefined {
    return this.contacts.get(id)
  }

  /** Null when there is no room for another. */
  meet(now: number, id: string, { from }: Arrival): Contact | null {
    if (!this.contacts.has(id)) {
      if (this.contacts.size >= MOST_CONTACTS) {
        const quiet = [...this.contacts.values()].find((contact) => !contact.inTouch(now))
        if (!quiet) return null
        this.forget(quiet.id)
      }
      this.contacts.set(id, new Contact(id, from))
    }
    return this.contacts.get(id)!
  }

  forget(id: string): void {
    this.contacts.delete(id)
  }

  /** Those heard lately, oldest acquaintance first. */
  present(now: number): Contact[] {
    return [...this.contacts.values()].filter((contact) => now - contact.heardAt < GONE_MS)
  }

  /** The ports that get a copy of every packet. A player's bots share one. */
  unicast(now: number): Origin[] {
    const needy = this.present(now).filter((contact) => contact.needsUnicast)
    return [...new Map(needy.map(({ from }) => [endpointText(from), from])).values()].slice(0, MOST_UNICAST)
  }

  type(to: Endpoint): void {
    this.typed.set(endpointText(to), { to, calledAt: -Infinity })
    if (this.typed.size > MOST_TYPED) this.typed.delete(this.typed.keys().next().value!)
  }

  /** Typed addresses at which nobody is heard. */
  unanswered(now: number): Endpoint[] {
    const heard = new Set(this.inTouch(now).map(({ from }) => from.address))
    return [...this.typed.values()].map(({ to }) => to).filter(({ address }) => !heard.has(address))
  }

  /** Returns whether there is somebody new to call. */
  introduce(now: number, by: Endpoint, peers: readonly Introduction[]): boolean {
    const before = this.introduced.size
    for (const peer of peers) {
      const key = endpointText(peer)
      if (this.introduced.size >= MOST_INTRODUCED || this.introduced.has(key)) continue
      if (this.get(peer.id)?.inTouch(now) || !isPlausible(peer, by)) continue
      this.introduced.set(key, { peer, at: now, tries: 0 })
    }
    return this.introduced.size > before
  }

  /** From a new adapter, addresses that were tried in vain deserve another try. */
  retryIntroductions(): void {
    this.introduced.clear()
  }

  /** The ports to call in this round, which comes about once a second. */
  calls(now: number): Origin[] {
    return [...this.typedCalls(now), ...this.introducedCalls(now), ...this.redials(now)]
  }

  writeReport(now: number): LinkReport {
    const round = this.reportsWritten++ % ROUNDS
    const heard = this.inTouch(now)
    const filter = (contacts: Contact[]) =>
      filterOf(
        contacts.map(({ id }) => id),
        round,
      )
    return {
      round,
      heard: filter(heard),
      heardByMulticast: filter(heard.filter(({ route }) => route === 'multicast')),
      introductions: this.introductions(heard),
    }
  }

  private inTouch(now: number): Contact[] {
    return this.present(now).filter((contact) => contact.inTouch(now))
  }

  /** Those whom another peer does not hear, where one of the two lacks multicast. Usually nobody. */
  private introductions(heard: Contact[]): Introduction[] {
    const players = heard.filter(({ report }) => report)
    const needy = players.filter(({ needsUnicast }) => needsUnicast)
    const missed = players.filter((one) =>
      (one.needsUnicast ? players : needy).some((other) => other !== one && !other.hears(one.id)),
    )
    const start = (this.reportsWritten * MOST_INTRODUCTIONS) % Math.max(1, missed.length)
    return [...missed.slice(start), ...missed.slice(0, start)]
      .slice(0, MOST_INTRODUCTIONS)
      .map(({ id, from: { address, port } }) => ({ id, address, port }))
  }

  private typedCalls(now: number): Endpoint[] {
    const unanswered = this.unanswered(now)
    const due = [...this.typed.values()].filter(
      ({ to, calledAt }) => unanswered.includes(to) || now - calledAt >= ANSWERED_CALL_MS,
    )
    for (const call of due) call.calledAt = now
    return due.map(({ to }) => to)
  }

  private introducedCalls(now: number): Endpoint[] {
    const due: Endpoint[] = []
    for (const [key, call] of this.introduced) {
      if (this.get(call.peer.id)?.inTouch(now) || now - call.at > INTRODUCED_MS) this.introduced.delete(key)
      else if (call.tries++ < INTRODUCTION_TRIES) due.push(call.peer)
    }
    return due
  }

  /** Those who have fallen quiet or do not hear us, a few at a time. */
  private redials(now: number): Origin[] {
    for (const { id, heardAt, needsUnicast, report } of this.contacts.values()) {
      if (now - heardAt > (needsUnicast && report ? REDIAL_MS : GONE_MS)) this.forget(id)
    }
    const due = [...this.contacts.values()]
      .filter(({ heardAt, report, hearsUs }) => report && (hearsUs === false || now - heardAt > QUIET_MS))
      .sort((one, other) => one.calledAt - other.calledAt)
      .slice(0, MOST_REDIALS)
    for (const contact of due) contact.calledAt = now
    return due.map(({ from }) => from)
  }
}

/** A peer may send us to its neighbours, but not to the internet, to a system service or to our own loopback. */
function isPlausible({ address, port }: Endpoint, by: Endpoint): boolean {
  if (port < 1024 || !isHostAddress(address)) return false
  if (isLoopback(address) || isLoopback(by.address)) return isLoopback(address) && isLoopback(by.address)
  return isPrivate(address) || sameSubnet(address, by.address, '255.255.0.0')
}
