import { accept, refuse, type Result } from '../base/result'
import type { Room } from '../cave/cave'
import type { Action } from '../cave/terms'
import { caseTitle } from '../words/story-cast'
import type { StoryLine } from '../words/story-line'
import { RECORD_FORMAT, type CommonRecord, type Filing, type HelpKind, type Summary } from './record'

/** What tells a new attempt from every other, and the day whose case it is. */
export interface Beginning extends Partial<Pick<CommonRecord, 'daily' | 'timing'>> {
  id: string
  now: number
}

/** A case that is ready to be played, any number of times. */
export interface Deal<Own extends Attempt = Attempt> {
  kind: string
  code: string
  /** About the file that it was read from. */
  warning?: string
  begin(beginning: Beginning): Own
}

/** An attempt as a face shows it. Each kind adds its own view and marks. */
export interface Sheet {
  kind: string
  attempt: string
  code: string
  title: string
  daily: string | null
  assisted: boolean
  /** Whether an earlier attempt had the same code. */
  repeat: boolean
  /** Whether it came from a file, and so is not the player's own. */
  received: boolean
  over: boolean
  view: { turn: number; room: Room; outcome: string | null }
  story: StoryLine[]
  /** The result in a few lines that spoil nothing, once the case is over. */
  shareText: string | null
}

/** What the roster says of a daily case that was closed. */
export type DailyResult = { date: string } & Record<'seconds' | 'proved' | 'hinted' | 'guessed', number>

export const recordFrom = <const Tags extends { kind: string; version: number }>(
  tags: Tags,
  code: string,
  { id, now, daily = null, timing }: Beginning,
) => ({
  format: RECORD_FORMAT as typeof RECORD_FORMAT,
  ...tags,
  attempt: id,
  case: code,
  started: new Date(now).toISOString(),
  daily,
  timing,
  actions: [],
  help: [],
})

/** One go at one case: the game and its record, kept in step. */
export abstract class Attempt<Record extends CommonRecord = CommonRecord> {
  filing: Filing = { first: 0, last: 0, repeat: false }
  received = false
  protected readonly started: number

  protected constructor(readonly record: Record) {
    this.started = Date.parse(record.started)
  }

  abstract get state(): { turn: number; outcome: string | null }
  abstract get deal(): Deal
  abstract act(action: Action, now: number): Result<unknown>
  abstract storyOf(turn: number): readonly StoryLine[]
  abstract summary(): Summary
  abstract sheet(): Sheet
  /** The sheet, with what it takes to step through the turns. */
  abstract replaySheet(): Sheet
  /** For the roster. A code is offered to others only if it is short, and deals the case. */
  abstract activity(): { code: string | null; grade?: number }
  /** A new attempt with the first `turn` actions and the marks, and no help. */
  protected abstract branch(turn: number, beginning: Beginning): Attempt

  /** Counts the time since the clock was last set, and leaves it running or not. */
  setClock?(now: number, running: boolean): void
  /** Brings the record's time up to date, and begins no new stretch of thought. Returns whether it has grown. */
  readClock?(now: number): boolean
  dailyResult?(): DailyResult | null
  /** What a link has to carry, if its code cannot deal it. */
  packed?(): object | null

  get kind(): Record['kind'] {
    return this.record.kind
  }

  get id(): string {
    return this.record.attempt
  }

  get title(): string {
    return caseTitle(this.record.case)
  }

  /** How it ended for good. The session goes by this alone, so a kind may go on after an outcome of its state. */
  get outcome(): string | null {
    return this.state.outcome
  }

  /** Whether it has ended, and its kind has yet to judge it. */
  get awaitsVerdict(): boolean {
    return false
  }

  /** Whether putting it down saves it. A case that was only looked at is no attempt, and has no file. */
  hasUnsavedWork?(quitting: boolean): boolean

  get assisted(): boolean {
    return this.record.help.length > 0
  }

  /** Whether this is the go at a daily case that counts, and is still open. */
  get holdsStreak(): boolean {
    const { daily, timing } = this.record
    return daily !== null && timing !== 'late' && !this.filing.repeat && !this.assisted && !this.outcome
  }

  took(kind: HelpKind): boolean {
    return this.record.help.some((help) => help.kind === kind)
  }

  /** Notes the first help of each kind, and returns whether that was news. After the end it is no help. */
  takeHelp(kind: HelpKind): boolean {
    if (this.outcome || this.took(kind)) return false
    this.record.help.push({ kind, turn: this.state.turn })
    return true
  }

  /** Somebody's file has shown what lies ahead. That may come to light only with the last action. */
  noteSeen(): void {
    if (!this.took('retry')) this.record.help.push({ kind: 'retry', turn: this.state.turn })
  }

  /** Its deal has been opened again, perhaps in a way that says more of it: `fresh` is what that would have begun. */
  reopenAs({ record: { daily, timing } }: this): void {
    if (daily && !this.record.daily) Object.assign(this.record, { daily, timing })
  }

  /** A new, assisted attempt that keeps the first `turn` actions, and the marks. */
  retry(turn: number, beginning: Beginning): Result<Attempt> {
    const last = this.state.turn - (this.outcome ? 1 : 0)
    if (!Number.isInteger(turn) || turn < 0 || turn > last) {
      return refuse('no-such-turn', `This case can be retried from turn 0 to turn ${last}.`)
    }
    const retry = this.branch(turn, beginning)
    retry.takeHelp('retry')
    return accept(retry)
  }

  protected commonSummary() {
    const { kind, id, started, assisted } = this
    const { origin, daily, timing, case: code } = this.record
    return { kind, attempt: id, origin, code, daily, timing, started, turns: this.state.turn, assisted }
  }

  protected commonSheet() {
    const { kind, id, title, assisted, received, filing } = this
    const { daily, case: code } = this.record
    const over = this.outcome !== null
    return { kind, attempt: id, code, title, daily, assisted, repeat: filing.repeat, received, over }
  }
}
