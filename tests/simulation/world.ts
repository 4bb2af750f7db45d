import { MATCH_KINDS } from '@shared/games'
import type { MatchSummary } from '@shared/lan/match-record'
import { Hub } from '@shared/lan/peers/hub'
import type { LanRequest } from '@shared/lan/lan-request'
import type { LanNews } from '@shared/lan/lan-view'
import type { Keys, Signer } from '@shared/lan/wire/packet'
import type { Reply } from '@shared/lan/peers/requests'
import { Dice } from '@shared/base/random'
import type { Species } from '@shared/lan/terms'
import { cheapKeys } from './cheap-keys'

export interface Weather {
  /** Chances from 0 to 1, for each datagram and each receiver. */
  loss: number
  repeats: number
  delay: [number, number]
}

export const CALM: Weather = { loss: 0, repeats: 0, delay: [1, 3] }

/** One copy of the game: a real hub, and all that it has said. */
export class Machine {
  readonly hub: Hub
  readonly news: LanNews[] = []
  readonly finished: MatchSummary[] = []
  readonly replies = new Map<number, Reply>()
  readonly heard = new WeakSet<Uint8Array>()
  readonly signers: Signer[] = []
  readonly inbox: { at: number; datagram: Uint8Array }[] = []
  state: 'running' | 'asleep' | 'gone' = 'running'
  /** Machines hear only those on the same side of a partition. */
  side = 0
  /** It is heard, and hears nobody. */
  deaf = false
  wakeAt = 0
  bytesSent = 0

  constructor(
    private readonly world: World,
    readonly name: string,
    species: Species,
  ) {
    const create = () => this.signers[this.signers.push(world.keys.create()) - 1]
    const keys = { ...world.keys, create }
    const seed = `${world.seed} p${world.machines.length}`
    this.hub = new Hub(
      { kinds: MATCH_KINDS, tempo: world.tempo, keys, seed, name, host: 'sim', species },
      world.now,
    )
  }

  get id() {
    return this.hub.id
  }

  get view() {
    return this.hub.view(this.world.now)
  }

  get match() {
    return this.view.match!
  }

  get me() {
    return this.match.me!
  }

  /** Of the match on show, unless another is named. Null while it could give something away. */
  record(id = this.match.id!) {
    return this.hub.record(this.world.now, id, '2026-12-25T12:00:00.000Z')
  }

  get nextAt() {
    return this.state === 'running' ? Math.min(this.wakeAt, this.inbox[0]?.at ?? Infinity) : Infinity
  }

  /** Asks, and does not wait for the reply. */
  post(request: LanRequest) {
    const receipt = this.hub.request(this.world.now, request)
    this.poll()
    return receipt
  }

  ask(request: LanRequest) {
    const receipt = this.post(request)
    this.world.until(() => this.replies.has(receipt), 10_000)
    return this.replies.get(receipt)!
  }

  goOnline() {
    this.hub.goOnline(this.world.now)
    this.poll()
  }

  goOffline() {
    this.farewell(this.hub.goOffline(this.world.now))
  }

  quit() {
    this.farewell(this.hub.close(this.world.now))
    this.state = 'gone'
  }

  receive(datagram: Uint8Array) {
    const verdict = this.hub.receive(this.world.now, datagram)
    this.poll()
    return verdict
  }

  poll() {
    const { datagrams, news, finished, replies, wakeAt } = this.hub.poll(this.world.now)
    if (wakeAt <= this.world.now) throw new Error(`${this.name} asks to be woken at once, for ever.`)
    this.wakeAt = wakeAt
    for (const { receipt, result } of replies) {
      if (this.replies.has(receipt)) throw new Error(`${this.name} replied twice to one request.`)
      this.replies.set(receipt, result)
    }
    this.news.push(...news)
    this.finished.push(...finished.flatMap(({ summary }) => summary ?? []))
    for (const datagram of datagrams) this.world.broadcast(this, datagram)
    if (news.length > 0) this.world.onNews(this, news)
  }

  private farewell(goodbyes: Uint8Array[]) {
    for (const goodbye of [...goodbyes, ...goodbyes, ...goodbyes]) this.world.broadcast(this, goodbye)
    this.poll()
  }
}

/** Machines on one network under a virtual clock. Everything follows from the seed. */
export class World {
  now = 0
  /** For the machines that are added from now on. */
  tempo = 1
  weather = CALM
  readonly machines: Machine[] = []
  private readonly openAt = new Map<string, number>()
  readonly dice: Dice
  readonly keys: Keys
  onSend: (from: Machine, datagram: Uint8Array) => void = () => {}
  onNews: (machine: Machine, news: LanNews[]) => void = () => {}
  /** Loses chosen datagrams, over and above the weather. */
  blocks: (from: Machine, to: Machine, datagram: Uint8Array) => boolean = () => false

  constructor(
    readonly seed: string,
    keys?: Keys,
  ) {
    this.dice = Dice.from(seed)
    this.keys = keys ?? cheapKeys(this.dice)
  }

  add(species: Species = 'human', { online = true, name = `p${this.machines.length}` } = {}) {
    const machine = new Machine(this, name, species)
    this.machines.push(machine)
    if (online) machine.goOnline()
    else machine.poll()
    return machine
  }

  get running() {
    return this.machines.filter((machine) => machine.state === 'running')
  }

  chance(probability: number) {
    return probability > 0 && this.dice.between(0, 9999) < probability * 10_000
  }

  /** When a datagram had last been able to go each way between two machines. */
  inTouchAt(one: Machine, other: Machine) {
    return Math.min(
      ...[`${one.name} ${other.name}`, `${other.name} ${one.name}`].map(
        (way) => this.openAt.get(way) ?? -Infinity,
      ),
    )
  }

  broadcast(from: Machine, datagram: Uint8Array) {
    const { loss, repeats, delay } = this.weather
    from.bytesSent += datagram.length
    this.onSend(from, datagram)
    for (const to of this.machines) {
      if (to === from || to.state !== 'running' || to.side !== from.side || to.deaf) continue
      this.openAt.set(`${from.name} ${to.name}`, this.now)
      if (this.chance(loss) || this.blocks(from, to, datagram)) continue
      do {
        const at = this.now + this.dice.between(...delay)
        to.inbox.splice(to.inbox.findLastIndex((held) => held.at <= at) + 1, 0, { at, datagram })
      } while (this.chance(repeats))
    }
  }

  run(time: number) {
    const end = this.now + time
    while (this.step(end));
    this.now = end
  }

  /** Runs until something holds, and fails if it does not come to hold in time. */
  until(holds: () => unknown, patience = 60_000) {
    const end = this.now + patience
    while (!holds()) if (!this.step(end)) throw new Error(`Still not so after ${patience} ms: ${holds}`)
  }

  /** Goes to the next moment at which anything happens, if that is no later than `end`. */
  private step(end: number) {
    let at = Infinity
    for (const machine of this.machines) at = Math.min(at, machine.nextAt)
    if (at > end) return false
    this.now = Math.max(this.now, at)
    for (const machine of this.machines) {
      if (machine.nextAt > this.now) continue
      while (machine.inbox[0]?.at <= this.now) {
        const { datagram } = machine.inbox.shift()!
        if (machine.hub.receive(this.now, datagram).kind !== 'unread') machine.heard.add(datagram)
      }
      machine.poll()
    }
    return true
  }
}
