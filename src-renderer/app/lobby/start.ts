import type { AppState } from '@shared/ipc'
import { watch } from 'vue'
import { onCommand } from '../../shell/commands'
import { useNavigation } from '../../shell/navigation'
import { useNotices } from '../../bridge/notices'
import { useLan } from '../../match/store'
import { sound } from '../../audio/sound'

export function startLan(state: AppState): void {
  const lan = useLan()
  const navigation = useNavigation()
  startMatches(state.lan)
  if (state.opening === 'match') navigation.go('lan')

  onCommand('tables', () => navigation.go('lan'))
  onCommand('diagnostics', () => navigation.open('network'))
  onCommand('practice-match', () => (lan.atStake ? navigation.go('lan') : lan.enter({ do: 'practice' })))
}

/** What goes on behind the screens of tables and matches, for the window and for a guest. */
export function startMatches(snapshot: AppState['lan']): void {
  const lan = useLan()
  const navigation = useNavigation()

  lan.follow(snapshot)
  lan.onChange(({ news }) => {
    for (const item of news) {
      if (item.type === 'table-closed') useNotices().warn(item.message)
      if (item.type === 'countdown' || (item.type === 'joined' && !lan.running)) sound.play(item.type)
    }
  })
  // A player who got ready and wandered off is fetched back.
  watch(
    () => lan.atStake,
    (atStake) => atStake && navigation.go('lan'),
  )
}
