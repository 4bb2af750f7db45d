import type { Match } from '../kind/match-kind'
import { Announcer } from '../lobby/announcer'
import type { KnownMatch } from '../lobby/known-match'
import { Matches } from '../lobby/matches'
import type { PeerContext, Persona } from '../lobby/peer-context'
import { Seating } from '../lobby/seating'
import type { BotLevel } from '../terms'
import { TIMING } from '../wire/limits'
import type { Message, PeerState } from '../wire/messages'
import { MatchNews } from './match-news'
import { Summaries, type Finished } from './summaries'

/** What a peer announces of its life away from the tables. */
export type Pastime = Pick<PeerState, 'status' | 'case' | 'grade' | 'daily'>

/** One identity on the network, a person's or a bot's. */
export class Peer {
  readonly id: string
  readonly context: PeerContext
  readonly matches: Matches
  readonly seating: Seating
  private readonly announcer: Announcer
  private readonly summaries: Summaries
  private pastime: Pastime = { status: 'idle', case: '', grade: null, daily: null }
  /** `step` has nothing to do before this. */
  wakeAt = -Infinity
  private news: MatchNews | null = null
  /** The autopilot asked for ahead of the next match. */
  private nextPilot: BotLevel | null = null
  /** When a bot takes over from a guest who is away, and the match in which one has. */
  private standInAt = Infinity
  private stoodIn: Match | null = null

  constructor(context: PeerContext, finish: (finished: Finished) => void) {
    this.id = context.id
    this.context = { ...context, persona: { ...context.persona } }
    this.matches = new Matches(this.context)
    this.seating = new Seating(this.context, this.matches, (now, known) => this.show(now, known))
    this.announcer = new Announcer(this.context)
    this.summaries = new Summaries(finish)
  }

  get persona(): Persona {
    return this.context.persona
  }

  /** Something was changed from outside, so it must look again. */
  wake(): void {
    this.wakeAt = -Infinity
  }

  become(changes: Partial<Persona>): void {
    Object.assign(this.context.persona, changes)
    this.wake()
  }

  setPastime(pastime: Pastime): void {
    this.pastime = pastime
    this.wake()
  }

  greet(now: number): void {
    this.announcer.greet(now)
    this.wake()
  }

  hear(now: number, sender: string, { operation, body }: Message): void {
    const { matches } = this
    switch (operation) {
      case 'hello':
      case 'state':
        if (operation === 'hello') this.announcer.answerHello(now)
        if (!matches.hearState(now, sender, body) && operation === 'state') return
        break
      case 'play':
        if (!matches.hearMessage(now, sender, body)) return
        break
      case 'start':
        this.seating.hearStart(now, body)
        break
      case 'entry':
        if (!matches.hearRecord(now, body.record)) return
        break
      case 'goodbye':
        if (body.record) matches.hearRecord(now, body.record)
        matches.hearGoodbye(now, sender)
    }
    this.wakeAt = now
  }

  step(now: number): void {
    const { matches, seating, announcer } = this
    if (this.news && now >= this.news.wakeAt) this.news.step(now)
    if (now >= this.standInAt) this.standIn(now)
    matches.step(now)
    this.news?.step(now)
    const shown = matches.current
    seating.step(now)
    if (matches.current !== shown) matches.step(now)
    this.news?.step(now)
    this.summaries.step(now)
    const { unfinished, ...urgency } = matches.progress(now)
    announcer.step(now, this.state(now, unfinished), urgency)
    this.wakeAt = Math.min(
      matches.wakeAt(now),
      announcer.wakeAt,
      seating.wakeAt,
      this.standInAt,
      this.news?.wakeAt ?? Infinity,
    )
  }

  slept(now: number, time: number): void {
    this.matches.slept(now, time)
    if (time > TIMING.outOfContact) this.greet(now)
    this.wake()
  }

  /** Leaves the table, and signs all that it still owes, since its key will not speak again. */
  withdraw(now: number): void {
    this.seating.leave(now)
    this.matches.leaveAll(now)
    this.wake()
  }

  /** Hands this peer's seat to a bot, or takes it back. Between matches, it holds for the next. */
  autopilot(now: number, level: BotLevel | null): void {
    if (this.running) this.running.handTo(now, level)
    else this.nextPilot = level
  }

  setAway(now: number, away: boolean): void {
    this.become({ standing: away ? 'away' : 'present' })
    this.stoodIn?.handTo(now, null)
    this.stoodIn = null
    this.unsettled?.setAway?.(now, away)
    this.standInAt = away ? now + TIMING.standIn : Infinity
  }

  get onAutopilot(): boolean {
    return this.running?.piloted ?? this.nextPilot !== null
  }

  /** The undecided match in which it has a seat. */
  private get running() {
    const { own, match } = this.matches.current ?? {}
    return own && !match!.result ? match! : null
  }

  /** The same, or one that has paused and may go on. */
  private get unsettled() {
    const known = this.matches.current
    return known?.own && !known.settled ? known.match : null
  }

  private standIn(now: number): void {
    const match = this.unsettled
    this.standInAt = Infinity
    if (!match || match.setAway || match.piloted || match.out) return
    this.stoodIn = match
    match.handTo(now, 'easy')
  }

  private state(now: number, unfinished: PeerState['unfinished']): PeerState {
    const { position, openPledges } = this.seating
    const { current } = this.matches
    const playing = current?.own && current.phase(now) !== 'over'
    const atTable = playing ? 'playing' : position?.seated ? 'seated' : 'watching'
    return {
      piloted: !this.persona.bot && !!this.running?.piloted,
      place: this.seating.place,
      hosting: position?.own ? position.hosting : null,
      pledges: openPledges,
      unfinished,
      ...this.persona,
      ...this.pastime,
      ...(position && { status: atTable, case: '', grade: null }),
    }
  }

  private show(now: number, known: KnownMatch | null): void {
    this.matches.show(now, known)
    this.summaries.step(now)
    this.news = known && new MatchNews(now, known, this.context.tell)
    if (known && !this.persona.bot) this.summaries.follow(known)
    if (known?.own) this.autopilot(now, this.persona.bot ?? this.nextPilot)
    if (this.persona.standing === 'away') this.setAway(now, true)
    if (known?.own || !known) this.nextPilot = null
  }
}
