import { accept, refuse, type Refusal, type Result } from '../../base/result'
import { quoted } from '../../base/text'
import { MOST_SEATS, type Species } from '../terms'
import type { LocalPeers } from './local-peers'
import type { LanRequest, PlayRequest } from '../lan-request'
import type { Peer } from './peer'
import {
  DESERTED,
  FIGHTING,
  FULL,
  NO_TABLE,
  NOT_OPENER,
  NOT_STARTED,
  ONLY_CLASSIC,
  ONLY_TURF,
  RUNNING,
  STARTED,
  TOO_FEW,
} from './refusals'
import { isSeated } from '../lobby/position'
import { termsFor } from '../lobby/terms'
import { isFull, isRunning, tablesOn, type Table } from '../lobby/tables'

export type Reply = Result<{ table?: string }>
export type TableRequest = Exclude<LanRequest, PlayRequest>
type Asked<Name extends LanRequest['do']> = Extract<LanRequest, { do: Name }>

const OK = accept({})

const PLAY_REQUESTS: readonly string[] = ['move', 'shoot', 'rest', 'collect', 'point', 'say']
export const isPlayRequest = (request: LanRequest): request is PlayRequest =>
  PLAY_REQUESTS.includes(request.do)

/** For a peer that has no individual to act with. */
export function refuseAction({ seating, matches }: Peer): Refusal {
  if (!seating.position) return refuse('not-in-a-match', 'You are not in a match.')
  return matches.current && !isSeated(seating.position)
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
        return this.goTo(request.species, () => peer.seating.open(now, termsFor(request), 'plain'))
      case 'quick':
        return this.quick(request)
      case 'practice':
        return this.goTo(request.species, () => this.practice(request))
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
        if (!isSeated(peer.seating.position)) return refuseAction(peer)
        peer.autopilot(now, request.on === false ? null : (request.level ?? 'hard'))
        return OK
      default:
        return this.asOpener(request)
    }
  }

  private get phase() {
    return this.peer.matches.current?.match.phase(this.now)
  }

  private goTo(species: Species | undefined, go?: () => void): Reply {
    const { peer } = this
    if (peer.seating.fighting) return FIGHTING
    if (species) peer.become({ species })
    go?.()
    return accept({ table: peer.seating.position!.table })
  }

  private quick({ species, game = 'classic' }: Asked<'quick'>): Reply {
    const { seating } = this.peer
    const there = seating.position?.quick && seating.position.terms.game === game
    return this.goTo(species, () => there || seating.quick(this.now, game))
  }

  private practice(request: Asked<'practice'>): void {
    const { game, level = 'easy' } = request
    const aSide = (game === 'turf' && request.aSide) || 2
    const { now, locals, peer } = this
    peer.seating.open(now, termsFor(request), 'practice')
    peer.step(now)
    locals.settle(now)
    const other = peer.persona.species === 'human' ? 'wumpus' : 'human'
    for (let seat = 1; seat < 2 * aSide; seat++)
      locals.addBot(now, peer, seat % 2 ? other : peer.persona.species, level)
    locals.settle(now)
    peer.seating.start(now)
  }

  private find(typed: string): Result<Table> {
    const table = tablesOn(this.locals.roster).get(typed.trim().toLowerCase())
    return table ? accept(table) : refuse('no-such-table', `There is no table ${quoted(typed)}.`)
  }

  private sit({ table: typed, species }: Omit<Asked<'sit'>, 'do'>): Reply {
    const { seating } = this.peer
    const { position } = seating
    const id = typed ?? position?.table
    if (id === undefined) return NO_TABLE
    const table = this.find(id)
    const here = position?.table === (table.ok ? table.value.id : id)
    if (here && isSeated(position)) return isRunning(this.phase) ? STARTED : this.goTo(species)
    if (!table.ok) return here ? DESERTED : table
    // A watcher may see the end a moment before the opener does.
    if (isRunning(table.value.hosting.phase)) return here && this.phase === 'over' ? RUNNING : STARTED
    if (isFull(table.value)) return FULL
    return this.goTo(species, () =>
      here ? seating.takeSeat() : seating.join(this.now, table.value, 'joiner'),
    )
  }

  private watch({ table: typed }: Asked<'watch'>): Reply {
    const { seating, matches } = this.peer
    const { position } = seating
    const table = this.find(typed)
    if (!table.ok) return table
    if (position?.table !== table.value.id)
      return this.goTo(undefined, () => seating.join(this.now, table.value, 'watcher'))
    // The dead watch already.
    if (isRunning(this.phase) && matches.current?.player) return this.goTo(undefined)
    if (position.own) return refuse('own-table', 'The opener keeps a seat. Leave the table, or play.')
    return this.goTo(undefined, () => seating.giveUpSeat())
  }

  private ready({ ready = true }: Asked<'ready'>): Reply {
    const { position } = this.peer.seating
    if (!position) return NO_TABLE
    if (ready && isSeated(position) && this.phase === 'countdown') return OK
    if (isRunning(this.phase)) return RUNNING
    const seat = ready && !isSeated(position) ? this.sit({}) : OK
    if (!seat.ok) return seat
    this.peer.seating.sayReady(ready)
    if (ready) this.peer.matches.current?.readyAgain(this.now)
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
      if (own.readyJoiners().length === 0) return TOO_FEW
      peer.seating.start(now)
    } else if (request.do === 'pace') {
      if (own.terms.game === 'turf') return ONLY_CLASSIC
      own.setTerms({ pace: request.pace })
    } else if (request.do === 'terms') {
      const { seconds = own.terms.seconds, firstTo = own.terms.firstTo } = request
      if (seconds && own.terms.game !== 'turf') return ONLY_TURF
      own.setTerms({ seconds, firstTo })
    } else if (request.do === 'bot') {
      if (own.joiners.length + 1 >= MOST_SEATS) return FULL
      const seated = [peer.id, ...own.joiners].map((id) => locals.roster.stateOf(id)?.species)
      const scarcer =
        seated.filter((species) => species === 'human').length * 2 < seated.length ? 'human' : 'wumpus'
      locals.addBot(now, peer, request.species ?? scarcer, request.level ?? 'hard')
    } else {
      const bot = locals.bots.find(({ id }) => id === request.id && own.joiners.includes(id))
      if (!bot)
        return refuse('no-such-bot', `No bot of yours at this table has the id ${quoted(request.id)}.`)
      locals.retire(now, bot)
    }
    return OK
  }
}
