import { hasRoom } from '../../../cave/cave'
import type { Board } from '../board'
import { TURF } from '../numbers'
import { refuseOutright } from '../rules'
import { REMARKS, type TurfAction, type TurfEvent } from '../terms'
import type { Doubt } from '../../../chase/terms'
import { MOST_ENTRIES, type LogEntry, type LogRun } from './wire'
import type { Signed } from '../../../lan/wire/packet'

export const CLOSINGS: readonly unknown[] = ['left', 'finished', 'claimed']

export function entryOf(event: TurfEvent, victims: readonly number[] = []): LogEntry {
  const rooms = event.type === 'fired' ? event.flight : 'room' in event ? [event.room] : []
  const other = 'shop' in event ? event.shop : 'killer' in event ? event.killer : 0
  return {
    // No seat signs that it has vanished.
    type: event.type as LogEntry['type'],
    at: event.at,
    subject: rooms[0] ?? (event.type === 'said' ? REMARKS.indexOf(event.remark) : other),
    further: rooms[1] ?? ('attack' in event ? event.attack! : 0),
    victims: victims.reduce((mask, seat) => mask | (1 << seat), 0),
  }
}

function eventOf(seat: number, { type, at, subject, further }: LogEntry): TurfEvent | null {
  switch (type) {
    case 'moved':
    case 'returned':
    case 'pointed':
      return { type, seat, at, room: subject }
    case 'fired':
      return { type, seat, at, flight: further ? [subject, further] : [subject] }
    case 'began-collecting':
    case 'collected':
      return { type, seat, at, shop: subject }
    case 'died':
      return { type, seat, at, killer: subject }
    case 'said':
      return REMARKS[subject] ? { type, seat, at, remark: REMARKS[subject] } : null
    case 'left':
    case 'relieved':
      return { type, seat, at }
    case 'finished':
    case 'claimed':
      return null
  }
}

/**
 * All that one seat has signed of a turf war, in order and with no gap. Each entry is judged by those before it,
 * and a death by the attack that it names too, so every peer that holds the same entries believes the same ones.
 */
export class SeatLog {
  private readonly held: LogEntry[] = []
  private readonly runs: Signed<LogRun>[] = []
  /** How many entries have been read. */
  count = 0
  private lastAt = 0
  private living = true
  private collecting: number | null = null
  /** Its last entry, once that has been read. */
  closed: LogEntry | null = null
  /** When its own player walked out, if they have. */
  leftAt: number | null = null
  /** The seat whose peer signs this log, and from which entry. A seat that is left passes to a deputy's bot. */
  keeper: { seat: number; from: number }
  private doubted: readonly Doubt[] = []

  constructor(
    private readonly seat: number,
    private readonly board: Board,
  ) {
    this.keeper = { seat, from: 0 }
  }

  get entries(): readonly LogEntry[] {
    return this.held
  }

  get doubts(): readonly Doubt[] {
    return this.doubted
  }

  /** The next entry to be read. */
  get next(): LogEntry | undefined {
    return this.closed ? undefined : this.held[this.count]
  }

  isExtendedBy({ first, entries }: LogRun, signer: number): boolean {
    const end = first + entries.length
    const kept = signer === this.keeper.seat && first >= this.keeper.from
    const handsOverEarly = entries.slice(0, -1).some(({ type }) => type === 'relieved')
    return (
      !this.closed &&
      kept &&
      !handsOverEarly &&
      first <= this.held.length &&
      end > this.held.length &&
      end <= MOST_ENTRIES
    )
  }

  extend(run: Signed<LogRun>): void {
    this.held.push(...run.body.entries.slice(this.held.length - run.body.first))
    this.runs.push(run)
    const { type, subject } = this.held.at(-1)!
    if (type === 'relieved' && subject in this.board.fighters)
      this.keeper = { seat: subject, from: this.held.length }
  }

  /** The fewest of the runs in hand that carry on from `count` entries. */
  runsAfter(count: number): Signed<LogRun>[] {
    const runs: Signed<LogRun>[] = []
    while (count < this.held.length) {
      const run = this.runs.findLast(({ body }) => body.first <= count)!
      runs.push(run)
      count = run.body.first + run.body.entries.length
    }
    return runs
  }

  /** The next entry, as an event for the board. Null if it is none, or is not believed, as a death that was `unprovoked` is not. */
  readNext(unprovoked: boolean): { event: TurfEvent; victims: number; number: number } | null {
    const number = this.count++
    const entry = this.held[number]!
    if (CLOSINGS.includes(entry.type)) this.closed = entry
    if (entry.type === 'left' || entry.type === 'relieved') this.leftAt ??= entry.at
    const event = eventOf(this.seat, entry)
    if (!event) return null
    const doubt = unprovoked ? 'death' : this.doubtAbout(event)
    if (doubt && !this.doubted.includes(doubt)) this.doubted = [...this.doubted, doubt]
    if (doubt) return null
    this.lastAt = Math.max(this.lastAt, event.at)
    if (event.type === 'died' || event.type === 'returned') this.living = event.type === 'returned'
    if (!['pointed', 'said', 'relieved'].includes(event.type))
      this.collecting = event.type === 'began-collecting' ? event.shop : null
    return { event, victims: entry.victims, number }
  }

  private doubtAbout(event: TurfEvent): Doubt | null {
    const { board, living } = this
    const { at } = event
    const fighter = board.fighters[this.seat]!
    if (event.type === 'left' || event.type === 'relieved') return null
    if (at < this.lastAt || at >= board.latestEnd) return 'speed'
    const early = at < fighter.waitUntil ? 'speed' : null
    // The board's own state and collection depend on what else has been heard.
    const isRefused = (action: TurfAction) =>
      refuseOutright(board, { ...fighter, state: living ? 'alive' : 'dead', collecting: null }, action, at)
    const isRoom = (room: number) => hasRoom(board.territory.cave, room)

    switch (event.type) {
      case 'moved':
        return isRefused({ do: 'move', room: event.room }) ? 'place' : early
      case 'fired':
        return isRefused({ do: 'shoot', path: event.flight }) ? 'place' : early
      case 'began-collecting': {
        const shop = board.shopsAt(at).find(({ room }) => room === fighter.room)
        return isRefused({ do: 'collect' }) || shop?.number !== event.shop ? 'collection' : early
      }
      case 'collected':
        return this.collecting === event.shop ? early : 'collection'
      case 'died':
        return living && (board.fighters[event.killer] ?? fighter).side !== fighter.side ? null : 'death'
      case 'returned':
        return living || !isRoom(event.room) ? 'place' : early
      case 'pointed':
      case 'said':
        if (event.type === 'pointed' && !isRoom(event.room)) return 'place'
        return at < fighter.signalledAt + TURF.times.signal ? 'speed' : null
      default:
        return null
    }
  }
}
