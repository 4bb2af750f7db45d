import { accept, refuse, type Refusal, type Result } from '../../base/result'
import { quoted } from '../../base/text'
import { MOST_SEATS, type BotLevel, type Species } from '../terms'
import type { LocalPeers } from './local-peers'
import type { TableRequest } from '../lan-request'
import type { Peer } from './peer'
import {
  DESERTED,
  FIGHTING,
  FULL,
  NO_TABLE,
  NOT_OPENER,
  NOT_STARTED,
  RUNNING,
  STARTED,
  TOO_FEW,
  wrongGame,
} from '../kind/refusals'
import { isFiller, isFull, tablesOn, type Offer, type Table } from '../lobby/tables'
import { z } from 'zod'
import { parseWith } from '../../base/parse'
import { kindNamed, type MatchKind } from '../kind/match-kind'
import { isRunning } from '../lan-view'

export type Reply = Result<{ table?: string }>

type Asked<Name extends TableRequest['do']> = Extract<TableRequest, { do: Name }>

const OK = accept({})
const PRACTICE_SEATS = 4

/** Those fields of a request that are terms of this game. */
const termsIn = (request: object, { terms }: MatchKind): Result<object> =>
  parseWith(
    z.object(terms.schema).partial(),
    Object.fromEntries(Object.entries(request).filter(([, value]) => value !== undefined)),
  )

/** For a peer that has no seat to act with. */
export function refuseAction({ seating, matches }: Peer): Refusal {
  if (!seating.position) return refuse('not-in-a-match', 'You are not in a match.')
  return matches.current && !(seating.position?.seated && matches.current.match.result)
    ? refuse('watching', 'You are only watching this match.')
    : NOT_STARTED
}

/** Carries out what a player asks about tables. A refused request changes nothing. */
export class TableRequests {
  constructor(
    private readonly now: number,
    private readonly locals: LocalPeers,
    private readonly peer: Peer,
  ) {}

  handle(request: TableRequest): Reply {
    const { now, peer } = this
    switch (request.do) {
      case 'open':
      case 'practice':
        return this.open(request)
      case 'quick':
        return this.quick(request)

      case 'sit':
        return this.sit(request)
      case 'watch':
        return this.watch(request)
      case 'ready':
        return this.ready(request)
      case 'leave':
        peer.seating.leave(now)
        return OK
      case 'autopilot':
        if (!peer.seating.position?.seated) return refuseAction(peer)
        peer.autopilot(now, request.on === false ? null : (request.level ?? 'hard'))
        return OK
      default:
        return this.asOpener(request)
    }
  }

  private get phase() {
    return this.peer.matches.current?.phase(this.now)
  }

  private goTo(species: Species | undefined, go?: () => void): Reply {
    const { peer } = this
    if (peer.seating.fighting) return FIGHTING
    if (species) peer.become({ species })
    go?.()
    return accept({ table: peer.seating.position!.table })
  }

  /** The first on the list, unless another is named. */
  private kindFor({ game }: { game?: string }): MatchKind {
    const { kinds } = this.locals.roster
    return game ? kindNamed(kinds, game) : kinds[0]!
  }

  private quick(request: Asked<'quick'>): Reply {
    const { seating } = this.peer
    const kind = this.kindFor(request)
    const there = seating.position?.quick && seating.position.offer.kind === kind
    return this.goTo(request.species, () => there || seating.quick(this.now, kind))
  }

  private open(request: Asked<'open' | 'practice'>): Reply {
    const { now, locals, peer } = this
    const kind = this.kindFor(request)
    const terms = termsIn(request, kind)
    if (!terms.ok) return terms
    const firstTo = (request.do === 'open' && request.firstTo) || null
    const offer: Offer = { kind, terms: { ...kind.terms.usual, ...terms.value }, firstTo }
    return this.goTo(request.species, () => {
      peer.seating.open(now, offer, request.do === 'open' ? 'plain' : 'practice')
      if (request.do === 'open') return
      peer.step(now)
      locals.settle(now)
      this.addCompany(kind.practice?.seats(request) ?? PRACTICE_SEATS, request.level ?? 'easy')
      peer.seating.start(now)
    })
  }

  /** Bots of each species in turn, up to so many seats in all. */
  private addCompany(seats: number, bot: BotLevel): void {
    const { now, locals, peer } = this
    const { species } = peer.persona
    const other = species === 'human' ? 'wumpus' : 'human'
    for (let seat = 1 + peer.seating.position!.own!.joiners.length; seat < seats; seat++)
      locals.addBot(now, peer, { species: seat % 2 ? other : species, bot })
    locals.settle(now)
  }

  /** The species that fewer of these peers have, or else `tie`. */
  private scarcerAmong(ids: readonly string[], tie: Species): Species {
    const humans = ids.filter((id) => this.locals.roster.stateOf(id)?.species === 'human').length
    return 2 * humans === ids.length ? tie : 2 * humans < ids.length ? 'human' : 'wumpus'
  }

  private find(typed: string): Result<Table> {
    const table = tablesOn(this.locals.roster).get(typed.trim().toLowerCase())
    return table ? accept(table) : refuse('no-such-table', `There is no table ${quoted(typed)}.`)
  }

  private sit({ table: typed, species, balance }: Omit<Asked<'sit'>, 'do'>): Reply {
    const { seating } = this.peer
    const { position } = seating
    const id = typed ?? position?.table
    if (id === undefined) return NO_TABLE
    const table = this.find(id)
    const here = position?.table === (table.ok ? table.value.id : id)
    if (here && position?.seated) return isRunning(this.phase) ? STARTED : this.goTo(species)
    if (!table.ok) return here ? DESERTED : table
    // A watcher may see the end a moment before the opener does.
    if (isRunning(table.value.hosting.phase)) return here && this.phase === 'over' ? RUNNING : STARTED
    if (isFull(table.value)) return FULL
    const short =
      balance && !here ? this.scarcerAmong(table.value.claims, this.peer.persona.species) : undefined
    return this.goTo(species ?? short, () =>
      here ? seating.takeSeat() : seating.join(this.now, table.value, 'joiner'),
    )
  }

  private watch({ table: typed, untilSeated = false }: Asked<'watch'>): Reply {
    const { seating, matches } = this.peer
    const { position } = seating
    const table = this.find(typed)
    if (!table.ok) return table
    if (position?.table !== table.value.id)
      return this.goTo(undefined, () => {
        seating.join(this.now, table.value, 'watcher')
        seating.wantSeat(untilSeated)
      })
    // The dead watch already.
    if (isRunning(this.phase) && matches.current?.own) return this.goTo(undefined)
    if (position.own) return refuse('own-table', 'The opener keeps a seat. Leave the table, or play.')
    return this.goTo(undefined, () => {
      seating.giveUpSeat()
      seating.wantSeat(untilSeated)
    })
  }

  private ready({ ready = true }: Asked<'ready'>): Reply {
    const { position } = this.peer.seating
    if (!position) return NO_TABLE
    if (ready && position.seated && this.phase === 'countdown') return OK
    if (isRunning(this.phase)) return RUNNING
    const seat = ready && !position.seated ? this.sit({}) : OK
    if (!seat.ok) return seat
    this.peer.seating.sayReady(ready)
    if (ready) this.peer.matches.current?.match.moveOn(this.now, 'ready')
    return OK
  }

  private asOpener(request: Asked<'start' | 'pace' | 'terms' | 'bot' | 'unbot'>): Reply {
    const { now, locals, peer } = this
    const { position } = peer.seating
    if (!position) return NO_TABLE
    const { own } = position
    if (!own) return NOT_OPENER
    if (request.do === 'start' && this.phase === 'countdown') return OK
    if (isRunning(this.phase)) return request.do === 'start' ? RUNNING : STARTED
    if (request.do === 'start') {
      if (request.bots && own.joiners.length === 0) this.addCompany(PRACTICE_SEATS, request.bots)
      if (own.readyJoiners().length === 0) return TOO_FEW
      peer.seating.start(now)
    } else if (request.do === 'bot') {
      const seated = [peer.id, ...own.joiners].filter((id) => !isFiller(locals.roster, id))
      if (seated.length >= MOST_SEATS) return FULL
      const species = request.species ?? this.scarcerAmong(seated, 'wumpus')
      locals.addBot(now, peer, { species, bot: request.level ?? 'hard' })
    } else if (request.do !== 'unbot') {
      const { kind, terms } = own.offer
      const { do: _, firstTo = own.offer.firstTo, ...asked } = request
      if (Object.keys(asked).some((field) => !(field in terms))) return wrongGame(kind.title)
      const changes = termsIn(asked, kind)
      if (!changes.ok) return changes
      own.change({ terms: { ...terms, ...changes.value }, firstTo })
    } else {
      const bot = locals.bots.find(({ id }) => id === request.id && own.joiners.includes(id))
      if (!bot)
        return refuse('no-such-bot', `No bot of yours at this table has the id ${quoted(request.id)}.`)
      locals.retire(now, bot)
    }
    return OK
  }
}
