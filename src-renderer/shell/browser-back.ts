import { useEventListener } from '@vueuse/core'
import { watch } from 'vue'
import { useNavigation, type Trail } from './navigation'

/** How many steps above the page's first entry the browser stands. An address that was just opened has none. */
const entryDepth = (): number => history.state?.depth ?? 0

/** The names on the trail, as the page left it before a reload. To be read before `useBrowserBack`. */
export const trailBeforeReload = (): string[] => history.state?.screens ?? []

/** The attempt that a replay or a debrief shows, unless it is somebody else's, which is not kept. */
const reviewOn = ({ name, props }: Trail[number]) =>
  (name === 'replay' || name === 'debrief') && !props.review.sheet.received
    ? { attempt: props.review.sheet.attempt, startAt: props.startAt }
    : null

export const reviewBeforeReload = (): ReturnType<typeof reviewOn> => history.state?.review ?? null

/**
 * Keeps one entry of the browser's history for each screen, sheet and dialog, so that Back undoes the latest.
 * Each is made at the tap that opened it, since Chrome skips an entry that a page has made unasked.
 */
export function useBrowserBack(address = (): string | undefined => undefined): void {
  const navigation = useNavigation()
  /** What Forward leads to, by depth. A dialog or a sheet is not opened again. */
  let trails: (Trail | null)[] = []
  let travelling = false

  function follow() {
    if (travelling) return
    const { depth, trail, screen } = navigation
    travelling = entryDepth() > depth
    if (travelling) return history.go(depth - entryDepth())
    if (entryDepth() < depth) trails = trails.slice(0, depth)
    while (entryDepth() < depth) history.pushState({ depth: entryDepth() + 1 }, '')
    history.replaceState(
      { depth, screens: trail.map(({ name }) => name), review: reviewOn(screen) },
      '',
      address(),
    )
    trails[depth] = depth === trail.length - 1 ? trail : null
  }

  useEventListener('popstate', () => {
    const ahead = trails[entryDepth()]
    if (travelling) travelling = false
    else if (entryDepth() > navigation.depth && ahead) navigation.trail = ahead
    else for (let steps = navigation.depth - entryDepth(); steps > 0; steps--) navigation.stepBack()
    follow()
  })
  watch([() => navigation.depth, () => navigation.trail, address], follow, { immediate: true })
}
