import type { Attempt } from '@shared/solo/attempt'
import type { CaseSession } from '@shared/solo/session/case-session'
import { shareOf } from '@shared/solo/share'
import { HOMEPAGE } from '../../homepage'
import { say, style, wrap } from '../../print/style'
import { printerFor, printHeading, printStory, printTurn } from './print-case'

const OFFER = 'The same case again, or a new one? Type "same", "new", "debrief" or "quit".'

/** Prints what is new in the session, whether a typed line or the watched detective brought it about. */
export class Printer {
  private attempt: Attempt | null = null
  private turn = 0
  private over = false
  private marks: unknown
  private hintsGiven = 0
  private watching = false

  constructor(private readonly session: CaseSession) {}

  catchUp(): void {
    const attempt = this.session.inHand
    const state = this.session.state()
    // An ending is told together with its verdict.
    if (!attempt || state.working === 'verdict') return
    const printer = printerFor(attempt)
    const { turn, outcome } = attempt.state
    const { over } = state.sheet!
    const marks = printer.marksOf?.(attempt)
    const isNew = attempt !== this.attempt
    const movedOn = isNew || turn > this.turn || over !== this.over
    if (isNew) this.introduce(attempt)
    else if (movedOn) this.printTurns(attempt)
    const stopped = this.watching && !state.watching && !outcome && !isNew
    if (state.watching && !this.watching)
      say(style.dim('The detective takes over. Type "stop" to take the case back.'))
    if (stopped) say(style.dim('The case is yours again.'))
    if (!outcome && !state.watching && (movedOn || stopped || marks !== this.marks))
      printer.printDesk?.(attempt)
    if (state.hint && state.hintsGiven > this.hintsGiven) printer.printHint(attempt, state)
    Object.assign(this, {
      attempt,
      turn,
      over,
      marks,
      hintsGiven: state.hintsGiven,
      watching: state.watching,
    })
  }

  private introduce(attempt: Attempt): void {
    const { primer } = printerFor(attempt)
    this.hintsGiven = 0
    printHeading(attempt)
    if (attempt.state.turn > 0) say(style.dim(`The case goes on from turn ${attempt.state.turn}.`))
    printTurn(attempt)
    if (primer && this.attempt?.kind !== attempt.kind) say(style.dim(wrap(primer)))
  }

  private printTurns(attempt: Attempt): void {
    const printer = printerFor(attempt)
    const { turn, outcome } = attempt.state
    printer.printWalk?.(attempt, this.turn)
    for (let passed = this.turn + 1; passed <= turn; passed++) printStory(attempt, passed)
    printer.printFacts(attempt, turn)
    const share = attempt.record.daily && attempt.outcome ? shareOf(attempt, HOMEPAGE) : null
    if (share?.ok) say(`\n${share.value.text}`)
    if (outcome) say(`\n${wrap(printer.offer?.(attempt) ?? OFFER)}`)
  }
}
