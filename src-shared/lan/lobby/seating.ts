import { bytesToHex } from '@noble/hashes/utils.js'
import { lineUpOf, type MatchKind } from '../kind/match-kind'
import { isRunning } from '../lan-view'
import { MOST_SEATS } from '../terms'
import type { KnownMatch } from './known-match'
import type { Matches } from './matches'
import type { PeerContext } from './peer-context'
import { DESERTED } from '../kind/refusals'
import { TIMING } from '../wire/limits'
import type { Body, Hosting, Place } from '../wire/messages'
import { isAuthentic, matchIdOf, readRecord, writeRecord } from '../wire/packet'
import { Host } from './host'
import { betterTable, freeTable } from './quick-play'
import { gameIn, outranks, sitsAt, tablesOn, type Offer, type Table } from './tables'
import { Pledges } from './pledges'

/** Where a peer is, when it is at a table: hosting it, seated at it, or watching. */
export interface Position extends Place {
  /** Set while this peer is the host, who always has a seat. */
  own: Host | null
  /** What the host last announced. */
  hosting: Hosting
  offer: Offer
  /** Whether the host had given this peer a seat when last heard. */
  granted: boolean
  /** Since when the table has had nobody to host it. */
  desertedAt: number | null
}

type Destination = Pick<Table, 'id' | 'host' | 'hosting' | 'offer'>

/** Where a peer sits or watches, and how it follows that table from one match to the next. */
export class Seating {
  position: Position | null = null
  private readonly pledges = new Pledges()
  /** When Quick play will move this peer to a better table, if there still is one. */
  private moveAt = Infinity
  private opened = 0
  /** Until when the next match waits for the last one's final result. */
  private lastWordBy = Infinity
  /** Whether it sits down as soon as it can: it came too late for a match, or was away when that began. */
  private owedSeat = false

  constructor(
    private readonly context: PeerContext,
    private readonly matches: Matches,
    /** Puts a match on show, or none, and leaves the one that was. */
    private readonly show: (now: number, known: KnownMatch | null) => void,
  ) {}

  /** What the others are told of its position. */
  get place(): Place | null {
    if (!this.position) return null
    const { table, host, seated, quick, wants } = this.position
    return { table, host, seated, ready: this.ready, quick, wants }
  }

  get ready(): boolean {
    return !!this.position?.ready && !this.outOfTheRoom
  }

  /** A game for a room gives no role, and no new seat, to a phone that is asleep or whose owner has gone home. */
  private get outOfTheRoom(): boolean {
    return !!this.position?.offer.kind.forARoom && this.context.persona.standing === 'away'
  }

  get openPledges(): number[] {
    return this.pledges.numbers
  }

  get wakeAt(): number {
    return Math.min(this.moveAt, this.lastWordBy)
  }

  /** Whether leaving now would lose it a match. */
  get fighting(): boolean {
    return this.matches.current?.fighting ?? false
  }

  open(now: number, offer: Offer, how: 'plain' | 'quick' | 'practice'): void {
    const { id, roster } = this.context
    const table = id + (++this.opened & 0xffff).toString(16).padStart(4, '0')
    const own = new Host(id, table, roster, offer, how === 'practice')
    this.join(now, { id: table, host: id, hosting: own.hosting(now), offer }, 'joiner', how === 'quick')
    this.position!.own = own
  }

  join(now: number, destination: Destination, role: 'joiner' | 'watcher', quick = false): void {
    const { id: table, host, hosting, offer } = destination
    this.leave(now)
    const place = { table, host, seated: role === 'joiner', ready: false, quick, wants: null }
    this.position = { ...place, own: null, hosting, offer, granted: false, desertedAt: null }
  }

  quick(
    now: number,
    kind: MatchKind,
    table = freeTable(this.context.roster, kind, this.position?.table),
  ): void {
    if (table) this.join(now, table, 'joiner', true)
    else this.open(now, { kind, terms: kind.terms.usual, firstTo: null }, 'quick')
  }

  takeSeat(): void {
    if (this.position) this.position.seated = true
  }

  giveUpSeat(): void {
    const at = this.position
    if (at && !at.own) at.seated = at.ready = at.quick = false
  }

  /** For a watcher. */
  wantSeat(wanted: boolean): void {
    this.owedSeat = wanted
  }

  sayReady(ready: boolean): void {
    if (this.position) this.position.ready = ready && this.position.seated
  }

  /** A pledge for the table's next match, for a bot that is added as the match starts. */
  pledge(): number {
    return this.pledges.offer(this.position!.table, this.position!.host)
  }

  leave(now: number): void {
    this.show(now, null)
    this.position = null
    this.moveAt = this.lastWordBy = Infinity
    this.owedSeat = false
  }

  /** Signs the start record for the joiners who are ready, and for the host unless it `sitsOut` and watches. */
  start(now: number, sitsOut = false): void {
    if (!this.position?.own) return
    const { table, own } = this.position
    const { id, signer, dice, persona, tempo } = this.context
    // The scores in the record must count a walkover that this start settles.
    const last = this.matches.current
    last?.match.moveOn(now, 'done')
    own.step(now, last)
    own.closeSeriesIfWon()

    const pledge = this.pledges.offer(table, id)
    this.pledges.use(pledge)
    const host = { id, pledge, ...persona, score: own.scoreOf(id) }
    const number = last?.start.body.table === table ? last.start.body.number + 1 : 0
    const seed = bytesToHex(Uint8Array.from({ length: 8 }, () => dice.between(0, 255)))
    const seats = this.context.lineUp(now, [...(sitsOut ? [] : [host]), ...own.readyJoiners()])
    const { game, terms } = own.hosting(now)
    const start = {
      ...writeRecord(signer, 'start-record', { table, game, terms, tempo, number, seed, seats }),
      countdownAt: now,
    }
    this.begin(now, this.matches.learn(now, { ...own.offer, id: matchIdOf(start.bytes), start }))
    this.matches.relay.publish(now, start)
  }

  hearStart(now: number, { age, record }: Body<'start'>): void {
    const start = readRecord('start-record', record)
    if (!start) return
    const { matches, position: at, pledges, context } = this
    const id = matchIdOf(record)
    if (matches.get(id)) return matches.relay.withdraw(record)
    const { table, seats } = start.body
    const seat = seats.find((listed) => listed.id === context.id)
    const awaited = seat ? pledges.isOpen(seat.pledge, table, start.signer) : at?.wants === id
    const game = awaited && gameIn(context.roster, start.body)
    if (!game || (at?.table === table && at.offer.kind !== game.kind)) return
    const species = seats.map((listed) => listed.species)
    if (`${lineUpOf(game.kind, species)}` !== `${species}` || !isAuthentic(record, context.keys)) return
    const known = matches.learn(now, { ...game, id, start: { ...start, countdownAt: now - age } })
    if (seat) pledges.use(seat.pledge)
    const present = at?.table === table && (!seat || at.seated) && !this.fighting
    if (present) this.begin(now, known)
    else if (known.own) known.match.leave(now, true)
  }

  step(now: number): void {
    if (this.position) this.follow(now, this.position)
    if (this.position?.quick) this.reconsider(now, this.position)
    const at = this.position
    if (!at) return
    const running = isRunning(this.matches.current?.phase(now))
    this.sayReady(!running && (at.ready || !!this.context.persona.bot))
    if (at.ready) this.pledges.offer(at.table, at.host)
    if (at.own) this.host(now, at, at.own)
  }

  private host(now: number, at: Position, own: Host): void {
    const { ready } = this
    const { persona, roster } = this.context
    const last = this.matches.current
    own.step(now, last)
    // An opener who is away holds up nobody, but bots alone do not play on for ever.
    const others = persona.standing === 'away' ? own.readyJoiners() : []
    const excused = others.length > 1 && others.some(({ bot }) => !bot)
    const due = (ready || excused) && !isRunning(last?.phase(now)) && own.allReady
    // A start record fixes the scores, so a result that is about to become final is waited for.
    const pending =
      last?.match.result?.final === false &&
      last.seats.every(({ id }) => roster.get(id)?.outOfContact === false)
    this.lastWordBy = due && pending ? Math.min(this.lastWordBy, now + TIMING.lastWord) : Infinity
    if (due && (!pending || now >= this.lastWordBy)) {
      this.lastWordBy = Infinity
      this.start(now, !ready)
      own.step(now, this.matches.current)
    }
    at.hosting = own.hosting(now)
    at.offer = own.offer
  }

  private begin(now: number, known: KnownMatch): void {
    this.show(now, known)
    const at = this.position!
    at.ready = at.quick = false
    at.wants = null
  }

  private follow(now: number, at: Position): void {
    const { id, roster } = this.context
    const table = tablesOn(roster).get(at.table)
    if (at.own && (!table || table.host === id || outranks(id, table.host, at.table))) return
    if (!table || table.host === id) return this.inherit(now, at)
    if (table.offer.kind !== at.offer.kind) return this.close(now, 'The table has changed its game.')
    // If it was hosting, another peer has the better right to the table.
    at.own = at.desertedAt = null
    at.host = table.host
    at.hosting = table.hosting
    at.offer = table.offer
    if (this.fighting) return

    const { seats, phase, match } = table.hosting
    const shown = this.matches.current
    const seatless = at.seated && !seats.some((seat) => seat.id === id)
    const shutOut = isRunning(phase) ? !(shown?.id === match && shown.own) : table.taken >= MOST_SEATS
    if (seatless && shutOut) {
      if (at.quick && !(isRunning(phase) && at.granted)) return this.moveOn(now, at)
      if (!isRunning(phase) && !shown)
        return this.close(now, 'The table filled up before you could sit down.')
      this.giveUpSeat()
      this.owedSeat = this.context.persona.standing === 'away'
    } else if (this.owedSeat && !shutOut && !this.outOfTheRoom) {
      this.takeSeat()
      this.owedSeat = false
    }

    const wanted = match !== null && match !== shown?.id && (!at.seated || isRunning(phase))
    const known = wanted ? this.matches.get(match) : undefined
    at.granted = !seatless
    at.wants = wanted && !known ? match : null
    if (known?.kind === at.offer.kind && !(shown && shown.learnedAt > known.learnedAt && shown.own))
      this.show(now, known)
  }

  /** The host is gone. Once there has been a match, the table passes to the next person seated. */
  private inherit(now: number, at: Position): void {
    const { id, roster, persona } = this.context
    const { seats, match } = at.hosting
    const shown = this.matches.current
    if (!shown && match === null) {
      return at.quick ? this.moveOn(now, at) : this.close(now, 'The opener has left, so the table is closed.')
    }
    const eligible = (other: string) =>
      other === id
        ? at.seated && !persona.bot
        : sitsAt(roster, other, at.table) && !roster.stateOf(other)!.bot
    const heir = [...seats.map((seat) => seat.id), id].find(eligible)
    if (heir === id) {
      at.own = new Host(id, at.table, roster, at.offer, false, at.hosting)
      at.host = id
      at.desertedAt = null
    }
    if (heir || isRunning(shown?.phase(now))) return
    // A watcher is left a moment to read the result.
    at.desertedAt ??= now
    if (!shown || now >= at.desertedAt + TIMING.lastLook) this.close(now, DESERTED.message)
  }

  private reconsider(now: number, at: Position): void {
    const { id, roster, dice } = this.context
    const better = betterTable(roster, id, at.table)
    if (!better) this.moveAt = Infinity
    else if (this.moveAt === Infinity) this.moveAt = now + dice.between(...TIMING.quickMerge)
    else if (now >= this.moveAt) this.moveOn(now, at, better)
  }

  private moveOn(now: number, { ready, offer }: Position, table?: Table): void {
    this.quick(now, offer.kind, table)
    this.sayReady(ready)
  }

  private close(now: number, message: string): void {
    this.leave(now)
    this.context.tell({ type: 'table-closed', message })
  }
}
