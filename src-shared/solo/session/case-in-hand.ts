import { accept, DONE, refuse, withoutValue, type Result } from '../../base/result'
import type { Action } from '../../cave/terms'
import { CASE_OVER } from '../../words/refusals'
import type { CaseArchive } from '../archive/case-archive'
import type { Attempt } from '../attempt'
import type { CaseCommand, PlayCommand } from '../case-command'
import type { CaseKind, Cases, Hand } from '../case-kind'
import { asking, saying, type Question, type Reply, type SessionState } from '../case-state'
import type { HelpKind } from '../record'
import { CaseAids } from './case-aids'
import type { SessionParts } from './case-parts'

/** Each action rewrites the case's record, so one that is kept cannot be allowed to grow for ever. */
const MOST_TURNS = 10_000
const TOO_LONG = refuse(
  'case-too-long',
  `A saved case runs to ${MOST_TURNS} turns. Only the revolver is left.`,
)
const NO_HINT = refuse('no-hint', 'There is no hint to follow. Ask for one first.')

const RISKING_THE_STREAK: Question = {
  title: 'Risk your streak?',
  text: 'A daily case that is solved with help does not count for the streak.',
  agree: 'Take the help',
  decline: 'Keep going',
}

interface Parts extends Pick<SessionParts, 'clock' | 'failed'> {
  archive: CaseArchive | undefined
  changed(): void
}

/** One attempt while it is being played: its actions, its marks and the help with it. */
export class CaseInHand implements Hand {
  private readonly aids: CaseAids<unknown>
  private stride = 0
  private clockRuns = false
  private judging: Promise<void> | null = null

  constructor(
    readonly attempt: Attempt,
    readonly kind: CaseKind,
    readonly cases: Cases,
    private readonly parts: Parts,
  ) {
    this.aids = new CaseAids({
      clock: parts.clock,
      changed: parts.changed,
      inBackground: (job) => this.inBackground(job),
      isPaused: () => this.paused,
      findHint: () => this.helping('hint', () => kind.hints.find(this, false)),
      readingTime: kind.hints.readingTime,
      follow: (hint) => !parts.archive?.newerThan(attempt) && this.follow(hint).ok,
    })
    this.setClock()
    if (attempt.awaitsVerdict) this.judge()
  }

  /** Whether the case is out of sight, so that neither its clock nor the watched detective goes on. */
  private get paused(): boolean {
    return ['pause', 'minimise'].some((cause) => this.cases.switches.get(cause))
  }

  state(): SessionState {
    const state = { sheet: this.attempt.sheet(), stride: this.stride, ...this.aids.state() }
    return this.judging ? { ...state, working: 'verdict' } : state
  }

  /** Settles once a case that has just ended has its verdict. */
  async judged(): Promise<void> {
    await this.judging
  }

  command(command: PlayCommand): Reply | Promise<Reply> {
    const { attempt, aids, kind } = this
    switch (command.do) {
      case 'move':
      case 'shoot':
        return this.act(command)
      case 'walk':
        aids.stopWatching()
        return kind.walk(this, command.room, command.confirmed ?? false)
      case 'mark':
        return kind.mark(this, command.room, command.mark)
      case 'peek':
        return this.askBeforeHelp(command) ?? this.peek()
      case 'hint':
        return this.askBeforeHelp(command) ?? aids.nextHint()
      case 'follow-hint':
        aids.stopWatching()
        return aids.shownHint ? this.follow(aids.shownHint) : NO_HINT
      case 'watch':
        return attempt.outcome ? CASE_OVER : (this.askBeforeHelp(command) ?? (aids.watch(), DONE))
      case 'close-hint':
        aids.closeHint()
        return DONE
      case 'stop':
        aids.stopWatching()
        return DONE
    }
  }

  /** The player's own action, which takes the case back from the watched detective. */
  act(action: Action): Result<null> {
    this.aids.stopWatching()
    return withoutValue(this.takeTurns((step) => step(action)))
  }

  takeTurns<T>(play: (step: (action: Action) => Result<unknown>) => Result<T>): Result<T> {
    const { attempt } = this
    const { clock, archive } = this.parts
    const before = attempt.state.turn
    const played = play((action) =>
      archive && action.do === 'move' && attempt.state.turn >= MOST_TURNS
        ? TOO_LONG
        : attempt.act(action, clock.now()),
    )
    if (attempt.state.turn > before) {
      this.stride = attempt.state.turn - before
      this.file()
      this.moveOn()
    }
    this.changed()
    return played
  }

  change(make: () => Result<null>): Result<null> {
    const changed = this.attempt.outcome ? CASE_OVER : make()
    if (!changed.ok) return changed
    this.save()
    if (this.attempt.outcome) this.moveOn()
    this.changed()
    return DONE
  }

  changeMarks(make: () => Result<null>): Result<null> {
    return this.change(() => {
      const [changed, hint] = [make(), this.aids.shownHint]
      if (changed.ok) this.aids.afterMarking(!hint || this.kind.hints.outlastsMarks?.(hint) !== false)
      return changed
    })
  }

  takeHelp(kind: HelpKind): void {
    if (this.attempt.takeHelp(kind)) this.change(() => DONE)
  }

  async helping<T>(kind: HelpKind, give: () => Promise<T>): Promise<Result<T>> {
    this.takeHelp(kind)
    return this.attempt.outcome ? CASE_OVER : accept(await give())
  }

  askBeforeHelp(command: CaseCommand): Reply | null {
    return this.attempt.holdsStreak && !command.confirmed ? asking(RISKING_THE_STREAK, command) : null
  }

  /** A lesson's is part of the teaching. */
  async wholeHint(): Promise<Result<unknown>> {
    if (this.attempt.state.outcome) return CASE_OVER
    return this.helping(this.attempt.took('teaching') ? 'teaching' : 'hint', () =>
      this.kind.hints.find(this, true),
    )
  }

  stopWatching(): void {
    this.aids.stopWatching()
  }

  changed(): void {
    this.parts.changed()
  }

  inBackground(job: Promise<unknown>): void {
    job.catch((error: unknown) => {
      this.aids.closeHint()
      this.changed()
      this.parts.failed(error)
    })
  }

  /** Called when the case has gone out of sight, or come back. */
  followFace(): void {
    const stops = this.clockRuns && this.paused
    this.aids.planMove()
    this.setClock()
    // A page that is left by Back gets no time to save.
    if (stops) this.saveUnsavedWork(false)
  }

  /** Called when it is put down, for another case or for good. */
  close(quitting = false): void {
    const { attempt, parts } = this
    this.aids.closeHint()
    attempt.setClock?.(parts.clock.now(), false)
    this.saveUnsavedWork(quitting)
  }

  /** Called when the game may be ended without a word, as a tab that is out of sight may be. */
  saveClock(): void {
    this.setClock()
    this.saveUnsavedWork(true)
  }

  /** Called every few seconds where the game may be ended with no time to save, as a page is by a reload. */
  keepClock(): void {
    if (this.attempt.readClock?.(this.parts.clock.now())) this.saveUnsavedWork(false)
  }

  /** Puts it down without saving it. */
  abandon(): void {
    this.aids.closeHint()
  }

  private peek(): Reply {
    const { attempt } = this
    this.takeHelp('peek')
    return saying(
      this.kind.truthText(attempt),
      ...(attempt.outcome ? [] : ['This case now counts as assisted.']),
    )
  }

  private follow(hint: unknown): Result<null> {
    const { turn } = this.attempt.state
    const followed = this.kind.hints.follow(this, hint)
    // A hint that gave only marks is used up too.
    if (followed.ok && this.attempt.state.turn === turn) {
      this.save()
      this.aids.refresh()
      this.changed()
    }
    return withoutValue(followed)
  }

  private moveOn(): void {
    if (this.attempt.state.outcome) this.aids.closeHint()
    else this.aids.refresh()
    if (this.attempt.awaitsVerdict) this.judge()
    else this.kind.movedOn?.(this)
  }

  private judge(): void {
    const { attempt, kind, parts } = this
    const judging = kind.judge!(attempt, this.cases.jobs)
      .then(() => {
        // A case that is still open may have gone on elsewhere meanwhile.
        if (attempt.outcome) parts.archive?.save(attempt)
        kind.movedOn?.(this)
      })
      .catch(parts.failed)
      .finally(() => {
        if (this.judging === judging) this.judging = null
        this.changed()
      })
    this.judging = judging
  }

  private setClock(): void {
    this.clockRuns = !this.paused
    this.attempt.setClock?.(this.parts.clock.now(), this.clockRuns)
  }

  private save(): void {
    this.setClock()
    this.file()
  }

  private saveUnsavedWork(quitting: boolean): void {
    const { attempt, parts } = this
    if (attempt.hasUnsavedWork?.(quitting) && !parts.archive?.newerThan(attempt))
      parts.archive?.saveClock(attempt)
  }

  private file(): void {
    const { archive } = this.parts
    archive?.save(this.attempt)
    // Another copy may have had a case in hand since the last turn here.
    if (archive && archive.bookmark()?.attempt !== this.attempt.id) archive.markPlace(this.attempt)
  }
}
