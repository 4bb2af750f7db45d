import type { Sheet } from '@shared/solo/attempt'
import { onCommand } from '../shell/commands'
import { useArchive } from './archive'
import { copyCode, share } from './share'
import { useCase } from './store'

/** While a past case is on show, the commands about "this case" mean that one, not the one in hand. */
export function useShownCase(sheet: () => Sheet): void {
  const inHand = useCase()
  onCommand('copy-code', () => copyCode(sheet().attempt))
  onCommand('share', () => share(sheet().attempt))
  onCommand('replay-case', () => inHand.open('case:do', { do: 'replay', attempt: sheet().attempt }))
  onCommand('quick-case', () => inHand.open('case:do', { do: 'next', attempt: sheet().attempt }))
  onCommand('export-case', () => useArchive().exportCase(sheet().attempt))
}
