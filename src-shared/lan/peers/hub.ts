import { Dice } from '../../base/random'
import type { Species } from '../terms'
import type { LanRequest } from '../lan-request'
import type { Activity, LanNews, LanView } from '../lan-view'
import { LocalPeers } from './local-peers'
import { LocalPlayer, type PlayerOutput } from './local-player'
import { receive, type Fate } from './receive'
import { labelFor } from '../wire/label'
import { LIMITS, TIMING } from '../wire/limits'
import { writePacket, type Keys } from '../wire/packet'
import type { MatchKind } from '../kind/match-kind'
import type { MatchRecord } from '../match-record'

export type { Fate }

export interface HubOptions {
  kinds: readonly MatchKind[]
  /** For tests: how many times faster than life the matches run that this hub starts. */
  tempo?: number
  keys: Keys
  /** Random text. All of the hub's chance comes from it. */
  seed: string
  name: string
  host: string
  species: Species
}

/** Names one of a hub's players: its owner, or a guest. */
export type PlayerKey = number
export const OWNER: PlayerKey = 0

/** The owner's output, with each guest's. */
export interface HubOutput extends PlayerOutput {
  guests: Map<PlayerKey, PlayerOutput>
  datagrams: Uint8Array[]
  wakeAt: number
}

/**
 * A player, their guests and their bots, with the network as a link that they may or may not have. It does no I/O: every
 * call is given the time, and `poll` returns what to send and when to call again.
 */
export class Hub {
  private readonly locals: LocalPeers
  private readonly players = new Map<PlayerKey, LocalPlayer>()
  private lastKey = OWNER
  private receipts = 0
  private transports = 0

  constructor(
    private readonly options: HubOptions,
    private now: number,
  ) {
    const { seed, name, host, species } = options
    this.locals = new LocalPeers(options, Dice.from(seed), (news) => this.tellAll(news))
    this.players.set(
      OWNER,
      new LocalPlayer(this.locals, { label: labelFor(name, host), species, bot: null, standing: 'present' }),
    )
  }

  get id(): string {
    return this.player(OWNER).id
  }

  /** To the network a guest is a player like any other. A `stage` is on no roster, and sees only what all know. */
  addGuest(
    time: number,
    { name, species, stage }: { name: string; species: Species; stage?: boolean },
  ): PlayerKey {
    const now = this.advance(time)
    const label = labelFor(name, this.options.host)
    const guest = new LocalPlayer(this.locals, {
      label,
      species,
      bot: null,
      standing: stage ? 'stage' : 'present',
    })
    if (!stage) this.tellAll({ type: 'joined', label })
    this.players.set(++this.lastKey, guest)
    guest.greet(now)
    return this.lastKey
  }

  removeGuest(time: number, key: PlayerKey): void {
    const guest = this.player(key)
    guest.retire(this.advance(time))
    this.players.delete(key)
    const { label, standing } = guest.persona
    if (standing !== 'stage') this.tellAll({ type: 'departed', label })
  }

  /** One who is away keeps their seat, and is not waited for. */
  setAway(time: number, away: boolean, key: PlayerKey): void {
    this.player(key).setAway(this.advance(time), away)
  }

  setUnplugged(unplugged: boolean): void {
    this.locals.roster.unplugged = unplugged
  }

  goOnline(time: number): void {
    const now = this.advance(time)
    if (this.locals.online) return
    this.locals.joinNetwork()
    for (const player of this.players.values()) player.wentOnline(now)
  }

  /** Returns goodbyes, to be sent a few times. Only a table with nobody from another machine outlasts this. */
  goOffline(time: number): Uint8Array[] {
    const now = this.advance(time)
    const { locals } = this
    if (!locals.online) return []
    const staying = [...this.players.values()].flatMap((player) => player.goingOffline(now))
    for (const bot of locals.bots) if (!staying.includes(bot)) locals.retire(now, bot)
    return locals.leaveNetwork()
  }

  close(time: number): Uint8Array[] {
    const now = this.advance(time)
    for (const player of this.players.values()) player.withdraw(now)
    return this.goOffline(time)
  }

  greet(time: number): void {
    const now = this.advance(time)
    for (const player of this.players.values()) player.greet(now)
  }

  setProfile(time: number, { name, species }: { name?: string; species?: Species }, key = OWNER): void {
    this.advance(time)
    if (name !== undefined) this.player(key).become({ label: labelFor(name, this.options.host) })
    if (species) this.player(key).become({ species })
  }

  setActivity(time: number, changes: Partial<Activity>): void {
    this.advance(time)
    this.player(OWNER).setActivity(changes)
  }

  /** Whether a packet in this name may be read a moment late. */
  canWait(id: string): boolean {
    return this.locals.roster.isInCrowd(id)
  }

  receive(time: number, datagram: Uint8Array): Fate {
    return receive(this.advance(time), datagram, this.locals, this.options.keys)
  }

  /** Returns a receipt. The reply comes from this or a later `poll`, exactly once. */
  request(time: number, request: LanRequest, key = OWNER): number {
    const now = this.advance(time)
    this.player(key).request(now, ++this.receipts, request)
    this.settle(now)
    return this.receipts
  }

  /** A signed packet around bytes that only the transport reads. These have sequence numbers of their own. */
  transport(bytes: Uint8Array): Uint8Array {
    if (bytes.length > LIMITS.transportBytes) throw new RangeError('The transport message is too long.')
    return writePacket(this.player(OWNER).signer, ++this.transports, {
      operation: 'transport',
      body: { bytes },
    })
  }

  poll(time: number): HubOutput {
    const now = this.advance(time)
    const { locals, players } = this
    for (const player of players.values()) player.retry(now)
    this.settle(now)
    const guests = new Map<PlayerKey, PlayerOutput>()
    let { wakeAt } = locals
    for (const [key, player] of players) {
      if (key !== OWNER) guests.set(key, player.takeOutput())
      wakeAt = Math.min(wakeAt, player.wakeAt)
    }
    const { news, finished, replies, changed } = this.player(OWNER).takeOutput()
    return { news, finished, replies, changed, guests, datagrams: locals.takeDatagrams(), wakeAt }
  }

  view(time: number, key = OWNER): LanView {
    const now = this.advance(time)
    this.settle(now)
    return this.player(key).view(now)
  }

  /** Of one of the last few matches, once it can give nothing away. `ended` is the date to put on it. */
  record(time: number, id: string, ended: string, key = OWNER): MatchRecord | null {
    return this.player(key).record(this.advance(time), id, ended)
  }

  private player(key: PlayerKey): LocalPlayer {
    return this.players.get(key)!
  }

  private tellAll(news: LanNews): void {
    for (const player of this.players.values()) player.tell(news)
  }

  /** Moves the clock, in whole milliseconds and never back, and does what has fallen due. */
  private advance(time: number): number {
    const now = Math.max(this.now, Math.floor(time))
    const gap = now - this.now
    this.now = now
    if (gap > TIMING.nap) {
      this.locals.roster.excuse(gap)
      for (const peer of this.locals.peers) peer.slept(now, gap)
      for (const player of this.players.values()) player.touch()
    }
    this.settle(now)
    return now
  }

  private settle(now: number): void {
    for (const player of this.players.values()) player.dropSpentKey(now)
    if (now < this.locals.wakeAt) return
    const stirred = this.locals.settle(now)
    for (const player of this.players.values()) player.noteStirred(stirred)
  }
}
