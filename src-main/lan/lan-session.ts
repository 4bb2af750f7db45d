import { MATCH_KINDS } from '@shared/games'
import type { MatchRecord, MatchSummary } from '@shared/lan/match-record'
import { LIMITS } from '@shared/lan/wire/limits'
import { DEFAULT_GROUP, DEFAULT_PORT, endpointText, type Endpoint } from '@shared/lan/network/address'
import { MOST_TYPED } from '@shared/lan/network/calls'
import type { Diagnostics, NetworkStatus } from '@shared/lan/network/status'
import { Hub, OWNER, type PlayerKey } from '@shared/lan/peers/hub'
import type { LanRequest } from '@shared/lan/lan-request'
import type { Activity, LanNews } from '@shared/lan/lan-view'
import { DONE, refuse, type Result } from '@shared/base/result'
import type { PlayerLink } from '@shared/lan/session/match-session'
import type { LanState } from '@shared/lan/session/match-state'
import type { Species } from '@shared/lan/terms'
import type { Reply } from '@shared/lan/peers/requests'
import { randomUUID } from 'node:crypto'
import { EventEmitter } from 'node:events'
import { hostname } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import pLimit from 'p-limit'
import { sleepAwareClock } from './clock'
import { diagnosticsOf, statusOf, type Connection } from './connection'
import { keyFrom } from './envelope'
import { ed25519 } from './keys'
import { Link } from './link'
import { CLOSED, Outbox } from './outbox'
import type { NetworkOptions } from './options'
import { resolveAddress, throughAdapters } from './resolve-address'
import type { Channel } from './sockets'
import { Trace } from './trace'

interface Profile {
  name: string
  species: Species
}

interface Setup extends Profile {
  network: NetworkOptions
  /** Where `--trace` goes, if not to standard error. */
  writeTrace?: (line: string) => void
}

/** A guest's end of the hub. After `leave` its state stands still, and its requests are refused. */
export interface GuestLink extends PlayerLink {
  setSpecies(species: Species): void
  /** One who is away keeps their seat, and is not waited for. */
  setAway(away: boolean): void
  /** Of one of their last few matches, once it can give nothing away. */
  record(id: string): MatchRecord | null
  leave(): void
}

interface Events {
  change: [news: LanNews[]]
  /** Each may come again for one match, to correct the first. */
  finished: [summary: MatchSummary]
  recorded: [record: MatchRecord]
  /** An address from `--connect` cannot be called. */
  notice: [message: string]
}

/** Tests have the matches that they host run so many times faster. The network's own times stay as they are. */
const tempoForTests = () =>
  Math.min(Math.max(parseInt(process.env.WUMPUS_NOIR_TEMPO ?? '') || 1, 1), LIMITS.tempo)

const GOODBYES = 3
const GOODBYE_GAP_MS = 30
const NO_CALLS = refuse('not-allowed', 'Only the host can call an address.')
/** The host's adapters and addresses are not a guest's to know. */
const GUESTS_NETWORK: NetworkStatus = { state: 'listening', message: null, private: false, addresses: [] }

/** One player with their guests and bots, on a network or not: the hub, with its sockets and timers. */
export class LanSession extends EventEmitter<Events> {
  readonly kinds = MATCH_KINDS
  private readonly clock = sleepAwareClock()
  private readonly hub: Hub
  private readonly channel: Channel
  private readonly trace: Trace | null
  private readonly inTurn = pLimit(1)
  private readonly outboxes = new Map<PlayerKey, Outbox>([[OWNER, new Outbox(this)]])
  private readonly untried: string[]
  private typed: Endpoint[] = []
  private passphrase: string
  private link: Link | null = null
  private timer?: NodeJS.Timeout
  private soon?: NodeJS.Immediate
  private lastStatus = ''
  private closed = false

  constructor({ name, species, network, writeTrace = (line) => console.error(line) }: Setup) {
    super()
    const { group = DEFAULT_GROUP, port = DEFAULT_PORT, ttl = 1 } = network
    this.channel = { group, port, ttl, interface: network.interface }
    this.trace = network.trace ? new Trace(writeTrace) : null
    this.passphrase = network.passphrase?.trim() ?? ''
    this.untried = [...(network.connect ?? [])]
    const host = hostname().split('.')[0]!
    this.hub = new Hub(
      { kinds: this.kinds, tempo: tempoForTests(), keys: ed25519, seed: randomUUID(), name, host, species },
      this.clock(),
    )
    this.wake()
  }

  setOnline(on: boolean): Promise<void> {
    return this.inTurn(() => (on ? this.goOnline() : this.goOffline()))
  }

  /** Those who knew the old passphrase hear a goodbye, and the new company meets a new identity. */
  setPassphrase(text: string | null): Promise<void> {
    return this.inTurn(async () => {
      const passphrase = text?.trim() ?? ''
      if (passphrase === this.passphrase) return
      const online = this.link !== null
      await this.goOffline()
      this.passphrase = passphrase
      if (online) await this.goOnline()
      this.wake()
    })
  }

  setProfile(profile: Profile): void {
    this.hub.setProfile(this.clock(), profile)
    this.wake()
  }

  /** The solo case in hand, for the others' rosters. */
  setActivity(solo: Activity['solo']): void {
    this.hub.setActivity(this.clock(), { solo })
    this.wake()
  }

  /** The latest daily cold case that the player has closed. */
  setDaily(daily: Activity['daily']): void {
    this.hub.setActivity(this.clock(), { daily })
    this.wake()
  }

  request(request: LanRequest): Promise<Reply> {
    return this.requestAs(OWNER, request)
  }

  /** A `stage` is a big screen: it is on no roster, and sees only what everybody at a table knows. */
  addGuest(profile: Profile & { stage?: boolean }): GuestLink {
    const { hub, clock } = this
    const key = hub.addGuest(clock(), profile)
    const events = new EventEmitter<Pick<Events, 'change'>>()
    this.outboxes.set(key, new Outbox(events))
    this.wake()
    let last: LanState | null = null
    const state = () => last ?? { view: hub.view(clock(), key), network: GUESTS_NETWORK }
    return {
      kinds: this.kinds,
      state,
      request: (request) => this.requestAs(key, request),
      connect: async () => NO_CALLS,
      on: (event, listener) => events.on(event, listener),
      record: (id) => (last ? null : hub.record(clock(), id, new Date().toISOString(), key)),
      setAway: (away) => {
        if (!last) hub.setAway(clock(), away, key)
        this.wake()
      },
      setSpecies: (species) => {
        hub.setProfile(clock(), { species }, key)
        this.wake()
      },
      leave: () => {
        last = state()
        events.removeAllListeners()
        this.outboxes.get(key)!.close()
        this.outboxes.delete(key)
        hub.removeGuest(clock(), key)
        this.wake()
      },
    }
  }

  /** Succeeds once the address is being called. Whoever answers shows on the roster. */
  async connect(address: string): Promise<Result<null>> {
    const resolved = await resolveAddress(address, this.channel)
    if (!resolved.ok) return resolved
    const link = await this.inTurn(async () => this.link)
    if (!link) return refuse('offline', 'Turn on looking for players first.')
    const callable = throughAdapters(resolved.value, link.sockets, this.channel)
    if (!callable.ok) return callable
    const to = callable.value
    this.typed = [...this.typed.filter((old) => endpointText(old) !== endpointText(to)), to].slice(
      -MOST_TYPED,
    )
    link.call(to)
    return DONE
  }

  /** For when the machine wakes from sleep. */
  resume(): void {
    void this.link?.sockets.refresh(true)
    this.wake()
  }

  state(): LanState {
    return { view: this.hub.view(this.clock()), network: statusOf(this.connection) }
  }

  diagnostics(): Diagnostics {
    return diagnosticsOf(this.connection, this.clock())
  }

  close(): Promise<void> {
    return this.inTurn(async () => {
      if (this.closed) return
      const parting = this.part(this.hub.close(this.clock()))
      this.poll()
      this.closed = true
      clearTimeout(this.timer)
      for (const outbox of this.outboxes.values()) outbox.close()
      await parting
    })
  }

  private requestAs(key: PlayerKey, request: LanRequest): Promise<Reply> {
    const outbox = this.outboxes.get(key)
    if (this.closed || !outbox) return Promise.resolve(CLOSED)
    const reply = outbox.replyTo(this.hub.request(this.clock(), request, key))
    this.poll()
    return reply
  }

  private async goOnline(): Promise<void> {
    if (this.link || this.closed) return
    const { hub, clock, trace } = this
    const link = new Link(this.channel, await keyFrom(this.passphrase), {
      hub,
      clock,
      trace,
      wake: () => this.wake(),
    })
    await link.open()
    this.link = link
    hub.goOnline(clock())
    for (const to of this.typed) link.call(to)
    for (const address of this.untried.splice(0)) {
      void this.connect(address).then((result) => result.ok || this.emit('notice', result.message))
    }
    this.poll()
  }

  private async goOffline(): Promise<void> {
    if (!this.link) return
    await this.part(this.hub.goOffline(this.clock()))
    this.poll()
  }

  private async part(goodbyes: Uint8Array[]): Promise<void> {
    const { link } = this
    if (!link) return
    this.link = null
    for (let said = 0; said < GOODBYES; said++) {
      if (said > 0) await sleep(GOODBYE_GAP_MS)
      link.send(this.clock(), goodbyes)
    }
    await link.sockets.close()
  }

  /** One poll serves all the datagrams that arrived together. */
  private wake(): void {
    this.soon ??= setImmediate(() => {
      this.soon = undefined
      this.poll()
    })
  }

  private poll(): void {
    if (this.closed) return
    const now = this.clock()
    const linkWakeAt = this.link?.poll(now) ?? Infinity
    const { datagrams, guests, wakeAt, ...own } = this.hub.poll(now)
    this.link?.send(now, datagrams)

    const status = JSON.stringify(statusOf(this.connection))
    own.changed ||= status !== this.lastStatus
    this.lastStatus = status
    let nextAt = Math.min(wakeAt, linkWakeAt)
    for (const [key, outbox] of this.outboxes) {
      nextAt = Math.min(nextAt, outbox.take(now, key === OWNER ? own : guests.get(key)!))
    }
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.poll(), Math.ceil(nextAt - now))

    // Listeners come last, because they may call back in.
    for (const outbox of this.outboxes.values()) outbox.deliver()
    for (const { id, summary } of own.finished) {
      const ended = new Date()
      const record = this.hub.record(now, id, ended.toISOString())
      if (summary) this.emit('finished', { ...summary, ended: ended.getTime() })
      if (record) this.emit('recorded', record)
    }
  }

  private get connection(): Connection {
    return { channel: this.channel, link: this.link, private: this.passphrase !== '' }
  }
}
