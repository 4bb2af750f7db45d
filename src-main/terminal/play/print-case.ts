import type { Attempt } from '@shared/solo/attempt'
import type { CommandHelp } from '@shared/words/commands'
import type { StoryLine } from '@shared/words/story-line'
import { CASE_FACES } from '../../games'
import type { CasePrinter } from '../../print/case-face'
import { say, style, wrap } from '../../print/style'

const INKS: Record<StoryLine['tone'], (text: string) => string> = {
  opening: style.plain,
  action: style.plain,
  aside: style.dim,
  warning: style.lamplight,
  danger: style.danger,
  victory: style.victory,
}

export const printers = new Map<string, CasePrinter>()

/** Comes before any case is printed. */
export async function loadPrinters(): Promise<void> {
  for (const face of CASE_FACES) printers.set(face.kind, await face.printer())
}

export const printerFor = ({ kind }: { kind: string }): CasePrinter => printers.get(kind)!

export function printHeading(attempt: Attempt): void {
  const { case: code, daily } = attempt.record
  say(style.bold(`Case ${code}`))
  say(style.lamplight(attempt.title))
  say(style.dim(`${printerFor(attempt).termsText(attempt)}${daily ? `; the daily case of ${daily}` : ''}`))
  say()
}

export function printStory(attempt: Attempt, turn: number): void {
  for (const { tone, text } of attempt.storyOf(turn)) say(INKS[tone](wrap(text)))
}

export function printTurn(attempt: Attempt, turn = attempt.state.turn): void {
  printStory(attempt, turn)
  printerFor(attempt).printFacts(attempt, turn)
}

export function printTurnByTurn(attempt: Attempt): void {
  printHeading(attempt)
  printTurn(attempt, 0)
  for (const [index, action] of printerFor(attempt).actionTexts(attempt).entries()) {
    say(`\n${style.dim(`Turn ${index + 1}: ${action}`)}`)
    printTurn(attempt, index + 1)
  }
  if (!attempt.outcome) say('\nThe case is still open.')
}

export function printInstructions(attempt: Attempt): void {
  const { title, credit, sections } = printerFor(attempt).instructionsFor(attempt)
  say(`${style.bold(`${title} rules.`)} ${credit}`)
  for (const { heading, text } of sections) say(`\n${style.lamplight(heading)}\n${wrap(text)}`)
}

export function printHelp(commands: readonly CommandHelp[]): void {
  const indent = Math.max(...commands.map(({ typed }) => typed.length)) + 4
  for (const { typed, meaning } of commands)
    say(style.lamplight(`  ${typed}`.padEnd(indent)) + wrap(meaning, indent))
}
