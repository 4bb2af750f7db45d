import type { MatchSummary } from '../records/summary'
import type { BotLevel } from '../terms'
import { Announcer } from '../lobby/announcer'
import { isSeated, placeOf } from '../lobby/position'
import { Seating } from '../lobby/seating'
import { extrasFor } from '../lobby/terms'
import { Matches, type KnownMatch } from './matches'
import type { PeerContext, Persona } from './peer-context'
import { Summaries } from './summaries'
import { TIMING } from '../wire/limits'
import type { Message, PeerState } from '../wire/messages'

/** What a peer announces of its life away from the tables. */
export type Pastime = Pick<PeerState, 'status' | 'case' | 'extras'>

/** One identity on the network, a person's or a bot's. */
export class Peer {
  readonly id: string
  readonly context: PeerContext
  readonly matches: Matches
  readonly seating: Seating
  private readonly announcer: Announcer
  private readonly summaries: Summaries
  private pastime: Pastime = { status: 'idle', case: '', extras: {} }
  private dueAt = -Infinity
  private news: ReturnType<KnownMatch['putOnShow']> | null = null
  /** The autopilot asked for ahead of the next match. */
  private nextPilot: BotLevel | null = null

  constructor(context: PeerContext, finish: (summary: MatchSummary) => void) {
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

  /** `step` has nothing to do before this. */
  get wakeAt(): number {
    return this.dueAt
  }

  /** Something was changed from outside, so it must look again. */
  wake(): void {
    this.dueAt = -Infinity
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
      case 'move':
        if (operation === 'hello') this.announcer.answerHello(now)
        if (!matches.hearState(now, sender, body) && operation === 'move') return
        break
      case 'kill':
        if (!matches.hearKill(now, sender, body)) return
        break
      case 'miss':
        if (!matches.hearMiss(sender, body)) return
        break
      case 'start':
        this.seating.hearStart(now, body)
        break
      case 'obituary':
        if (!matches.hearRecord(now, body.record)) return
        break
      case 'goodbye':
        if (body.record) matches.hearRecord(now, body.record)
        matches.hearGoodbye(now, sender)
    }
    this.dueAt = now
  }

  step(now: number): void {
    const { matches, seating, announcer } = this
    matches.step(now)
    this.news?.step(now)
    const shown = matches.current
    seating.step(now)
    if (matches.current !== shown) matches.step(now)
    this.news?.step(now)
    this.summaries.step(now)
    announcer.step(now, this.state(now))
    this.dueAt = Math.min(
      matches.wakeAt(now),
      announcer.wakeAt,
      seating.wakeAt,
      this.news?.wakeAt ?? Infinity,
    )
  }

  slept(now: number, time: number): void {
    this.matches.slept(now, time)
    if (time > TIMING.outOfContact) this.greet(now)
    this.wake()
  }

  /** Leaves the table, and signs every ending that it still owes, since its key will not speak again. */
  withdraw(now: number): void {
    this.seating.leave(now)
    this.matches.leaveAll(now)
    this.wake()
  }

  /** Hands this peer's individual to a bot, or takes it back. Between matches, it holds for the next. */
  autopilot(now: number, level: BotLevel | null): void {
    const { match, player } = this.matches.current ?? {}
    if (!match?.own || !player || match.result) {
      this.nextPilot = level
      return
    }
    player.handTo(now, level)
  }

  get onAutopilot(): boolean {
    const { match, player } = this.matches.current ?? {}
    return player && !match?.result ? player.piloted : this.nextPilot !== null
  }

  private state(now: number): PeerState {
    const { label, species, bot } = this.persona
    const { position, openTickets } = this.seating
    const { current, unfinished } = this.matches
    const playing = current?.player && current.match.phase(now) !== 'over'
    const atTable = playing ? 'playing' : isSeated(position) ? 'seated' : 'watching'
    return {
      label,
      species,
      bot,
      status: position ? atTable : this.pastime.status,
      case: position ? '' : this.pastime.case,
      place: position && placeOf(position),
      hosting: position?.role === 'host' ? position.hosting : null,
      tickets: openTickets,
      individual: current?.game === 'classic' ? (current.player?.announcement ?? null) : null,
      unfinished: unfinished.classic,
      extras: {
        ...this.pastime.extras,
        knowsTurf: true,
        ...(position && extrasFor(position.terms)),
        ...(unfinished.turf.length > 0 && { turfProgress: unfinished.turf }),
      },
    }
  }

  private show(now: number, known: KnownMatch | null): void {
    this.matches.show(now, known)
    this.summaries.step(now)
    this.news = known?.putOnShow(now, this.context.tell) ?? null
    if (known?.player) {
      this.summaries.follow(known)
      this.autopilot(now, this.persona.bot ?? this.nextPilot)
    }
    if (known?.player || !known) this.nextPilot = null
  }
}
