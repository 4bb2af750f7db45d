import { actionText } from '@shared/words/facts'
import { standingLines, termsText } from '@shared/games/classic/story/facts'
import { COLD_INSTRUCTIONS } from '@shared/games/cold/story/instructions'
import { INSTRUCTIONS } from '@shared/games/classic/story/instructions'
import { caseTitle } from '@shared/words/story-cast'
import type { CommandHelp } from '@shared/words/commands'
import type { StoryLine } from '@shared/words/story-line'
import type { Attempt } from '@shared/solo/attempt'
import type { RuleSetName } from '@shared/games/classic/terms'
import { viewOf } from '@shared/games/classic/view'
import { say, style, wrap } from '../../print/style'
import { coldTermsText, printColdFacts, READING_THE_LEADS } from './print-cold'

const INKS: Record<StoryLine['tone'], (text: string) => string> = {
  opening: style.plain,
  action: style.plain,
  aside: style.dim,
  warning: style.lamplight,
  danger: style.danger,
  victory: style.victory,
}

export function printHeading(attempt: Attempt): void {
  const { record } = attempt
  const terms = attempt.kind === 'cold' ? coldTermsText(attempt) : termsText(attempt.state.spec)
  say(style.bold(`Case ${record.case}`))
  say(style.lamplight(attempt.kind === 'cold' ? attempt.title : caseTitle(record.case)))
  say(style.dim(`${terms}${record.daily ? `; the daily case of ${record.daily}` : ''}`))
  say()
}

export function printStory(attempt: Attempt, turn: number): void {
  for (const { tone, text } of attempt.storyOf(turn)) say(INKS[tone](wrap(text)))
}

export function printTurn(attempt: Attempt, turn = attempt.state.turn): void {
  printStory(attempt, turn)
  if (attempt.kind === 'cold') return printColdFacts(attempt, turn)
  const state = attempt.work.stateAt(turn)
  const [facts, ...rest] = standingLines(viewOf(state, []), state, attempt.assisted)
  say(style.bold(wrap(facts!)))
  for (const line of rest) say(wrap(line))
}

export function printTurnByTurn(attempt: Attempt): void {
  printHeading(attempt)
  printTurn(attempt, 0)
  for (const [index, action] of attempt.record.actions.entries()) {
    say(`\n${style.dim(`Turn ${index + 1}: ${actionText(action)}`)}`)
    printTurn(attempt, index + 1)
  }
  if (!attempt.state.outcome) say('\nThe case is still open.')
}

export function printInstructions(rules: RuleSetName | 'cold'): void {
  const { title, credit, sections } = rules === 'cold' ? COLD_INSTRUCTIONS : INSTRUCTIONS[rules]
  say(`${style.bold(`${title} rules.`)} ${credit}`)
  for (const { heading, text } of rules === 'cold' ? [...sections, READING_THE_LEADS] : sections)
    say(`\n${style.lamplight(heading)}\n${wrap(text)}`)
}

export function printHelp(commands: readonly CommandHelp[]): void {
  const indent = Math.max(...commands.map(({ typed }) => typed.length)) + 4
  for (const { typed, meaning } of commands)
    say(style.lamplight(`  ${typed}`.padEnd(indent)) + wrap(meaning, indent))
}
