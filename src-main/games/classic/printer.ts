import type { Debrief, Hint } from '@shared/games/classic/detective/findings'
import type { Notebook } from '@shared/cave/odds'
import { percent } from '@shared/words/percent'
import { actionText } from '@shared/words/facts'
import { HAZARDS } from '@shared/cave/terms'
import { counted } from '@shared/base/text'
import { say, style, wrap } from '../../print/style'
import type { ClassicAttempt } from '@shared/games/classic/attempt'
import type { ClassicStatistics, Tally } from '@shared/games/classic/statistics'
import { OUTCOME_NAMES, standingLines, termsText } from '@shared/games/classic/story/facts'
import { INSTRUCTIONS } from '@shared/games/classic/story/instructions'
import { OUTCOMES } from '@shared/games/classic/terms'
import { viewOf } from '@shared/games/classic/view'
import { HINT_STEPS } from '@shared/solo/case-state'
import { bar, printShare } from '../../print/bars'
import type { CasePrinter } from '../../print/case-face'

const TALLY_NAMES = { clean: 'first attempts', assisted: 'assisted', repeats: 'repeats' }

export const CLASSIC_PRINTER: CasePrinter<ClassicAttempt> = {
  termsText: ({ state }) => termsText(state.spec),
  actionTexts: ({ record }) => record.actions.map(actionText),
  printFacts({ work, assisted }, turn) {
    const state = work.stateAt(turn)
    const [facts, ...rest] = standingLines(viewOf(state, []), state, assisted)
    say(style.bold(wrap(facts!)))
    for (const line of rest) say(wrap(line))
  },
  printHint(_, { hint, hintStep, watching }) {
    const { where, reason, action, actionText: advice } = hint as Hint
    if (watching) return say(style.lamplight(wrap(`\n${reason} So: ${actionText(action)}.`)))
    say(style.lamplight(wrap([where.text, reason, advice][hintStep - 1]!)))
    if (hintStep < HINT_STEPS) say(style.dim('Type "hint" again for more.'))
  },
  topics: {
    odds(attempt: ClassicAttempt, _, session) {
      printNotebook(attempt.notebook!.shown!, attempt.state.spec.fair)
      // A terminal has nowhere to keep it open.
      return session.command({ do: 'close-notebook' })
    },
  },
  instructionsFor: ({ state }) => INSTRUCTIONS[state.spec.rules],
  printDebrief: (_, debrief) => printDebrief(debrief),
  printStatistics(figures: ClassicStatistics) {
    for (const [rules, tallies] of Object.entries(figures)) {
      for (const kind of ['clean', 'assisted', 'repeats'] as const) {
        if (tallies[kind].played > 0) printTally(`${rules}, ${TALLY_NAMES[kind]}`, tallies[kind])
      }
    }
  },
}

function printTally(title: string, { played, outcomes, streak, bestStreak, medianWinTurns }: Tally): void {
  const pace = medianWinTurns === null ? '' : `, median win in ${counted(medianWinTurns, 'turn')}`
  say(`${style.bold(title)}: ${played} played, streak ${streak} (best ${bestStreak})${pace}`)
  for (const outcome of OUTCOMES) printShare(OUTCOME_NAMES[outcome], outcomes[outcome], played)
}

function printNotebook({ odds, exact, safe }: Notebook, fair: boolean): void {
  const row = (cells: (string | number)[]) => cells.map((cell) => String(cell).padStart(8)).join('')
  say(style.bold(row(['room', ...HAZARDS])))
  for (let room = 1; room <= odds.wumpus.length; room++) {
    const chances = HAZARDS.map((hazard) => percent(odds[hazard][room - 1]!))
    say(row([room, ...chances]) + (safe.includes(room) ? style.lamplight('  safe') : ''))
  }
  if (!exact) say('These are estimates: the cave is too large to count under these rules.')
  if (fair) say(wrap('These odds ignore that the case is fair. Their certainties hold all the same.'))
}

function printDebrief({ turns, summary, par, retryTurn }: Debrief): void {
  say(style.bold('The risk that you took at each turn'))
  for (const { turn, action, risk, note } of turns) {
    say(`${String(turn + 1).padStart(4)}  ${actionText(action).padEnd(21)}${bar(risk)} ${percent(risk)}`)
    if (note) say(style.lamplight(wrap(note)))
  }
  say(wrap(summary))
  say(
    `Par: the built-in detective ${par.won ? 'closes' : 'loses'} this case in ${counted(par.turns, 'turn')}.`,
  )
  if (retryTurn !== null) say(`Type "retry ${retryTurn}" to go back to just before turn ${retryTurn + 1}.`)
}
