import { LAST_CASE } from '@shared/games/cold/campaign/chapters'
import type { ColdMarks } from '@shared/games/cold/marks'
import { actionText } from '@shared/words/facts'
import type { CaseSession } from '@shared/solo/session/case-session'
import { HINT_STEPS, type SessionState } from '@shared/solo/session/case-state'
import type { Attempt } from '@shared/solo/attempt'
import { listOf } from '@shared/base/text'
import { say, style, wrap } from '../../print/style'
import { printHeading, printStory, printTurn } from './print-case'
import { COLD_PRIMER, printColdHint, printLeads } from './print-cold'

const OFFER = 'The same case again, or a new one? Type "same", "new", "debrief" or "quit".'
const OFFER_IN_CAMPAIGN =
  'Type "new" for the next file, "campaign" for all that are open, "debrief" or "quit".'
const OFFER_AFTER_COLD_LOSS =
  'Type "retry" for that turn again with your marks, "debrief" for the proof that was there, "new" or "quit".'

/** Prints what is new in the session, whether a typed line or the watched detective brought it about. */
export class Printer {
  private attempt: Attempt | null = null
  private turn = 0
  private marks: ColdMarks | undefined
  private hintsGiven = 0
  private watching = false

  constructor(private readonly session: CaseSession) {}

  catchUp(): void {
    const attempt = this.session.inHand
    const state = this.session.state()
    // An ending is told together with its verdict.
    if (!attempt || state.working === 'verdict') return
    const { turn, outcome } = attempt.state
    const movedOn = attempt !== this.attempt || turn > this.turn
    if (attempt !== this.attempt) this.introduce(attempt)
    else if (movedOn) this.printTurns(attempt, state)
    const stopped = this.watching && !state.watching && !outcome && attempt === this.attempt
    if (state.watching && !this.watching)
      say(style.dim('The detective takes over. Type "stop" to take the case back.'))
    if (stopped) say(style.dim('The case is yours again.'))
    const news = movedOn || stopped || state.cold?.marks !== this.marks
    if (attempt.kind === 'cold' && !outcome && !state.watching && news) printLeads(attempt)
    if (state.hintsGiven > this.hintsGiven) printHint(state)

    this.attempt = attempt
    this.turn = turn
    this.marks = state.cold?.marks
    this.hintsGiven = state.hintsGiven
    this.watching = state.watching
  }

  private introduce(attempt: Attempt): void {
    this.hintsGiven = 0
    printHeading(attempt)
    if (attempt.state.turn > 0) say(style.dim(`The case goes on from turn ${attempt.state.turn}.`))
    printTurn(attempt)
    if (attempt.kind === 'cold' && this.attempt?.kind !== 'cold') say(style.dim(wrap(COLD_PRIMER)))
  }

  private printTurns(attempt: Attempt, { sheet, cold }: SessionState): void {
    const { turn, outcome } = attempt.state
    const entered =
      attempt.kind === 'cold' ? attempt.state.visited.slice(attempt.view(this.turn).visited.length) : []
    if (entered.length > 1) say(style.dim(wrap(`You enter ${listOf(entered)}.`)))
    for (let passed = this.turn + 1; passed < turn; passed++) printStory(attempt, passed)
    printTurn(attempt)
    if (!outcome) return
    if (attempt.record.daily) say(`\n${(sheet ?? cold)!.shareText}`)
    const afterWin = cold?.campaign && cold.campaign < LAST_CASE ? OFFER_IN_CAMPAIGN : OFFER
    say(`\n${wrap(cold && outcome !== 'won' ? OFFER_AFTER_COLD_LOSS : afterWin)}`)
  }
}

function printHint({ cold, coldHint, hint, hintStep, watching }: SessionState): void {
  if (coldHint) return printColdHint(cold!.view, coldHint, hintStep, watching)
  if (!hint) return
  if (watching) return say(style.lamplight(wrap(`\n${hint.reason} So: ${actionText(hint.action)}.`)))
  say(style.lamplight(wrap([hint.where.text, hint.reason, hint.actionText][hintStep - 1]!)))
  if (hintStep < HINT_STEPS) say(style.dim('Type "hint" again for more.'))
}
