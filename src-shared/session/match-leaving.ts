import type { LanView } from '../protocol/lan-view'
import type { Question } from './case-state'
import type { MatchCommand } from './match-command'
import { isAtStake } from './match-state'

/** What to ask before the player leaves the table, or null where nothing would be lost. */
export function leavingQuestion(view: LanView): Question | null {
  const asked = { title: 'Walk out?', decline: 'Stay' }
  if (isAtStake(view)) {
    const text = 'Leaving a match counts as dying. It is still going on behind you.'
    return { ...asked, text, agree: 'Leave the match' }
  }
  const company = view.match?.opener && view.match.players.some(({ id, bot }) => !bot && id !== view.id)
  if (!company) return null
  return {
    ...asked,
    text: 'You opened this table, and it closes on the others when you go.',
    agree: 'Close the table',
  }
}

/** Whether the command would take the player from their table. In a match, the rules refuse all but a walk-out. */
export function leavesTheTable(command: MatchCommand, view: LanView): boolean {
  if (command.do === 'walk-out') return true
  if (isAtStake(view)) return false
  if (command.do === 'sit' || command.do === 'watch')
    return !!command.table && command.table !== view.match?.table
  return ['practice', 'practice-again', 'open', 'quick'].includes(command.do)
}
