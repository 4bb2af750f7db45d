import type { AppState } from '@shared/ipc'
import type { Game } from '@shared/lan/terms'
import { watch } from 'vue'
import { onCommand } from '../../shell/commands'
import { useNavigation } from '../../shell/navigation'
import { useNotices } from '../../shell/notices'
import { playNews } from '../../match/match-sounds'
import { useSettings } from '../../bridge/settings'
import { useLan } from '../../match/store'

/** The lessons come back for the next match if the first was over sooner than this. */
const MOVES_TO_LEARN = 3

export function startLan(state: AppState): void {
  const lan = useLan()
  const navigation = useNavigation()
  startMatches(state.lan)
  if (state.opening === 'match') navigation.go('lan')

  onCommand('tables', () => navigation.go('lan'))
  onCommand('diagnostics', () => navigation.open('network'))
  const practise = (game: Game) => (lan.atStake ? navigation.go('lan') : lan.enter({ do: 'practice', game }))
  onCommand('practice-match', () => practise('classic'))
  onCommand('practice-turf-war', () => practise('turf'))
}

/** What goes on behind the screens of tables and matches, for the window and for a guest. */
export function startMatches(snapshot: AppState['lan']): void {
  const lan = useLan()
  const navigation = useNavigation()
  const settings = useSettings()

  lan.follow(snapshot)
  lan.onChange(({ news, before }) => {
    playNews(news, lan.view, before)
    for (const item of news) if (item.type === 'table-closed') useNotices().warn(item.message)
  })
  // A player who got ready and wandered off is fetched back.
  watch(
    () => lan.atStake,
    (atStake) => atStake && navigation.go('lan'),
  )
  let shownGame = lan.match?.game
  watch(
    () => lan.trail,
    ({ matchId }, before) => {
      const classic = shownGame === 'classic'
      shownGame = lan.match?.game
      if (
        classic &&
        matchId !== before.matchId &&
        before.moves >= MOVES_TO_LEARN &&
        !settings.values.taughtMatch
      )
        void settings.change({ taughtMatch: true })
    },
  )
}
