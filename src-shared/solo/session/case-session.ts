import type { Room } from '../../cave/cave'
import type { ColdDebrief } from '../../games/cold/advice'
import type { Debrief, ShotChances } from '../../games/classic/detective/findings'
import type { Notebook } from '../../cave/odds'
import { accept, DONE, refuse, withoutValue, type Result } from '../../base/result'
import type { Attempt } from '../attempt'
import type { Stamp } from '../attempt-base'
import type { ColdReplaySheet, ColdSheet } from '../../games/cold/play/sheet'
import type { HelpKind } from '../record'
import { CASE_OVER, CASE_STILL_OPEN, NO_CASE } from '../../words/refusals'
import { TEACHING_CASE, type CaseRequest } from '../request'
import { sameTerms } from '../../games/classic/same-terms'
import type { CaseSheet, ReplaySheet } from '../../games/classic/sheet'
import type { Action } from '../../cave/terms'
import { CampaignSession } from '../../games/cold/campaign/campaign-session'
import type { AnyHint } from './case-aids'
import type { CaseCommand } from './case-command'
import { beginAttempt, CaseDealer, dealOf, type Deal } from './case-dealer'
import { CaseInHand, type FaceState } from './case-in-hand'
import type { SessionParts } from './case-parts'
import { NO_CASE_STATE, CALLED_OFF, type Question, type Reply, type SessionState } from './case-state'

const LEAVING_THE_DAILY: Question = {
  title: 'Start the daily case again?',
  text: 'Only your first attempt counts for the streak, and it is still open. After another go at the same deal, it counts as assisted.',
  agree: 'Start again',
  decline: 'Keep going',
}

/** Which case is in hand, and the way to every command about it. A face translates to this, and shows its state. */
export class CaseSession {
  readonly campaign: CampaignSession
  private held: CaseInHand | null = null
  private readonly face: FaceState = { paused: false, crossesOff: true }
  private readonly dealer: CaseDealer
  /** Stands for the start that is under way. Only the latest is taken up. */
  private starting: object | null = null
  private readonly listeners = new Set<() => void>()

  constructor(private readonly parts: SessionParts) {
    this.dealer = new CaseDealer(parts)
    this.campaign = new CampaignSession(this, parts.store)
  }

  get inHand(): Attempt | null {
    return this.held?.attempt ?? null
  }

  sheet(): CaseSheet | ColdSheet | null {
    const { sheet, cold } = this.state()
    return sheet ?? cold
  }

  state(): SessionState {
    const state = this.held?.state() ?? NO_CASE_STATE
    return this.starting ? { ...state, working: 'deal' } : state
  }

  /** Returns a function that stops listening. */
  onChange(listener: () => void): () => void {
    this.listeners.add(listener)
    return () => void this.listeners.delete(listener)
  }

  /** Deals without starting, for a face that has to know at once whether a request is good. */
  deal(request: CaseRequest): Promise<Result<Deal>> {
    return this.dealer.deal(request)
  }

  start(request: CaseRequest): Promise<Result<Attempt>> {
    return this.begin(() => this.dealer.deal(request, this.changed), {
      // A friend's result holds the cold daily's code, and pasting it must not end the go that counts.
      goesOn: ({ kind, record }) => request.daily || (kind === 'cold' && record.daily !== null),
    })
  }

  startDealt(deal: Deal): Promise<Result<Attempt>> {
    return this.begin(async () => accept(deal))
  }

  teach(): Promise<Result<Attempt>> {
    return this.begin(() => this.dealer.deal(TEACHING_CASE, this.changed), { teaching: true })
  }

  /** The same case afresh. It is not dealt again, so this serves a written case too. */
  async again(id: string): Promise<Result<Attempt>> {
    const found = this.find(id)
    return found.ok ? this.startDealt(dealOf(found.value)) : found
  }

  /** Picks up the case that was last in hand, if it is unfinished. */
  async resumeLast(): Promise<boolean> {
    const last = this.parts.store.lastInHand()
    if (last === null) return false
    if (typeof last === 'string') return (await this.start({ case: last })).ok
    this.takeUp(last)
    this.changed()
    return true
  }

  resume(id: string): Result<Attempt> {
    const found = this.find(id)
    if (!found.ok) return found
    const attempt = found.value
    if (attempt.state.outcome) return CASE_OVER
    if (attempt === this.inHand) return found
    if (this.parts.store.isReceived(attempt)) return this.retry(id, attempt.state.turn)
    const held = this.takeUp(attempt)
    this.changed()
    return accept(held.attempt)
  }

  retry(id: string, turn: number): Result<Attempt> {
    const found = this.find(id)
    const retry: Result<Attempt> = found.ok ? found.value.retry(turn, this.stamp()) : found
    if (!retry.ok) return retry
    const { attempt } = this.takeUp(retry.value)
    this.parts.store.save(attempt)
    this.changed()
    return accept(attempt)
  }

  async command(command: CaseCommand): Promise<Reply> {
    const { held } = this
    if (command.do === 'pause' || command.do === 'cross-off') {
      if (command.do === 'pause') this.face.paused = command.paused
      else this.face.crossesOff = command.on
      held?.followFace()
      this.changed()
      return DONE
    }
    if (command.do === 'campaign') return withoutValue(await this.campaign.open(command.number))
    if (!held) return command.do === 'stop' ? DONE : NO_CASE
    const { attempt } = held
    switch (command.do) {
      case 'replay':
        if (!command.confirmed && this.holdsStreak(attempt))
          return accept({ do: 'ask', question: LEAVING_THE_DAILY, agreed: { ...command, confirmed: true } })
        return withoutValue(await this.again(attempt.id))
      case 'next': {
        const number = attempt.kind === 'cold' && attempt.record.campaign
        const opened = number && (await this.campaign.openAfter(number))
        if (opened) return withoutValue(opened)
        const like = attempt.kind === 'cold' ? { grade: attempt.spec.grade } : sameTerms(attempt.state.spec)
        return withoutValue(await this.start(like))
      }
      case 'retry': {
        const { outcome, turn } = attempt.state
        if (!outcome) return refuse('case-open', 'There is nothing to retry: the case is still open.')
        return withoutValue(this.retry(attempt.id, turn - 1))
      }
      default:
        return held.command(command)
    }
  }

  /** The same as the command, for a face that cannot spare a promise for each action. */
  act(action: Action): Result<Attempt> {
    if (!this.held) return NO_CASE
    const acted = this.held.act(action)
    return acted.ok ? accept(this.held.attempt) : acted
  }

  /** Settles once a cold case that has just ended has its verdict. */
  async judged(): Promise<void> {
    await this.held?.judged()
  }

  takeHelp(kind: HelpKind): Result<Attempt> {
    this.held?.takeHelp(kind)
    return this.held ? accept(this.held.attempt) : NO_CASE
  }

  async odds(): Promise<Result<Notebook>> {
    return this.held?.advice.odds() ?? NO_CASE
  }

  async shotChances(path: readonly Room[]): Promise<Result<ShotChances>> {
    return this.held?.advice.shotChances(path) ?? NO_CASE
  }

  async advice(): Promise<Result<AnyHint>> {
    return this.held?.advice.wholeHint() ?? NO_CASE
  }

  find(id: string): Result<Attempt> {
    const attempt = this.inHand?.id === id ? this.inHand : this.parts.store.load(id)
    return attempt ? accept(attempt) : refuse('no-such-attempt', 'That case is not in the archive.')
  }

  replaySheet(attempt: Attempt): ReplaySheet | ColdReplaySheet {
    const { store } = this.parts
    return { ...attempt.replaySheet(store.isRepeat(attempt)), received: store.isReceived(attempt) }
  }

  /** Takes in a case from a file. */
  receive(attempt: Attempt): ReplaySheet | ColdReplaySheet {
    this.parts.store.receive(attempt)
    return this.replaySheet(attempt)
  }

  async debrief(id: string): Promise<Result<Debrief | ColdDebrief>> {
    const found = this.find(id)
    if (!found.ok) return found
    const attempt = found.value
    if (!attempt.state.outcome) return CASE_STILL_OPEN
    const { jobs } = this.parts
    if (attempt.kind === 'cold') return accept(await jobs('coldDebriefOf', ...attempt.forDebrief()))
    return accept(await jobs('debrief', attempt.work.stateAt(0), attempt.work.actions))
  }

  close(): void {
    this.held?.close()
    this.parts.store.close()
  }

  /** The one way in which a case is started. `goesOn` says whether its unfinished first attempt is meant. */
  private async begin(
    dealing: () => Promise<Result<Deal>>,
    { goesOn, teaching }: { goesOn?: (dealt: Attempt) => boolean; teaching?: boolean } = {},
  ): Promise<Result<Attempt>> {
    const starting = (this.starting = {})
    try {
      const deal = await dealing()
      if (!deal.ok) return deal
      const dealt = beginAttempt(deal.value, this.stamp())
      const attempt = await this.parts.store.attemptFor(dealt, goesOn?.(dealt) ?? false)
      if (starting !== this.starting) return refuse(CALLED_OFF, 'Another case was opened meanwhile.')
      const { inHand } = this
      if (inHand?.id === attempt.id) return accept(inHand)
      // Another go at the teaching case is a lesson too.
      const taught = inHand?.took('teaching') && inHand.record.case === attempt.record.case
      const held = this.takeUp(attempt)
      if (teaching || taught) held.takeHelp('teaching')
      return accept(held.attempt)
    } finally {
      if (starting === this.starting) this.starting = null
      this.changed()
    }
  }

  private takeUp(chosen: Attempt): CaseInHand {
    this.held?.close()
    const attempt = this.parts.store.takeUp(chosen)
    this.starting = null
    if (attempt.kind === 'cold' && !attempt.record.campaign) this.dealer.dealAhead(attempt.spec.grade)
    return (this.held = new CaseInHand(attempt, this.parts, this.face, this.changed))
  }

  /** Whether this is the go at the daily case that counts, and is under way. */
  private holdsStreak(attempt: Attempt): boolean {
    const { turn, outcome } = attempt.state
    const counts = attempt.record.daily !== null && !attempt.assisted && !this.parts.store.isRepeat(attempt)
    return counts && turn > 0 && !outcome
  }

  private readonly changed = (): void => {
    for (const listener of this.listeners) listener()
  }

  private stamp(): Stamp {
    const now = this.parts.clock.now()
    return { id: this.parts.ids.attempt(now), now }
  }
}
