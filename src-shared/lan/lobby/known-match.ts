import { Contact, FOOTING } from '../kind/contact'
import { MatchClock } from '../kind/match-clock'
import type { Match, MatchKind } from '../kind/match-kind'
import type { Relay } from '../kind/relay'
import type { Phase, ResultView } from '../lan-view'
import { MATCH_FORMAT, type MatchRecord, type MatchSummary } from '../match-record'
import { isByDefault, isSettled, type Outcome, type Seat } from '../terms'
import { encode } from '../wire/bytes'
import type { Start } from '../wire/messages'
import { isAuthentic, writeRecord, type Signed } from '../wire/packet'
import type { PeerContext } from './peer-context'

const COUNTDOWN_MS = 3000

type ListedSeat = Seat & Readonly<Start['seats'][number]>

/** A start record that has been read. */
export interface Beginning {
  id: string
  start: Signed<Start> & { countdownAt: number }
  kind: MatchKind
  terms: object
}

/** A match that a peer plays or watches: its game's copy of it, and all that follows from that for any game. */
export class KnownMatch {
  readonly id: string
  readonly start: Beginning['start']
  readonly kind: MatchKind
  readonly terms: object
  readonly seats: readonly ListedSeat[]
  readonly own: ListedSeat | null
  readonly clock: MatchClock
  readonly contact: Contact
  readonly match: Match
  onShow = false

  constructor(
    readonly learnedAt: number,
    { id, start, kind, terms }: Beginning,
    context: PeerContext,
    relay: Relay,
  ) {
    const { table, number, seed, tempo } = start.body
    const { roster, dice, signer, keys } = context
    const [game, { codecs }] = [kind.code, kind]
    this.id = id
    this.start = start
    this.kind = kind
    this.terms = terms
    this.seats = start.body.seats.map((seat, index) => ({ ...seat, index }))
    this.own = this.seatOf(context.id) ?? null
    this.clock = new MatchClock(start.countdownAt, kind.terms.countdownMs?.(terms) ?? COUNTDOWN_MS, tempo)
    this.contact = new Contact(this.seats, this.own, learnedAt, (ids) =>
      [...roster.all()].some((peer) => !peer.local && !peer.outOfContact && !ids.includes(peer.id))
        ? FOOTING.witnessed
        : FOOTING[roster.unplugged ? 'unplugged' : 'alone'],
    )
    const { seats, own, clock, contact } = this
    this.match = kind.begin({
      ...{ id, table, number, seed, terms, seats, own, learnedAt, clock, contact, dice, relay },
      tell: (news) => void (this.onShow && context.tell(news as never)),
      send: (message) =>
        context.send({
          operation: 'play',
          body: { match: id, game, message: encode(codecs.message!, message) },
        }),
      sign: (body) => ({
        ...writeRecord(signer, 'entry-record', { match: id, game, entry: encode(codecs.entry!, body) }),
        body,
      }),
      isAuthentic: ({ bytes }) => isAuthentic(bytes, keys),
    })
  }

  /** Whether leaving now would lose it. */
  get fighting(): boolean {
    return !!this.own && !this.match.out && !this.match.result
  }

  get settled(): boolean {
    return isSettled(this.match.result)
  }

  /** For this peer's seat, as soon as that is decided. The screen, the log and the record all have it from here. */
  get outcome(): Outcome | null {
    const { result, out } = this.match
    if (!this.own) return null
    if (!this.settled) return out ? 'lost' : null
    const outcome = result!.outcomes[this.own.index]!
    return outcome === 'won' && isByDefault(result!) ? 'walkover' : outcome
  }

  get resultView(): ResultView | null {
    const { result } = this.match
    if (!result) return null
    const { side, outcomes, final, walkover } = result
    const winner = side === undefined ? (this.seats[outcomes.indexOf('won')]?.id ?? null) : null
    return {
      winner,
      ...(side !== undefined && { side: side && side.name }),
      final,
      ...(walkover && { walkover }),
    }
  }

  seatOf(id: string): ListedSeat | undefined {
    return this.seats.find((seat) => seat.id === id)
  }

  phase(now: number): Phase {
    return this.match.result ? 'over' : this.clock.elapsed(now) < 0 ? 'countdown' : 'playing'
  }

  /** Its wins at the table, this match included. */
  scoreOf({ score, index }: ListedSeat): number {
    return Math.min(score + Number(this.settled && this.match.result!.outcomes[index] === 'won'), 0xffff)
  }

  /** Null until there is an outcome, and for one who left before the start. */
  summary(now: number): MatchSummary | null {
    const { id, kind, own, seats, outcome: result } = this
    const part = result && this.match.time(now) >= 0 && this.match.summary(now)
    if (!part) return null
    const bots = seats.filter((seat) => seat.bot).length
    const people = seats.length - bots - 1
    return { id, seat: own!.index, game: kind.jsonName, ended: now, result, people, bots, ...part }
  }

  /** A record holds every secret, so there is none while it could tip off a person. `ended` is the date. */
  record(now: number, ended: string): MatchRecord | null {
    const { id, kind, own, seats, match, settled, outcome } = this
    if (match.time(now) < 0) return null
    if (!settled && !(outcome && seats.every((seat) => seat.bot || seat === own))) return null
    const outcomes = settled ? match.result!.outcomes : []
    const decided = outcomes.some((each) => each !== 'lost')
    return {
      format: MATCH_FORMAT,
      version: 2,
      id,
      game: kind.jsonName,
      ended,
      seats: seats.map(({ label, species, bot }) => ({ label, species, bot })),
      own: own?.index ?? null,
      length: Math.round(match.time(now)),
      winners: decided ? outcomes.flatMap((each, seat) => (each === 'won' ? seat : [])) : null,
      walkover: settled && isByDefault(match.result!),
      outcome,
      ...match.record(now),
    }
  }
}
