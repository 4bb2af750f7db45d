import { CAVE_TITLES } from '@shared/cave/catalogue'
import { INSTRUCTIONS } from '@shared/games/classic/story/instructions'
import { RULE_SETS } from '@shared/games/classic/rules'
import type { CaseSheet } from '@shared/games/classic/sheet'
import { RULE_SET_NAMES } from '@shared/games/classic/terms'
import type { CaseView } from '@shared/games/classic/view'

export const RULE_CHOICES = RULE_SET_NAMES.map((value) => ({ value, text: INSTRUCTIONS[value].title }))

export function caseTitle({ teaching, daily, view }: CaseSheet): string {
  if (teaching) return 'Your first case'
  return daily ? `Daily case · ${daily}` : `${INSTRUCTIONS[view.rules].title} · ${CAVE_TITLES[view.caveKind]}`
}

/** What the empty command line suggests. It names no exit, which might be the one that kills. */
export function promptFor({ outcome, rules }: CaseView): string {
  if (outcome) return 'Type new, same or debrief'
  return RULE_SETS[rules].exitNames ? 'Type r, l, b, s r or help' : 'Type a room, or help'
}
