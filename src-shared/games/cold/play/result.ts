import { GRADE_NAMES } from '../terms'
import type { ColdVerdict } from './record'
import type { ColdSheet } from './sheet'
import type { TechniqueTally } from './statistics'
import { counted, clockText, listOf } from '../../../base/text'
import { coldTruthLine } from '../story/leads'
import { COLD_OUTCOME_NAMES } from '../story/story'

const SIGNS: Record<ColdVerdict['breakthroughs'][number], string> = {
  proved: '●',
  hinted: '◐',
  guessed: '○',
  slipped: '✕',
}

/** How well a case was closed: at all, without a guess, or without help as well. */
function closingText(sheet: Pick<ColdSheet, 'assisted' | 'view'>, verdict: ColdVerdict): string {
  if (verdict.guesses > 0) return `Closed, with ${listOf(lapsesOf(sheet, verdict))}`
  return sheet.assisted ? 'Closed without a guess' : 'Closed without a guess, and without help'
}

/** A case that was lost while a slip was still the end has no slips to count. */
const stillColdText = ({ outcome, slips }: ColdSheet['view']): string =>
  outcome === 'gave-up' && slips > 0 ? `Still cold, with ${counted(slips, 'slip')}` : 'Still cold'

/** Its slips, and the guesses that turned out well, as "1 slip" and "2 guesses". */
export function lapsesOf({ view: { slips } }: Pick<ColdSheet, 'view'>, { guesses }: ColdVerdict): string[] {
  return [
    ...(slips > 0 ? [counted(slips, 'slip')] : []),
    ...(guesses > slips ? [counted(guesses - slips, 'guess', 'guesses')] : []),
  ]
}

/** Names no room, clue or cause of death, since each would tell a friend something of the case. */
export function coldShareText(sheet: ColdSheet, verdict: ColdVerdict): string {
  const { view, daily, written, title, worked, repeat, campaign } = sheet
  const name = daily
    ? `the cold case of ${daily}`
    : written
      ? `${campaign ? `file ${campaign}, ` : ''}“${title}”`
      : 'a cold case'
  const result = view.outcome === 'won' ? closingText(sheet, verdict) : stillColdText(view)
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
  ].join('\n')
}

/** How a case ended, and where everything was. */
export function coldEndingLines(sheet: ColdSheet): string[] {
  const { view, verdict, truth, worked, assisted } = sheet
  const outcome = view.outcome!
  const name = outcome === 'gave-up' ? stillColdText(view) : COLD_OUTCOME_NAMES[outcome]
  const how = outcome === 'won' && verdict ? closingText(sheet, verdict) : name
  return [
    `${how} (${outcome}), after ${counted(view.turn, 'turn')} and ${clockText(worked)}${assisted ? ', assisted' : ''}.`,
    coldTruthLine(truth!),
  ]
}

/** How a technique has gone, as "Met 5 times, usually in 0:40. 2 hinted, 1 missed." */
export function effortText({ met, medianSeconds, hinted, missed }: TechniqueTally): string {
  const aids = [hinted > 0 && `${hinted} hinted`, missed > 0 && `${missed} missed`].filter(Boolean)
  const time = clockText(1000 * medianSeconds)
  return `${met > 1 ? `Met ${met} times, usually` : 'Met once,'} in ${time}.${aids.length > 0 ? ` ${aids.join(', ')}.` : ''}`
}
