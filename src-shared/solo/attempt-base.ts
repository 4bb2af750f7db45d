import { accept, refuse, type Result } from '../base/result'
import type { CommonRecord, HelpKind } from './record'
import type { Action } from '../cave/terms'

/** What tells a new attempt from every other. */
export interface Stamp {
  id: string
  now: number
}

/** What attempts of both kinds do alike: they have an id, take help, and can be branched from. */
export abstract class AttemptBase<Record extends CommonRecord> {
  protected readonly started: number

  protected constructor(readonly record: Record) {
    this.started = Date.parse(record.started)
  }

  abstract get state(): { turn: number; outcome: string | null }

  abstract act(action: Action, now: number): Result<unknown>

  /** A new attempt with the first `turn` actions and the marks, and no help. */
  protected abstract branch(turn: number, stamp: Stamp): this

  get id(): string {
    return this.record.attempt
  }

  get assisted(): boolean {
    return this.record.help.length > 0
  }

  took(kind: HelpKind): boolean {
    return this.record.help.some((help) => help.kind === kind)
  }

  /** Notes the first help of each kind, and returns whether that was news. After the end it is no help. */
  takeHelp(kind: HelpKind): boolean {
    if (this.state.outcome || this.took(kind)) return false
    this.record.help.push({ kind, turn: this.state.turn })
    return true
  }

  /** Another go at the same deal may have shown what lay ahead. That may come to light only at the end. */
  noteScouting(): void {
    if (!this.took('retry')) this.record.help.push({ kind: 'retry', turn: this.state.turn })
  }

  /** A new attempt that goes on from where this one stands. */
  fork(stamp: Stamp): this {
    const fork = this.branch(this.state.turn, stamp)
    fork.record.origin = this.record.origin ?? this.id
    fork.record.help.push(...this.record.help)
    return fork
  }

  /** A new, assisted attempt that keeps the first `turn` actions, and the marks. */
  retry(turn: number, stamp: Stamp): Result<this> {
    const last = this.state.turn - (this.state.outcome ? 1 : 0)
    if (!Number.isInteger(turn) || turn < 0 || turn > last) {
      return refuse('no-such-turn', `This case can be retried from turn 0 to turn ${last}.`)
    }
    const retry = this.branch(turn, stamp)
    retry.takeHelp('retry')
    return accept(retry)
  }

  /** The part of a summary that is the same for both kinds. */
  protected commonSummary() {
    const { id, record, started, assisted } = this
    const { origin, daily } = record
    return { attempt: id, origin, code: record.case, daily, started, turns: this.state.turn, assisted }
  }
}
