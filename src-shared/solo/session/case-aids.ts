import type { Hint } from '../../games/classic/detective/findings'
import type { Notebook } from '../../cave/odds'
import { DONE, withoutValue, type Result } from '../../base/result'
import type { Clock } from './case-parts'
import { HINT_STEPS, type SessionState, type WordedColdHint } from './case-state'
import { patchBetween } from '../../base/patch'

export type AnyHint = Hint | WordedColdHint

export const isColdHint = (hint: AnyHint): hint is WordedColdHint => 'words' in hint

interface Parts {
  clock: Clock
  /** Whether the watched detective has to wait. */
  isPaused(): boolean
  findHint(): Promise<Result<AnyHint>>
  findOdds(): Promise<Result<Notebook>>
  /** Does as a hint says, and returns whether the rules allowed it. */
  follow(hint: AnyHint): boolean
  changed(): void
  failed(error: unknown): void
}

/** Time to skim the detective's reason before he acts on it. */
function readingTime(hint: AnyHint): number {
  const reason = isColdHint(hint) ? hint.words.argument.join(' ') : hint.reason
  return Math.min(isColdHint(hint) ? 8000 : 4000, 1000 + 12 * reason.length)
}

/** The notebook, the hint and the watched detective of one attempt. An answer that comes too late is dropped. */
export class CaseAids {
  private notebook: Notebook | null = null
  /** The latest odds that were asked for. Null while the notebook is closed. */
  private comingOdds: Promise<Result<Notebook>> | null = null
  private hint: AnyHint | null = null
  private hintStep = 0
  private hintsGiven = 0
  /** Whether the marks have changed under the hint. It stays on show, since the player may be pencilling it in. */
  private outdated = false
  /** The hint that is being worked out, if the player still wants it. */
  private comingHint: Promise<Result<AnyHint>> | null = null
  private watching = false
  private cancelMove: (() => void) | null = null

  constructor(private readonly parts: Parts) {}

  get shownHint(): AnyHint | null {
    return this.hint
  }

  state(): Omit<SessionState, 'sheet' | 'cold' | 'stride'> {
    const { notebook, hint, hintStep, hintsGiven, watching } = this
    return {
      notebook,
      hint: hint && !isColdHint(hint) ? hint : null,
      coldHint: hint && isColdHint(hint) ? hint : null,
      hintStep,
      hintsGiven,
      watching,
      working: this.comingHint && 'hint',
    }
  }

  async openNotebook(): Promise<Result<null>> {
    const coming = (this.comingOdds = this.parts.findOdds())
    const odds = await coming
    if (coming !== this.comingOdds) return DONE
    if (odds.ok) this.notebook = odds.value
    else this.closeNotebook()
    this.parts.changed()
    return withoutValue(odds)
  }

  closeNotebook(): void {
    this.notebook = this.comingOdds = null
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
    this.inBackground(this.findHint())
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
    this.cancelMove = parts.clock.after(readingTime(hint), () => {
      if (parts.follow(hint)) return
      this.stopWatching()
      parts.changed()
    })
  }

  afterMarking(): void {
    this.stopWatching()
    this.comingHint = null
    this.outdated = true
  }

  /** Brings all three up to date, once the case has moved on. */
  refresh(): void {
    this.dropHint()
    if (this.comingOdds) this.inBackground(this.openNotebook())
    if (this.watching) this.inBackground(this.findHint())
  }

  close(): void {
    this.closeHint()
    this.closeNotebook()
  }

  private dropHint(): void {
    this.hint = this.comingHint = null
    this.hintStep = 0
  }

  private show(hint: AnyHint, step: number): void {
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

  private inBackground(job: Promise<unknown>): void {
    job.catch((error: unknown) => {
      this.close()
      this.parts.changed()
      this.parts.failed(error)
    })
  }
}
