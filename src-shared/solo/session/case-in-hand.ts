import type { Room } from '../../cave/cave'
import type { MarkChange } from '../../games/cold/marks'
import { accept, DONE, refuse, withoutValue, type Result } from '../../base/result'
import type { Attempt } from '../attempt'
import type { ColdAttempt } from '../../games/cold/play/attempt'
import type { Mark } from '../../cave/marks'
import type { HelpKind } from '../record'
import { CASE_OVER } from '../../words/refusals'
import type { Action } from '../../cave/terms'
import { walkTo } from '../../games/classic/walk'
import { CaseAdvice } from './case-advice'
import { CaseAids, isColdHint, type AnyHint } from './case-aids'
import type { PlayCommand } from './case-command'
import type { SessionParts } from './case-parts'
import { NO_CASE_STATE, saying, type Reply, type SessionState } from './case-state'
import { beforeEntering, coldRoute, routeOn } from '../../games/cold/play/commands'

/** What a face has said of itself. It outlasts any one case. */
export interface FaceState {
  /** Whether the case is out of sight, so that neither its clock nor the watched detective goes on. */
  paused: boolean
  /** Whether what a count of zero rules out is shown crossed off. */
  crossesOff: boolean
}

type Step = (action: Action) => Result<unknown>

const NOT_COLD = refuse('not-cold', 'That is for cold cases.')
const NOWHERE_SAFE = refuse('no-way', 'By your marks, no new room within reach is safe.')
const NO_HINT = refuse('no-hint', 'There is no hint to follow. Ask for one first.')

/** One attempt while it is being played: its actions, its marks and the help with it. */
export class CaseInHand {
  readonly advice: CaseAdvice
  private readonly aids: CaseAids
  private stride = 0
  private judging: Promise<void> | null = null

  constructor(
    readonly attempt: Attempt,
    private readonly parts: SessionParts,
    private readonly face: FaceState,
    private readonly changed: () => void,
  ) {
    this.advice = new CaseAdvice(attempt, parts.jobs, (kind) => this.takeHelp(kind))
    this.aids = new CaseAids({
      clock: parts.clock,
      failed: parts.failed,
      changed,
      isPaused: () => face.paused,
      findHint: () => this.advice.hint(face.crossesOff),
      findOdds: () => this.advice.odds(),
      follow: (hint) => this.follow(hint).ok,
    })
    this.setClock()
  }

  state(): SessionState {
    const { attempt, stride } = this
    const repeat = this.parts.store.isRepeat(attempt)
    const sheets =
      attempt.kind === 'cold' ? { cold: attempt.sheet(repeat) } : { sheet: attempt.sheet(repeat) }
    const state = { ...NO_CASE_STATE, ...sheets, stride, ...this.aids.state() }
    return this.judging ? { ...state, working: 'verdict' } : state
  }

  /** Settles once a case that has just ended has its verdict. */
  async judged(): Promise<void> {
    await this.judging
  }

  async command(command: PlayCommand): Promise<Reply> {
    const result = await this.carryOut(command)
    this.changed()
    await this.judging
    return result
  }

  /** The player's own action, which takes the case back from the watched detective. */
  act(action: Action): Result<null> {
    this.aids.stopWatching()
    return withoutValue(this.takeTurns((step) => step(action)))
  }

  takeHelp(kind: HelpKind): void {
    if (this.attempt.takeHelp(kind)) this.save()
  }

  /** Called when the case has gone out of sight, or come back. */
  followFace(): void {
    this.aids.planMove()
    this.setClock()
  }

  /** Called when it is put down, for another case or for good. */
  close(): void {
    const { attempt, parts } = this
    this.aids.close()
    if (attempt.kind !== 'cold' || attempt.state.outcome) return
    attempt.setClock(parts.clock.now(), false)
    // A case that was only looked at is no attempt, and has no file.
    if (attempt.state.turn > 0) parts.store.save(attempt)
  }

  private async carryOut(command: PlayCommand): Promise<Reply> {
    const { attempt, aids } = this
    switch (command.do) {
      case 'move':
      case 'shoot':
        return this.act(command)
      case 'walk':
        aids.stopWatching()
        return this.walk(command.room, command.confirmed ?? false)
      case 'walk-on':
        aids.stopWatching()
        return attempt.kind === 'cold' ? this.walkOn(attempt) : NOT_COLD
      case 'mark':
        return this.mark(command.room, command.mark)
      case 'pencil':
        return this.changeMarks((cold) => cold.pencil(command.changes))
      case 'undo':
        return this.changeMarks((cold) => cold.undo())
      case 'redo':
        return this.changeMarks((cold) => cold.redo())
      case 'peek':
        this.takeHelp('peek')
        return DONE
      case 'hint':
        return aids.nextHint()
      case 'follow-hint':
        aids.stopWatching()
        return aids.shownHint ? this.follow(aids.shownHint) : NO_HINT
      case 'open-notebook':
        return aids.openNotebook()
      case 'watch':
        if (attempt.state.outcome) return CASE_OVER
        aids.watch()
        return DONE
      case 'close-hint':
        aids.closeHint()
        return DONE
      case 'close-notebook':
        aids.closeNotebook()
        return DONE
      case 'stop':
        aids.stopWatching()
        return DONE
    }
  }

  private walk(room: Room, confirmed: boolean): Reply {
    const { attempt } = this
    if (attempt.kind === 'cold') {
      const route = coldRoute(attempt, room)
      if (!route.ok) return route
      const question = !confirmed && beforeEntering(attempt, room, this.face.crossesOff)
      if (question) return accept({ do: 'ask', question, agreed: { do: 'walk', room, confirmed: true } })
      return this.takeTurns((step) => takeAll(movesAlong(route.value), step))
    }
    const walked = this.takeTurns((step) => walkTo(attempt.work, room, step))
    if (!walked.ok) return walked
    const { hunter, outcome } = attempt.state
    if (walked.value === 'arrived' || outcome) return DONE
    return saying(`You stop in ${hunter}, short of ${room}: things have changed.`)
  }

  /** Goes on for as long as the rooms that it enters clear others. */
  private walkOn(attempt: ColdAttempt): Result<null> {
    const nextRoute = () => routeOn(attempt, this.face.crossesOff)
    if (!nextRoute()) return attempt.state.outcome ? CASE_OVER : NOWHERE_SAFE
    return this.takeTurns((step) => {
      for (let route; (route = nextRoute());) {
        const walked = takeAll(movesAlong(route), step)
        if (!walked.ok) return walked
      }
      return DONE
    })
  }

  private mark(room: Room, mark: Mark | null): Result<null> {
    const { attempt } = this
    if (attempt.kind === 'cold') {
      const change: MarkChange = { mark: 'call', room, kind: mark === 'safe' ? 'empty' : mark }
      return this.changeMarks((cold) => cold.pencil([change]))
    }
    const marked = attempt.state.outcome ? CASE_OVER : attempt.mark(room, mark)
    if (marked.ok) this.save()
    return marked
  }

  private changeMarks(change: (attempt: ColdAttempt) => Result<null>): Result<null> {
    const changed = this.attempt.kind === 'cold' ? change(this.attempt) : NOT_COLD
    if (!changed.ok) return changed
    this.aids.afterMarking()
    this.save()
    return DONE
  }

  private follow(hint: AnyHint): Result<null> {
    const { attempt } = this
    if (!isColdHint(hint)) return withoutValue(this.takeTurns((step) => step(hint.action)))
    const pencilled = attempt.kind === 'cold' ? attempt.pencil(hint.marks) : NOT_COLD
    if (!pencilled.ok) return pencilled
    if (hint.actions.length > 0) return this.takeTurns((step) => takeAll(hint.actions, step))
    this.save()
    this.aids.refresh()
    this.changed()
    return DONE
  }

  /** Saves and tells once, however many turns `play` takes. */
  private takeTurns<T>(play: (step: Step) => Result<T>): Result<T> {
    const { attempt, aids } = this
    const { clock, mostTurns = Infinity, store } = this.parts
    const before = attempt.state.turn
    const played = play((action) =>
      action.do === 'move' && attempt.state.turn >= mostTurns
        ? refuse('case-too-long', `A saved case runs to ${mostTurns} turns. Only the revolver is left.`)
        : attempt.act(action, clock.now()),
    )
    if (attempt.state.turn > before) {
      this.stride = attempt.state.turn - before
      store.save(attempt)
      if (!attempt.state.outcome) aids.refresh()
      else this.end()
    }
    this.changed()
    return played
  }

  private end(): void {
    const { attempt, parts } = this
    this.aids.close()
    if (attempt.kind !== 'cold') return
    this.judging = parts
      .jobs('coldDebriefOf', ...attempt.forDebrief())
      .then((debrief) => {
        attempt.judge(debrief)
        parts.store.save(attempt)
      }, parts.failed)
      .finally(() => {
        this.judging = null
        this.changed()
      })
  }

  private setClock(): void {
    if (this.attempt.kind === 'cold') this.attempt.setClock(this.parts.clock.now(), !this.face.paused)
  }

  /** Saves before the player is told, so that nothing acknowledged can be lost. */
  private save(): void {
    this.setClock()
    this.parts.store.save(this.attempt)
    this.changed()
  }
}

const movesAlong = (route: readonly Room[]): Action[] => route.map((room) => ({ do: 'move', room }))

function takeAll(actions: readonly Action[], step: Step): Result<null> {
  for (const action of actions) {
    const taken = step(action)
    if (!taken.ok) return taken
  }
  return DONE
}
