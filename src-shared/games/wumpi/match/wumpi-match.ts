import type { Result } from '../../../base/result'
import { seatTeller } from '../../../chase/seat-news'
import type { Match, ProgressSender } from '../../../lan/kind/match-kind'
import { SPECIES_TITLES, type BotLevel, type MatchResult, type Seat as ListedSeat } from '../../../lan/terms'
import { TIMING } from '../../../lan/wire/limits'
import type { Signed } from '../../../lan/wire/packet'
import type { WumpiAction } from '../view'
import { Player } from './player'
import { courseOf, outcomesOf } from './report'
import { holdsEnding, type Seat } from './seat'
import { WumpiState } from './state'
import { wumpiView } from './view'
import type { Ending, Progress, Setup, WumpiTypes } from './wire'

/** One peer's part in a match of last one standing: what it knows, its own player, and the packets that concern them. */
export class WumpiMatch implements Match<WumpiTypes> {
  private readonly state: WumpiState
  /** Null for a watcher. */
  private readonly player: Player | null
  private readonly tellOfSeats
  private dawned = false
  private putAway = false

  constructor(private readonly setup: Setup) {
    const state = (this.state = new WumpiState(setup))
    const { own } = state
    this.tellOfSeats = seatTeller(setup, (seat) => state.audit.doubtsAbout(state.seats[seat]!))
    this.player =
      own &&
      new Player(setup.learnedAt, state, own, setup, (now, ending) => {
        const record = setup.sign(ending)
        this.hold(now, own, record)
        setup.relay.publish(now, record)
        // Once more, since its killers are waiting for it.
        setup.relay.offer(now, record)
      })
  }

  get result(): MatchResult | null {
    const { result } = this.state
    return result && { outcomes: outcomesOf(this.state), final: result.final, walkover: result.walkover }
  }

  get out(): boolean {
    return !!this.state.own?.ending?.body.cause
  }

  get lastEntry(): Signed<Ending> | null {
    return this.state.own?.ending ?? null
  }

  get piloted(): boolean {
    return !!this.player?.piloted
  }

  time(now: number): number {
    return this.state.clock(now)
  }

  step(now: number): void {
    const { state, player } = this
    state.review(now)
    const dawn = state.clock(now) >= state.dawnAt
    if (dawn && !this.dawned && !state.result) this.setup.tell({ type: 'dawn' })
    this.dawned ||= dawn
    player?.step(now)
    const own = player?.announcement
    if (own) state.sight(now, state.own!, own)
    else state.review(now)
    this.tellOfSeats(now, !state.result)
  }

  wakeAt(now: number): number {
    const { state, player, dawned } = this
    return Math.min(
      state.reviewAt,
      player?.wakeAt(now) ?? Infinity,
      dawned ? Infinity : state.timeOf(state.dawnAt),
    )
  }

  /** Energy ebbs all the time, and the next keepalive is soon enough for it. */
  progress() {
    const individual = this.putAway ? null : (this.player?.announcement ?? null)
    const { endings, shown } = this.state.progress
    const gist = `${endings} ${shown} ${individual?.resting}`
    return { value: { endings, shown, individual }, deeds: this.player?.individual.moves, gist }
  }

  hearProgress(now: number, progress: Progress, from: ProgressSender): boolean {
    for (const seat of this.state.seats)
      if (seat.ending && !holdsEnding(progress.endings, seat)) this.setup.relay.offer(now, seat.ending)
    return this.state.hear(now, progress, from)
  }

  hearMessage(now: number, message: WumpiTypes['message'], { index }: ListedSeat): void {
    const { own, seats } = this.state
    const sender = seats[index]!
    if (message.type === 'miss') {
      if (message.attacker === own?.index) this.player!.missed(sender, message.attack)
      return
    }
    this.state.hearAttack(now, sender, message)
    if (!own || !message.victims.some(({ seat }) => seat === own.index)) return
    if (own.ending) this.setup.relay.offer(now, own.ending)
    else this.player!.attacked(now, sender, message)
  }

  hearEntry(now: number, ending: Signed<Ending>, { index }: ListedSeat): void {
    const { own, seats } = this.state
    const seat = seats[index]!
    if (seat === own) return
    if (seat.ending) return this.setup.relay.withdraw(ending.bytes)
    const { killers, cause } = ending.body
    // A true victor holds this peer's obituary.
    if (cause === null && own && !this.out) return
    if (killers.some((killer) => killer === index || !seats[killer]) || !this.setup.isAuthentic(ending))
      return
    this.hold(now, seat, ending)
    this.player?.hearEnding(now, seat)
  }

  hearGoodbye(now: number, { index }: ListedSeat): void {
    this.state.hearGoodbye(now, index)
  }

  /** The others have counted out a peer that slept for longer than they wait. */
  slept(now: number, time: number): void {
    this.state.excuse(time)
    if (time > TIMING.silence && !this.state.result?.walkover) this.player?.leave(now - time)
  }

  act(now: number, action: WumpiAction, reply: (result: Result<null>) => void): void {
    this.player!.ask(now, action, reply)
  }

  handTo(_now: number, level: BotLevel | null): void {
    this.player!.handTo(level)
  }

  /** The winner of a walkover signs nothing yet, so that it can sign a victory if the missing endings turn up. */
  leave(now: number, forGood: boolean): void {
    this.putAway = true
    if (forGood || !this.state.result?.walkover || !this.player!.active) this.player!.leave(now)
  }

  /** Of those who are ready again, only the winner's word ends the wait for the missing. */
  moveOn(now: number, why: 'ready' | 'done'): void {
    const { own, result } = this.state
    if (why === 'done' || (own && result?.winner === own)) this.state.moveOn(now)
  }

  view(now: number, stage: boolean) {
    return wumpiView(now, this.state, this.player, stage)
  }

  summary(now: number) {
    const { own, result } = this.state
    const ending = own!.ending?.body
    if (ending?.cause === 'left' && ending.clock === 0) return null
    return {
      role: SPECIES_TITLES[own!.species],
      cause: result?.winner === own ? null : (ending?.cause ?? null),
      kills: this.player!.kills,
      seconds: Math.round((ending?.clock ?? this.time(now)) / 1000),
    }
  }

  record(now: number) {
    return courseOf(this.state, this.player, Math.round(this.time(now)))
  }

  private hold(now: number, seat: Seat, ending: Signed<Ending>): void {
    const { cause, killers } = ending.body
    this.state.holdEnding(now, seat, ending)
    const ids = killers.map((killer) => this.state.seats[killer]!.id)
    if (cause) this.setup.tell({ type: 'died', victim: seat.id, cause, killers: ids })
  }
}
