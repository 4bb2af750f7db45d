import type { LanView } from '../lan-view'
import { counted } from '../../base/text'
import type { Question } from '../../solo/case-state'
import type { MatchCommand } from './match-command'
import type { MatchState } from './match-state'
import { kindNamed, type MatchKind } from '../kind/match-kind'

const ASKED = { title: 'Walk out?', decline: 'Stay' }

const hasCompany = ({ id: own, match }: LanView) =>
  !!match?.players.some(({ id, bot, atTable }) => !bot && atTable && id !== own)

/** What to ask before the player leaves the table, or null where nothing would be lost. */
export function leavingQuestion(view: LanView, kinds: readonly MatchKind[]): Question | null {
  const { match } = view
  if (match?.atStake)
    return { ...ASKED, text: kindNamed(kinds, match.game).story.leaving, agree: 'Leave the match' }
  // Once there has been a match, the table passes to somebody else.
  if (!match?.opener || match.id !== null || !hasCompany(view)) return null
  return {
    ...ASKED,
    text: 'You opened this table, and it closes on the others when you go.',
    agree: 'Close the table',
  }
}

/** The same before the window closes, but only if other people would feel it. */
export function quittingQuestion({ view, leaving }: MatchState, guests: number): Question | null {
  const losses = [
    guests > 0 && `${counted(guests, 'guest')} will be cut off.`,
    hasCompany(view) && leaving?.text,
  ].filter(Boolean)
  return losses.length > 0 ? { ...ASKED, text: losses.join(' '), agree: 'Quit' } : null
}

/** Whether the command would take the player from their table. In a match, the rules refuse all but a walk-out. */
export function leavesTheTable(command: MatchCommand, view: LanView): boolean {
  if (command.do === 'walk-out') return true
  if (view.match?.atStake) return false
  if (command.do === 'sit' || command.do === 'watch')
    return !!command.table && command.table !== view.match?.table
  return ['practice', 'practice-again', 'open', 'quick'].includes(command.do)
}
