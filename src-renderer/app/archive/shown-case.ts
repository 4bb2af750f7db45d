import type { Replies } from '@shared/ipc'
import { sameTerms } from '@shared/games/classic/same-terms'
import { onCommand } from '../../shell/commands'
import { copyCode } from '../../solo/copy-code'
import { useCase } from '../../solo/store'
import { holdsTheStreak } from '../../solo/streak'
import { useArchive } from './store'

/** While a past case is on show, the commands about "this case" mean that one, not the one in hand. */
export function useShownCase(sheet: () => Replies['archive:replay']): void {
  const archive = useArchive()
  const inHand = useCase()
  onCommand('copy-code', () => copyCode(sheet().code))
  onCommand('replay-case', async () => {
    const { attempt, code } = sheet()
    if (!holdsTheStreak(sheet())) return inHand.open('case:again', attempt)
    // The session asks before the case in hand loses its streak.
    await archive.resume(attempt)
    if (inHand.held?.code === code) await inHand.open('case:do', { do: 'replay' })
  })
  onCommand('quick-case', () => {
    const { attempt, view } = sheet()
    // The session knows what follows the case in hand, and may have dealt it already.
    if (attempt === inHand.held?.attempt) return inHand.open('case:do', { do: 'next' })
    return inHand.open(
      'case:new',
      view.rules === 'cold' ? { rules: 'cold', grade: view.grade } : sameTerms(view),
    )
  })
  onCommand('export-case', () => archive.exportCase(sheet().attempt))
}
