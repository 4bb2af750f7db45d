import { useEventListener } from '@vueuse/core'
import { watch } from 'vue'
import { useNavigation, type Trail } from './navigation'

/** How many steps above the page's first entry the browser stands. An address that was just opened has none. */
const entryDepth = (): number => history.state?.depth ?? 0

/** The names on the trail, as the page left it before a reload. To be read before `useBrowserBack`. */
export const trailBeforeReload = (): string[] => history.state?.screens ?? []

/**
 * Keeps one entry of the browser's history for each screen, sheet and dialog, so that Back undoes the latest.
 * Each is made at the tap that opened it, since Chrome skips an entry that a page has made unasked.
 */
export function useBrowserBack(): void {
  const navigation = useNavigation()
  /** What Forward leads to, by depth. A dialog or a sheet is not opened again. */
  let trails: (Trail | null)[] = []
  let travelling = false

  function follow() {
    if (travelling) return
    const { depth, trail } = navigation
    travelling = entryDepth() > depth
    if (travelling) return history.go(depth - entryDepth())
    if (entryDepth() < depth) trails = trails.slice(0, depth)
    while (entryDepth() < depth) history.pushState({ depth: entryDepth() + 1 }, '')
    history.replaceState({ depth, screens: trail.map(({ name }) => name) }, '')
    trails[depth] = depth === trail.length - 1 ? trail : null
  }

  useEventListener('popstate', () => {
    const ahead = trails[entryDepth()]
    if (travelling) travelling = false
    else if (entryDepth() > navigation.depth && ahead) navigation.trail = ahead
    else for (let steps = navigation.depth - entryDepth(); steps > 0; steps--) navigation.stepBack()
    follow()
  })
  watch(() => [navigation.depth, navigation.trail], follow, { immediate: true })
}
