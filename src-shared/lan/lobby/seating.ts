import { bytesToHex } from '@noble/hashes/utils.js'
import { MOST_SEATS, type Game } from '../terms'
import type { KnownMatch, Matches } from '../peers/matches'
import type { PeerContext } from '../peers/peer-context'
import { DESERTED } from '../peers/refusals'
import { TIMING } from '../wire/limits'
import type { Body } from '../wire/messages'
import { isAuthentic, matchIdOf, readRecord, writeRecord } from '../wire/packet'
import { Host } from './host'
import * as to from './position'
import { isSeated, type AsHost, type Destination, type Position } from './position'
import { betterTable, freeTable } from './quick-play'
import { isRunning, outranks, sitsAt, tablesOn, type Table } from './tables'
import { termsFor, type Terms } from './terms'
import { Tickets } from './tickets'

/** Where a peer sits or watches, and how it follows that table from one match to the next. */
export class Seating {
  private at: Position | null = null
  private readonly tickets = new Tickets()
  /** When Quick play will move this peer to a better table, if there still is one. */
  private moveAt = Infinity
  private opened = 0

  constructor(
    private readonly context: PeerContext,
    private readonly matches: Matches,
    /** Puts a match on show, or none, and leaves the one that was. */
    private readonly show: (now: number, known: KnownMatch | null) => void,
  ) {}

  get position(): Position | null {
    return this.at
  }

  get openTickets(): number[] {
    return this.tickets.numbers
  }

  get wakeAt(): number {
    return this.moveAt
  }

  /** Whether leaving now would lose it a match. */
  get fighting(): boolean {
    return this.matches.current?.match.fighting ?? false
  }

  open(now: number, terms: Terms, kind: 'plain' | 'quick' | 'practice'): void {
    const { id, roster } = this.context
    const table = id + (++this.opened & 0xffff).toString(16).padStart(4, '0')
    const own = new Host(id, table, roster, terms, kind === 'practice')
    this.leave(now)
    this.at = to.open({ id: table, host: id, hosting: own.hosting(now), terms }, own, kind === 'quick')
  }

  join(now: number, table: Destination, role: 'joiner' | 'watcher', quick = false): void {
    this.leave(now)
    this.at = to.join(table, role, quick)
  }

  quick(now: number, game: Game, table = freeTable(this.context.roster, game, this.at?.table)): void {
    if (table) this.join(now, table, 'joiner', true)
    else this.open(now, termsFor({ game }), 'quick')
  }

  takeSeat(): void {
    if (this.at?.role === 'watcher') this.at = to.takeSeat(this.at)
  }

  giveUpSeat(): void {
    if (this.at?.role === 'joiner') this.at = to.giveUpSeat(this.at)
  }

  sayReady(ready: boolean): void {
    this.at &&= to.sayReady(this.at, ready)
  }

  /** A ticket for the table's next match, for a bot that is added as the match starts. */
  promise(): number {
    return this.tickets.offer(this.at!.table, this.at!.host)
  }

  leave(now: number): void {
    this.show(now, null)
    this.at = null
    this.moveAt = Infinity
  }

  /** Signs the start record for the host and the joiners who are ready. */
  start(now: number): void {
    if (this.at?.role !== 'host') return
    const { table, own } = this.at
    const { id, signer, dice, persona } = this.context
    // The scores in the record must count a walkover that this start settles.
    const last = this.matches.current?.match ?? null
    last?.moveOn(now)
    own.step(now, last)
    own.closeSeriesIfWon()

    const ticket = this.tickets.offer(table, id)
    this.tickets.use(ticket)
    const host = { id, ticket, ...persona, score: own.scoreOf(id) }
    const seed = bytesToHex(Uint8Array.from({ length: 8 }, () => dice.between(0, 255)))
    const seats = [host, ...own.readyJoiners()]
    const { pace, seconds } = own.terms
    const record = seconds
      ? writeRecord(signer, 'turf-start-record', {
          table,
          seconds,
          seed,
          seats: this.context.evenSides(now, seats),
        })
      : writeRecord(signer, 'start-record', { table, pace, seed, seats })
    const known = this.matches.learn(now, matchIdOf(record.bytes), record, 0)
    this.begin(now, known)
    this.matches.relay.publish(now, known.match.start)
  }

  hearStart(now: number, { age, record }: Body<'start'>): void {
    const start = readRecord('start-record', record) ?? readRecord('turf-start-record', record)
    if (!start) return
    const { matches, at, tickets, context } = this
    const id = matchIdOf(record)
    if (matches.get(id)) return matches.relay.withdraw(record)
    const { table, seats } = start.body
    const seat = seats.find((listed) => listed.id === context.id)
    const awaited = seat ? tickets.isOpen(seat.ticket, table, start.signer) : at?.wants === id
    if (!awaited || !isAuthentic(record, context.keys)) return

    const known = matches.learn(now, id, start, age)
    if (seat) tickets.use(seat.ticket)
    const present = at?.table === table && (!seat || isSeated(at)) && !this.fighting
    if (present) this.begin(now, known)
    else known.player?.leave(now)
  }

  step(now: number): void {
    if (this.at) this.follow(now, this.at)
    if (this.at?.quick) this.reconsider(now, this.at)
    if (!this.at) return
    const running = isRunning(this.matches.current?.match.phase(now))
    const at = (this.at = to.sayReady(this.at, !running && (this.at.ready || !!this.context.persona.bot)))
    if (at.ready) this.tickets.offer(at.table, at.host)
    if (at.role === 'host') this.host(now, at)
  }

  private host(now: number, { own, ready, host }: AsHost): void {
    own.step(now, this.matches.current?.match ?? null)
    if (ready && own.joiners.length > 0 && own.readyJoiners().length === own.joiners.length) {
      this.start(now)
      own.step(now, this.matches.current!.match)
    }
    this.at = to.hearHost(this.at!, { host, hosting: own.hosting(now), terms: own.terms })
  }

  private begin(now: number, known: KnownMatch): void {
    this.show(now, known)
    this.at = to.beginMatch(this.at!)
  }

  private follow(now: number, from: Position): void {
    const { id, roster } = this.context
    const table = tablesOn(roster).get(from.table)
    if (from.role === 'host' && (!table || table.host === id || outranks(id, table.host, from.table))) return
    if (!table || table.host === id) return this.inherit(now, from)
    const at = to.hearHost(from.role === 'host' ? to.standDown(from) : from, table)
    this.at = at
    if (this.fighting) return

    const { seats, phase, match } = table.hosting
    const shown = this.matches.current?.match
    const seatless = at.role === 'joiner' && !seats.some((seat) => seat.id === id)
    const shutOut = isRunning(phase) ? !(shown?.id === match && shown.own) : seats.length >= MOST_SEATS
    if (seatless && shutOut) {
      if (at.quick && !(isRunning(phase) && at.granted)) return this.moveOn(now, at)
      if (!isRunning(phase) && !shown)
        return this.close(now, 'The table filled up before you could sit down.')
      this.giveUpSeat()
    }

    const wanted = match !== null && match !== shown?.id && (!isSeated(this.at) || isRunning(phase))
    const known = wanted ? this.matches.get(match) : undefined
    this.at = to.awaitMatch(this.at, !seatless, wanted && !known ? match : null)
    if (known && !(shown && shown.learnedAt > known.match.learnedAt && shown.own)) this.show(now, known)
  }

  /** The host is gone. Once there has been a match, the table passes to the next person seated. */
  private inherit(now: number, at: Position): void {
    const { id, roster, persona } = this.context
    const { seats, match } = at.hosting
    const shown = this.matches.current?.match
    if (!shown && match === null) {
      return at.quick ? this.moveOn(now, at) : this.close(now, 'The opener has left, so the table is closed.')
    }
    const eligible = (other: string) =>
      other === id
        ? isSeated(at) && !persona.bot
        : sitsAt(roster, other, at.table) && !roster.stateOf(other)!.bot
    const heir = [...seats.map((seat) => seat.id), id].find(eligible)
    if (heir === id && at.role === 'joiner') {
      this.at = to.takeOver(at, id, new Host(id, at.table, roster, at.terms, false, seats))
    }
    if (heir || isRunning(shown?.phase(now))) return
    // A watcher is left a moment to read the result.
    this.at = to.loseHost(at, now)
    if (!shown || now >= this.at.desertedAt! + TIMING.lastLook) this.close(now, DESERTED.message)
  }

  private reconsider(now: number, at: Position): void {
    const { id, roster, dice } = this.context
    const better = betterTable(roster, id, at.table)
    if (!better) this.moveAt = Infinity
    else if (this.moveAt === Infinity) this.moveAt = now + dice.between(...TIMING.quickMerge)
    else if (now >= this.moveAt) this.moveOn(now, at, better)
  }

  private moveOn(now: number, { ready, terms }: Position, table?: Table): void {
    this.quick(now, terms.game, table)
    this.sayReady(ready)
  }

  private close(now: number, message: string): void {
    this.leave(now)
    this.context.tell({ type: 'table-closed', message })
  }
}
