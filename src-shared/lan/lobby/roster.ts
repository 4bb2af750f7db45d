import QuickLRU from 'quick-lru'
import type { LanNews } from '../lan-view'
import { LIMITS, TIMING } from '../wire/limits'
import type { PeerState } from '../wire/messages'
import { SequenceWindow } from '../wire/sequence-window'
import { looksAlike } from '../wire/sameness'
import type { MatchKind } from '../kind/match-kind'

const CROWD = 16

const isListed = ({ bot, standing }: PeerState) => !bot && standing !== 'stage'

interface Entry {
  id: string
  version: number
  /** One of this hub's own peers, heard in memory. */
  local: boolean
  /** Null until its first announcement, and for a peer of another version. */
  state: PeerState | null
  stateSequence: number
  heardAt: number
  timesHeard: number
  outOfContact: boolean
  /** Whether another peer has arrived under its label since it was last heard. */
  hasNamesake: boolean
  packets: SequenceWindow
  transports: SequenceWindow
}

/** Only the roster changes it. */
export type KnownPeer = Readonly<Entry>

/** Everyone who is heard, this hub's own peers among them. */
export class Roster {
  /** Whether this machine is on no network, as when its Wi-Fi is off. */
  unplugged = false
  /** Goes up whenever something that is shown has changed. */
  revision = 0
  /** Nobody's silence needs a look before this. */
  sweepAt = Infinity
  private readonly peers = new Map<string, Entry>()
  private readonly departed = new QuickLRU<string, true>({ maxSize: LIMITS.departed })
  /** The last sequence numbers of those who fell silent, so that a recording cannot bring them back. */
  private readonly silent = new QuickLRU<string, { packets: number; transports: number }>({
    maxSize: LIMITS.departed,
  })

  constructor(
    /** The games whose tables can be read. */
    readonly kinds: readonly MatchKind[],
    private readonly tell: (news: LanNews) => void,
    /** Whether a peer has a part in a match or a table of this hub's. */
    private readonly matters: (id: string) => boolean,
  ) {}

  get(id: string): KnownPeer | undefined {
    return this.peers.get(id)
  }

  stateOf(id: string): PeerState | null {
    return this.peers.get(id)?.state ?? null
  }

  all(): IterableIterator<KnownPeer> {
    return this.peers.values()
  }

  /** Whether it is one of many, and has no part in any match or table of this hub's. */
  isInCrowd(id: string): boolean {
    return this.peers.size >= CROWD && this.peers.has(id) && !this.matters(id)
  }

  hasDeparted(id: string): boolean {
    return this.departed.has(id)
  }

  isFresh(now: number, id: string, series: 'packets' | 'transports', sequence: number): boolean {
    const peer = this.peers.get(id)
    return peer ? peer[series].isFresh(now, sequence) : sequence > (this.silent.peek(id)?.[series] ?? 0)
  }

  /** The sender's entry, made if need be. Null if there is no room for it. */
  admit(now: number, id: string, version: number, local: boolean): KnownPeer | null {
    const listed = this.peers.get(id)
    if (listed) return listed
    if (!local && !this.makeRoom(id)) return null
    const last = this.silent.get(id)
    this.silent.delete(id)
    const peer: Entry = {
      id,
      version,
      local,
      state: null,
      stateSequence: 0,
      heardAt: now,
      timesHeard: 0,
      outOfContact: false,
      hasNamesake: false,
      packets: new SequenceWindow(last?.packets ?? 0),
      transports: new SequenceWindow(last?.transports ?? 0),
    }
    this.peers.set(id, peer)
    this.sweepAt = Math.min(this.sweepAt, now + TIMING.outOfContact)
    this.revision++
    return peer
  }

  /** Only a packet newer than all the others is a sign of life. Returns whether this one is. */
  heard(now: number, peer: Entry, sequence: number): boolean {
    const newest = sequence > peer.packets.highest
    peer.packets.mark(now, sequence)
    if (!newest) return false
    peer.heardAt = now
    peer.timesHeard++
    peer.hasNamesake = false
    if (peer.outOfContact) {
      peer.outOfContact = false
      this.sweepAt = Math.min(this.sweepAt, now + TIMING.outOfContact)
      this.revision++
    }
    return true
  }

  /** The highest sequence number wins. Returns whether this state did. */
  update(now: number, peer: Entry, sequence: number, state: PeerState): boolean {
    if (sequence <= peer.stateSequence) return false
    if (!peer.state && !peer.local && isListed(state)) this.welcome(now, state.label)
    if (!looksAlike(state, peer.state)) this.revision++
    peer.state = state
    peer.stateSequence = sequence
    return true
  }

  depart(id: string): void {
    this.departed.set(id, true)
    const peer = this.peers.get(id)
    if (peer) this.remove(peer, true)
  }

  sweep(now: number): void {
    if (now < this.sweepAt) return
    this.sweepAt = Infinity
    for (const peer of this.peers.values()) {
      if (peer.local) continue
      const dropAt = peer.heardAt + (peer.hasNamesake ? TIMING.restarted : TIMING.silence)
      if (now >= dropAt) {
        this.drop(peer, !peer.hasNamesake)
        continue
      }
      if (!peer.outOfContact && now >= peer.heardAt + TIMING.outOfContact) {
        peer.outOfContact = true
        this.revision++
      }
      this.sweepAt = Math.min(
        this.sweepAt,
        dropAt,
        peer.outOfContact ? Infinity : peer.heardAt + TIMING.outOfContact,
      )
    }
  }

  /** Time that this peer slept is nobody's silence. */
  excuse(time: number): void {
    for (const peer of this.peers.values()) peer.heardAt += time
  }

  dropRemote(): void {
    for (const peer of this.peers.values()) if (!peer.local) this.drop(peer, false)
  }

  /** A game that is started again has a new key, and its old one would be listed beside it. */
  private welcome(now: number, label: string): void {
    this.tell({ type: 'joined', label })
    for (const peer of this.peers.values()) {
      if (peer.local || peer.state?.label !== label) continue
      peer.hasNamesake = true
      this.sweepAt = now
    }
  }

  /** A flood of new keys displaces its own kind and the silent, never a peer that keeps speaking. */
  private makeRoom(newcomer: string): boolean {
    if (this.peers.size < LIMITS.peers) return true
    const remote = [...this.peers.values()].filter((peer) => !peer.local)
    if (remote.length < LIMITS.peers) return true
    const spare = (peer: KnownPeer) => !this.matters(peer.id)
    const evicted =
      remote.find((peer) => (peer.outOfContact || peer.timesHeard < 2) && spare(peer)) ??
      (this.matters(newcomer) ? remote.findLast(spare) : undefined)
    if (evicted) this.drop(evicted, false)
    return evicted !== undefined
  }

  private drop(peer: KnownPeer, told: boolean): void {
    const { id, packets, transports } = peer
    this.silent.set(id, { packets: packets.highest, transports: transports.highest })
    this.remove(peer, told)
  }

  private remove({ id, state, local }: KnownPeer, told: boolean): void {
    this.peers.delete(id)
    this.revision++
    if (told && state && !local && isListed(state)) this.tell({ type: 'departed', label: state.label })
  }
}
