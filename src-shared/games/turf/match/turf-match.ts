import type { Result } from '../../../base/result'
import { inRecordedOrder } from '../../../chase/records/events'
import type { Match, ProgressSender } from '../../../lan/kind/match-kind'
import { SPECIES_TITLES, type BotLevel, type MatchResult, type Seat } from '../../../lan/terms'
import type { Signed } from '../../../lan/wire/packet'
import { talliesOf } from '../awards'
import { LogExchange } from './log-exchange'
import { TurfMatchNews } from './news'
import { TurfPlayer } from './player'
import { Referee } from './referee'
import { TurfState, type TurfSeat } from './state'
import { TurfViews } from './view'
import type { LogRun, Setup, TurfTypes } from './wire'

/** One peer's part in a turf war: what it knows, the seats that it plays, and the packets that concern them. */
export class TurfMatch implements Match<TurfTypes> {
  private readonly state: TurfState
  private readonly referee: Referee
  private readonly news: TurfMatchNews
  private readonly exchange: LogExchange
  private readonly views: TurfViews
  /** By seat: its own, and any that have been left to it. */
  private readonly players = new Map<number, TurfPlayer>()
  private readonly player: TurfPlayer | null

  constructor(private readonly setup: Setup) {
    const state = (this.state = new TurfState(setup))
    this.referee = new Referee(state)
    this.news = new TurfMatchNews(state)
    this.exchange = new LogExchange(state, this.players)
    this.player = state.own && new TurfPlayer(state, state.own)
    if (this.player) this.players.set(state.own!.index, this.player)
    this.views = new TurfViews(state, this.player)
  }

  get result(): MatchResult | null {
    return this.referee.result
  }

  get out(): boolean {
    return (this.state.own?.log.leftAt ?? null) !== null
  }

  get lastEntry(): Signed<LogRun> | null {
    return this.player?.writer.lastRun ?? null
  }

  get piloted(): boolean {
    return !!this.player?.piloted
  }

  time(now: number): number {
    return Math.min(this.setup.clock.elapsed(now), this.referee.stoppedAt ?? this.state.bell.at)
  }

  step(now: number): void {
    const { state, referee, players } = this
    state.review(now)
    referee.review(now)
    for (const seat of state.seats) if (seat.log.keeper.seat === state.own?.index) this.keep(now, seat)
    for (const player of players.values()) player.step(now)
    referee.review(now)
    this.news.step(now, !this.result)
  }

  wakeAt(now: number): number {
    const { state, referee, result } = this
    return Math.min(
      result?.final ? Infinity : state.reviewAt,
      referee.reviewAt(now),
      result ? Infinity : this.news.wakeAt,
      ...[...this.players.values()].map((player) => player.wakeAt(now)),
    )
  }

  /** The police answer each collection as it begins, since it pays only if they do. */
  progress() {
    const { seats, own, board } = this.state
    const collecting = own?.species === 'human' ? board.fighters.map((fighter) => fighter.collecting) : []
    return { value: seats.map(({ log }) => log.entries.length), gist: `${collecting}` }
  }

  hearProgress(now: number, held: number[], { seat }: ProgressSender): boolean {
    const awaited = [...this.players].filter(
      ([index, player]) => seat && player.hearHeld(now, seat.index, held[index] ?? 0),
    )
    return this.exchange.hearProgress(now, held) || awaited.length > 0
  }

  hearMessage(_now: number, { attacker, attack, victim }: TurfTypes['message'], sender: Seat): void {
    if (this.state.seats[victim]?.log.keeper.seat === sender.index)
      this.players.get(attacker)?.missed(victim, attack)
  }

  hearEntry(_now: number, run: Signed<LogRun>, signer: Seat): void {
    this.exchange.hearRun(run, signer.index)
  }

  slept(now: number, time: number): void {
    this.state.bell.slept(time)
    this.referee.slept(now, time)
    for (const player of this.players.values()) player.slept(now, time)
  }

  act(now: number, action: TurfTypes['action'], reply: (result: Result<null>) => void): void {
    this.player!.ask(now, action, reply)
  }

  handTo(now: number, level: BotLevel | null): void {
    this.player!.handTo(now, level)
  }

  leave(now: number): void {
    for (const seat of this.state.seats)
      if (seat.log.keeper.seat === this.state.own!.index) this.keep(now, seat)
    for (const [seat, player] of this.players) this.giveUp(now, this.state.seats[seat]!, player)
    this.referee.review(now)
  }

  moveOn(now: number): void {
    this.referee.moveOn(now)
  }

  view(now: number, stage: boolean) {
    return this.views.at(this.time(now), { over: !!this.result, resumed: this.referee.resumed }, stage)
  }

  summary(now: number) {
    const { board, course, own } = this.state
    const { leftAt } = own!.log
    if (leftAt === 0) return null
    return {
      role: SPECIES_TITLES[own!.species],
      cause: leftAt === null ? null : 'left',
      kills: talliesOf(board.setup.sides, course)[own!.index]!.kills,
      seconds: Math.round((leftAt ?? this.time(now)) / 1000),
    }
  }

  record(now: number) {
    const { board, course, attacks } = this.state
    const { seed, seconds } = board.setup
    return { seed, seconds, events: inRecordedOrder(course, attacks, Math.round(this.time(now))) }
  }

  /** For a seat whose log this peer signs: it takes over one that is newly left to it, and closes one that is done. */
  private keep(now: number, seat: TurfSeat): void {
    const { index, log, bot } = seat
    if (log.count < log.keeper.from) return
    if (!this.players.has(index)) {
      this.players.set(index, new TurfPlayer(this.state, seat))
      this.players.get(index)!.handTo(now, bot ?? 'medium')
    }
    const player = this.players.get(index)!
    const closing = this.referee.closingFor(now, seat)
    if (closing) player.close(now, closing)
    else if (this.out) this.giveUp(now, seat, player)
  }

  /** A seat goes to a bot on a comrade's machine, and a bot's to any person's. With nobody to take it, it is empty. */
  private giveUp(now: number, seat: TurfSeat, player: TurfPlayer): void {
    const { seats, own } = this.state
    const deputy = seats.find(
      (other) =>
        other !== own &&
        !other.bot &&
        !other.absent &&
        !other.log.closed &&
        other.log.leftAt === null &&
        (seat.bot || other.species === seat.species),
    )
    player.close(now, deputy ? { type: 'relieved', subject: deputy.index } : { type: 'left', subject: 0 })
  }
}
