import { GRADE_NAMES } from '../terms'
import type { ColdVerdict } from '../play/record'
import type { ColdSheet } from '../play/sheet'
import { counted, clockText } from '../../../base/text'
import { coldTruthLine } from './leads'
import { COLD_OUTCOME_NAMES } from './story'

const SIGNS: Record<ColdVerdict['breakthroughs'][number], string> = {
  proved: '●',
  hinted: '◐',
  guessed: '○',
  slipped: '✕',
}

/** How well a case was closed: at all, without a guess, or without help as well. */
function closingText({ assisted }: Pick<ColdSheet, 'assisted'>, { guesses }: ColdVerdict): string {
  if (guesses > 0) return `Closed, with ${counted(guesses, 'guess', 'guesses')}`
  return assisted ? 'Closed without a guess' : 'Closed without a guess, and without help'
}

/** Names no room, clue or cause of death, since each would tell a friend something of the case. */
export function coldShareText(sheet: ColdSheet, verdict: ColdVerdict): string {
  const { view, daily, written, title, worked, repeat, code } = sheet
  const name = daily ? `the cold case of ${daily}` : written ? `“${title}”` : 'a cold case'
  const result = view.outcome === 'won' ? closingText(sheet, verdict) : 'Still cold'
  const remarks = [...(sheet.assisted ? ['assisted'] : []), ...(repeat ? ['not a first attempt'] : [])]
  const { breakthroughs } = verdict
  const key = [...new Set(breakthroughs)].map(
    (how) => `${breakthroughs.filter((other) => other === how).length} ${how}`,
  )
  return [
    `Wumpus Noir, ${name}`,
    `${GRADE_NAMES[view.grade]} · ${clockText(worked)} · ${result}${remarks.length > 0 ? ` (${remarks.join(', ')})` : ''}`,
    ...(breakthroughs.length > 0
      ? [
          `${breakthroughs.map((how) => SIGNS[how]).join('')} ${counted(breakthroughs.length, 'breakthrough')}: ${key.join(', ')}`,
        ]
      : []),
    ...(written ? [] : [code]),
  ].join('\n')
}

/** How a case ended, and where everything was. */
export function coldEndingLines(sheet: ColdSheet): string[] {
  const { view, verdict, truth, worked, assisted } = sheet
  const outcome = view.outcome!
  const how = outcome === 'won' && verdict ? closingText(sheet, verdict) : COLD_OUTCOME_NAMES[outcome]
  return [
    `${how} (${outcome}), after ${counted(view.turn, 'turn')} and ${clockText(worked)}${assisted ? ', assisted' : ''}.`,
    coldTruthLine(truth!),
  ]
}
