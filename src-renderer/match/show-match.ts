import { askOrWarn } from '../bridge/bridge'
import { useNavigation } from '../shell/navigation'

export async function showMatch(id: string): Promise<void> {
  const record = await askOrWarn('replay:open', id)
  if (record) useNavigation().go('match-replay', { record, filed: true })
}
