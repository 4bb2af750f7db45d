import { Dice } from '../../base/random'
import { MOST_SEATS, type Species } from '../terms'
import { botLabel } from './bot-names'
import { isRunning, type LanNews } from '../lan-view'
import { Roster, type KnownPeer } from '../lobby/roster'
import { tablesOn } from '../lobby/tables'
import { Peer } from './peer'
import type { Persona } from '../lobby/peer-context'
import { LIMITS } from '../wire/limits'
import type { Message, Start } from '../wire/messages'
import { idOf, PROTOCOL_VERSION, writePacket, type Keys } from '../wire/packet'
import { lineUpOf, type MatchKind } from '../kind/match-kind'
import type { Finished } from './summaries'

interface Member {
  peer: Peer
  sequence: number
  /** A `spent` key has said goodbye to the network, and may never speak there again. */
  key: 'unheard' | 'heard' | 'spent'
}

/** The person behind a peer. */
export interface Listener {
  tell(news: LanNews): void
  finish(finished: Finished): void
}

const NOBODY: Listener = { tell() {}, finish() {} }

/** The peers that live in one process. They share a roster and hear one another in memory. */
export class LocalPeers {
  readonly roster: Roster
  online = false
  private datagrams: Uint8Array[] = []
  private readonly members = new Map<string, Member>()
  private readonly post: { sender: string; sequence: number; message: Message }[] = []
  private revision = -1

  constructor(
    private readonly setup: { kinds: readonly MatchKind[]; keys: Keys; tempo?: number },
    private readonly dice: Dice,
    tellOfRoster: (news: LanNews) => void,
  ) {
    this.roster = new Roster(setup.kinds, tellOfRoster, (id) =>
      this.peers.some((peer) => isCompany(peer, id)),
    )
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
    const { roster } = this
    const { keys, tempo = 1 } = this.setup
    const signer = keys.create()
    const id = idOf(signer.key)
    const dice = Dice.from(`${this.dice.between(0, 2 ** 48)} ${this.dice.between(0, 2 ** 48)}`)
    const send = (message: Message) => this.send(member, message)
    const lineUp = (now: number, seats: Start['seats']) => this.lineUp(now, peer, seats)
    const peer: Peer = new Peer(
      { id, persona, signer, keys, dice, roster, tempo, send, tell, lineUp },
      finish,
    )
    const member = { peer, sequence: 0, key }
    this.members.set(id, member)
    return peer
  }

  /** Seats a new bot at the table that `owner` hosts. */
  addBot(now: number, owner: Peer, asked: Pick<Persona, 'species' | 'bot'> & Partial<Persona>): Peer {
    const { bots } = this
    // Each further person may fill a table too, without costing another a bot.
    const people = this.members.size - bots.length
    if (bots.length >= LIMITS.bots + (people - 1) * (MOST_SEATS - 1)) this.retire(now, bots[0]!)
    const peer = this.add(
      { standing: 'present', ...asked, label: asked.label ?? this.labelAt(owner, asked.species) },
      NOBODY,
      this.isSpent(owner) ? 'spent' : 'unheard',
    )
    const { table: id, host, hosting, offer } = owner.seating.position!
    peer.seating.join(now, { id, host, hosting, offer }, 'joiner')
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
    this.online = true
  }

  /** Returns what was still to be sent, and the goodbyes of all whom the network has heard. */
  leaveNetwork(): Uint8Array[] {
    const farewells = [...this.members.values()].flatMap((member) => this.farewell(member) ?? [])
    this.online = false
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
    if (message.operation === 'hello' || message.operation === 'state') {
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

  /** The fillers of the last match play again where they are wanted, and so keep their wins. */
  private lineUp(now: number, host: Peer, ready: Start['seats']): Start['seats'] {
    const spare = this.botsWith(host).filter(({ persona }) => persona.standing === 'filler')
    const asked = ready.filter(({ id }) => !spare.some((bot) => bot.id === id))
    const { kind } = host.seating.position!.offer
    const level = ready.findLast(({ bot }) => bot)?.bot ?? 'medium'
    const seats = lineUpOf(
      kind,
      asked.map(({ species }) => species),
    ).map((species, index) => {
      if (asked[index]) return { ...asked[index], species }
      const old = spare.findIndex(({ persona }) => persona.species === species)
      const bot =
        old < 0
          ? this.addBot(now, host, { species, bot: level, standing: 'filler' })
          : spare.splice(old, 1)[0]!
      const score = host.seating.position!.own!.scoreOf(bot.id)
      return { id: bot.id, pledge: bot.seating.pledge(), score, ...bot.persona }
    })
    for (const bot of spare) this.retire(now, bot)
    return seats
  }

  /** Bots that were added a moment ago are not on the roster yet, and the last match's may have left it. */
  private labelAt(owner: Peer, species: Species): string {
    const atTable = this.botsWith(owner).map((bot) => bot.persona.label)
    const played = owner.matches.current?.seats.map((seat) => seat.label) ?? []
    const heard = [...this.roster.all()].flatMap((peer) => peer.state?.label ?? [])
    return botLabel(species, this.dice, atTable, [...played, ...heard])
  }

  /** A bot stays at its owner's table, unless it is a filler whose seat is wanted, and elsewhere only to finish a match against other people. */
  private retireIdleBots(now: number): void {
    for (const { peer } of this.members.values()) {
      if (!peer.persona.bot) continue
      const { position, fighting } = peer.seating
      const table = position?.seated ? tablesOn(this.roster).get(position.table) : undefined
      if (table && this.has(table.host)) {
        const fillers = this.botsWith(peer).filter(({ persona }) => persona.standing === 'filler')
        const crowded = table.claims.length + fillers.length > MOST_SEATS && !isRunning(table.hosting.phase)
        if (crowded && fillers.includes(peer)) this.retire(now, peer)
        continue
      }
      const opposed =
        fighting && peer.matches.current!.seats.some((seat) => !seat.bot && this.isRemote(seat.id))
      if (!opposed) this.retire(now, peer)
    }
  }

  private send(member: Member, message: Message): void {
    const sequence = ++member.sequence
    this.post.push({ sender: member.peer.id, sequence, message })
    if (!this.online || member.key === 'spent') return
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
  return !!matches.current?.seatOf(id) || !!seating.position?.hosting.seats.some((seat) => seat.id === id)
}
