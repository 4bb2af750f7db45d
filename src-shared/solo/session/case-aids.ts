import { patchBetween } from '../../base/patch'
import { DONE, withoutValue, type Result } from '../../base/result'
import { HINT_STEPS, type SessionState } from '../case-state'
import type { Clock } from './case-parts'

interface Parts<Hint> {
  clock: Clock
  /** Whether the watched detective has to wait. */
  isPaused(): boolean
  findHint(): Promise<Result<Hint>>
  readingTime(hint: Hint): number
  /** Does as a hint says, and returns whether that was allowed. */
  follow(hint: Hint): boolean
  changed(): void
  inBackground(job: Promise<unknown>): void
}

/** The hint and the watched detective of one attempt. An answer that comes too late is dropped. */
export class CaseAids<Hint> {
  private hint: Hint | null = null
  private hintStep = 0
  private hintsGiven = 0
  /** Whether the marks have changed under the hint. It stays on show, since the player may be pencilling it in. */
  private outdated = false
  /** The hint that is being worked out, if the player still wants it. */
  private comingHint: Promise<Result<Hint>> | null = null
  private watching = false
  private cancelMove: (() => void) | null = null

  constructor(private readonly parts: Parts<Hint>) {}

  get shownHint(): Hint | null {
    return this.hint
  }

  state(): Pick<SessionState, 'hint' | 'hintStep' | 'hintsGiven' | 'watching' | 'working'> {
    const { hint, hintStep, hintsGiven, watching } = this
    return { hint, hintStep, hintsGiven, watching, working: this.comingHint && 'hint' }
  }

  async nextHint(): Promise<Result<null>> {
    if (!this.hint || this.outdated) return this.findHint()
    this.show(this.hint, this.hintStep + 1)
    this.parts.changed()
    return DONE
  }

  closeHint(): void {
    this.stopWatching()
    this.dropHint()
  }

  watch(): void {
    if (this.watching) return
    this.watching = true
    this.dropHint()
    this.parts.inBackground(this.findHint())
  }

  stopWatching(): void {
    if (this.watching) this.comingHint = null
    this.watching = false
    this.planMove()
  }

  /** Sets the watched detective's timer afresh, or clears it. */
  planMove(): void {
    const { hint, parts } = this
    this.cancelMove?.()
    this.cancelMove = null
    if (!this.watching || parts.isPaused() || !hint) return
    this.cancelMove = parts.clock.after(parts.readingTime(hint), () => {
      if (parts.follow(hint)) return
      this.stopWatching()
      parts.changed()
    })
  }

  afterMarking(keepsHint: boolean): void {
    this.stopWatching()
    if (!keepsHint) this.dropHint()
    this.comingHint = null
    this.outdated = true
  }

  /** Brings both up to date, once the case has moved on. */
  refresh(): void {
    this.dropHint()
    if (this.watching) this.parts.inBackground(this.findHint())
  }

  private dropHint(): void {
    this.hint = this.comingHint = null
    this.hintStep = 0
  }

  private show(hint: Hint, step: number): void {
    this.hint = hint
    this.hintStep = Math.min(HINT_STEPS, step)
    this.hintsGiven++
    this.outdated = false
  }

  private async findHint(): Promise<Result<null>> {
    const coming = (this.comingHint ??= this.parts.findHint())
    this.parts.changed()
    try {
      const found = await coming
      if (!found.ok || coming !== this.comingHint) return withoutValue(found)
      const hint = found.value
      const stepsSeen = patchBetween(this.hint, hint) ? 0 : this.hintStep
      this.show(hint, this.watching ? HINT_STEPS : stepsSeen + 1)
      this.planMove()
      return DONE
    } finally {
      if (coming === this.comingHint) this.comingHint = null
      this.parts.changed()
    }
  }
}
