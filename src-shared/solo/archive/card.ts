import { CAVE_TITLES } from '../../cave/catalogue'
import { GRADE_NAMES } from '../../games/cold/terms'
import { clockText, counted } from '../../base/text'
import { COLD_OUTCOME_NAMES } from '../../games/cold/story/story'
import { OUTCOME_NAMES } from '../../games/classic/story/facts'
import { INSTRUCTIONS } from '../../games/classic/story/instructions'
import type { CaseSummary } from './summary'

// What a case's card says, in the window and the terminal alike. A search looks at the same words.

export function termsOf(summary: CaseSummary): string {
  if (summary.rules !== 'cold')
    return `${INSTRUCTIONS[summary.rules].title} · ${CAVE_TITLES[summary.caveKind]}`
  return `${GRADE_NAMES[summary.grade]} · ${summary.district}`
}

export function resultOf({ rules, outcome }: CaseSummary): string {
  if (outcome === null) return 'Still open'
  return rules === 'cold' ? COLD_OUTCOME_NAMES[outcome] : OUTCOME_NAMES[outcome]
}

export const timeText = (seconds: number): string => clockText(1000 * seconds)

export const lengthOf = (summary: CaseSummary): string =>
  summary.rules === 'cold' ? timeText(summary.seconds) : counted(summary.turns, 'turn')

export function tagsOf(summary: CaseSummary): string[] {
  const tags = [
    summary.rules === 'cold' && (summary.campaign ? `campaign ${summary.campaign}` : 'cold'),
    summary.daily && 'daily',
    summary.rules !== 'cold' && summary.fair && 'fair',
    summary.rules === 'cold' && summary.outcome === 'won' && summary.guesses === 0 && 'no guess',
    summary.assisted && 'assisted',
    summary.repeat && 'repeat',
  ]
  return tags.filter((tag) => typeof tag === 'string')
}
