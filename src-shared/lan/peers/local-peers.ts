import type { MatchSummary } from '../records/summary'
import { Dice } from '../../base/random'
import { MOST_SEATS, type BotLevel, type Species } from '../terms'
import { botLabel } from './bot-names'
import type { LanNews } from '../lan-view'
import { isSeated } from '../lobby/position'
import { Roster, type KnownPeer } from '../lobby/roster'
import { tablesOn } from '../lobby/tables'
import { Peer } from './peer'
import type { Persona } from './peer-context'
import { pickSides } from '../../games/turf/match/sides'
import { LIMITS } from '../wire/limits'
import type { Message, Start } from '../wire/messages'
import { idOf, PROTOCOL_VERSION, writePacket, type Keys } from '../wire/packet'

interface Member {
  peer: Peer
  sequence: number
  /** A `spent` key has said goodbye to the network, and may never speak there again. */
  key: 'unheard' | 'heard' | 'spent'
}

/** The person behind a peer. */
export interface Listener {
  tell(news: LanNews): void
  finish(summary: MatchSummary): void
}

const NOBODY: Listener = { tell() {}, finish() {} }

/** The peers that live in one process. They share a roster and hear one another in memory. */
export class LocalPeers {
  readonly roster: Roster
  private connected = false
  private datagrams: Uint8Array[] = []
  private readonly members = new Map<string, Member>()
  private readonly post: { sender: string; sequence: number; message: Message }[] = []
  private revision = -1
  /** The bots that nobody asked for, and that were added to even the sides. */
  private readonly fillers = new WeakSet<Peer>()

  constructor(
    private readonly keys: Keys,
    private readonly dice: Dice,
    tellOfRoster: (news: LanNews) => void,
  ) {
    this.roster = new Roster(tellOfRoster, (id) => this.peers.some((peer) => isCompany(peer, id)))
  }

  get online(): boolean {
    return this.connected
  }

  get peers(): Peer[] {
    return [...this.members.values()].map((member) => member.peer)
  }

  get bots(): Peer[] {
    return this.peers.filter((peer) => peer.persona.bot)
  }

  botsWith({ seating }: Peer): Peer[] {
    return this.bots.filter((bot) => bot.seating.position?.table === seating.position?.table)
  }

  has(id: string): boolean {
    return this.members.has(id)
  }

  isRemote(id: string): boolean {
    return this.roster.get(id)?.local === false
  }

  isSpent(peer: Peer): boolean {
    return this.members.get(peer.id)?.key === 'spent'
  }

  add(persona: Persona, { tell, finish }: Listener, key: Member['key'] = 'unheard'): Peer {
    const { keys, roster } = this
    const signer = keys.create()
    const id = idOf(signer.key)
    const dice = Dice.from(`${this.dice.between(0, 2 ** 48)} ${this.dice.between(0, 2 ** 48)}`)
    const send = (message: Message) => this.send(member, message)
    const evenSides = (now: number, seats: Start['seats']) => this.evenSides(now, peer, seats)
    const peer: Peer = new Peer({ id, persona, signer, keys, dice, roster, send, tell, evenSides }, finish)
    const member = { peer, sequence: 0, key }
    this.members.set(id, member)
    return peer
  }

  /** Seats a new bot at the table that `owner` hosts. */
  addBot(
    now: number,
    owner: Peer,
    species: Species,
    bot: BotLevel,
    label = this.labelAt(owner, species),
  ): Peer {
    const { bots } = this
    // Each further person may fill a table too, without costing another a bot.
    const people = this.members.size - bots.length
    if (bots.length >= LIMITS.bots + (people - 1) * (MOST_SEATS - 1)) this.retire(now, bots[0]!)
    const peer = this.add({ label, species, bot }, NOBODY, this.isSpent(owner) ? 'spent' : 'unheard')
    const { table: id, host, hosting, terms } = owner.seating.position!
    peer.seating.join(now, { id, host, hosting, terms }, 'joiner')
    return peer
  }

  /** Leaves any table and says goodbye. */
  retire(now: number, peer: Peer): void {
    const member = this.members.get(peer.id)!
    peer.withdraw(now)
    const farewell = this.farewell(member)
    if (farewell) this.datagrams.push(farewell, farewell, farewell)
    this.post.push({ sender: peer.id, sequence: ++member.sequence, message: goodbyeOf(peer) })
    this.members.delete(peer.id)
  }

  joinNetwork(): void {
    this.connected = true
  }

  /** Returns what was still to be sent, and the goodbyes of all whom the network has heard. */
  leaveNetwork(): Uint8Array[] {
    const farewells = [...this.members.values()].flatMap((member) => this.farewell(member) ?? [])
    this.connected = false
    this.roster.dropRemote()
    return [...new Set(this.takeDatagrams()), ...farewells]
  }

  takeDatagrams(): Uint8Array[] {
    return this.datagrams.splice(0)
  }

  /** Takes a verified, fresh message. Returns whether it is its sender's newest. */
  deliver(now: number, sender: KnownPeer, sequence: number, message: Message): boolean {
    const { roster } = this
    const newest = roster.heard(now, sender, sequence)
    if (message.operation === 'hello' || message.operation === 'move') {
      if (!roster.update(now, sender, sequence, message.body)) return newest
    } else if (message.operation === 'goodbye') roster.depart(sender.id)
    for (const { peer } of this.members.values())
      if (peer.id !== sender.id) peer.hear(now, sender.id, message)
    return newest
  }

  /** Lets every peer act and hear the others until none has more to say. Returns those who stirred. */
  settle(now: number): Set<Peer> {
    const { roster } = this
    const stirred = new Set<Peer>()
    roster.sweep(now)
    do {
      for (const { sender, sequence, message } of this.post.splice(0)) {
        this.deliver(now, roster.admit(now, sender, PROTOCOL_VERSION, true)!, sequence, message)
      }
      const reseated = this.revision !== roster.revision
      this.revision = roster.revision
      // A bot that is added during this round must hear its start record before it first steps.
      for (const peer of this.peers) {
        if (!this.has(peer.id)) continue
        if (now < peer.wakeAt && !(reseated && peer.seating.position)) continue
        peer.step(now)
        stirred.add(peer)
      }
      if (this.post.length === 0 && stirred.size > 0) this.retireIdleBots(now)
    } while (this.post.length > 0)
    return stirred
  }

  get wakeAt(): number {
    if (this.post.length > 0 || this.revision !== this.roster.revision) return -Infinity
    let at = this.roster.sweepAt
    for (const { peer } of this.members.values()) at = Math.min(at, peer.wakeAt)
    return at
  }

  private evenSides(now: number, host: Peer, ready: Start['seats']): Start['seats'] {
    const fillerIn = ({ id }: { id: string }) =>
      this.botsWith(host).find((bot) => bot.id === id && this.fillers.has(bot))
    const { picked, short, wanting } = pickSides(ready.filter((seat) => !fillerIn(seat)))
    const added = ready.filter((seat) => fillerIn(seat) && seat.species === short).slice(0, wanting)
    for (const seat of ready) if (fillerIn(seat) && !added.includes(seat)) this.retire(now, fillerIn(seat)!)
    const level = ready.findLast(({ bot }) => bot)?.bot ?? 'medium'
    while (added.length < wanting) {
      const bot = this.addBot(now, host, short, level)
      this.fillers.add(bot)
      added.push({ id: bot.id, ticket: bot.seating.promise(), score: 0, ...bot.persona })
    }
    return [...picked, ...added]
  }

  /** Bots that were added a moment ago are not on the roster yet, and the last match's may have left it. */
  private labelAt(owner: Peer, species: Species): string {
    const atTable = this.botsWith(owner).map((bot) => bot.persona.label)
    const played = owner.matches.current?.match.seats.map((seat) => seat.label) ?? []
    const heard = [...this.roster.all()].flatMap((peer) => peer.state?.label ?? [])
    return botLabel(species, this.dice, atTable, [...played, ...heard])
  }

  /** A bot stays at its owner's table, and elsewhere only to finish a match against other people. */
  private retireIdleBots(now: number): void {
    for (const { peer } of this.members.values()) {
      if (!peer.persona.bot) continue
      const { position, fighting } = peer.seating
      const host = isSeated(position) ? tablesOn(this.roster).get(position!.table)?.host : undefined
      if (host && this.has(host)) continue
      const opposed =
        fighting && peer.matches.current!.match.seats.some((seat) => !seat.bot && this.isRemote(seat.id))
      if (!opposed) this.retire(now, peer)
    }
  }

  private send(member: Member, message: Message): void {
    const sequence = ++member.sequence
    this.post.push({ sender: member.peer.id, sequence, message })
    if (!this.connected || member.key === 'spent') return
    member.key = 'heard'
    this.datagrams.push(writePacket(member.peer.context.signer, sequence, message))
  }

  private farewell(member: Member): Uint8Array | null {
    if (member.key !== 'heard') return null
    member.key = 'spent'
    return writePacket(member.peer.context.signer, ++member.sequence, goodbyeOf(member.peer))
  }
}

const goodbyeOf = (peer: Peer): Message => ({
  operation: 'goodbye',
  body: { record: peer.matches.lastRecord },
})

function isCompany({ seating, matches }: Peer, id: string): boolean {
  return (
    !!matches.current?.match.seatOf(id) || !!seating.position?.hosting.seats.some((seat) => seat.id === id)
  )
}
