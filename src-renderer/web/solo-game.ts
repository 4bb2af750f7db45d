import { DONE, type Result } from '@shared/base/result'
import type { Settings } from '@shared/settings'
import type { SoloState } from '@shared/solo-ipc'
import { ref } from 'vue'
import { returnAfterReload } from '../app/after-reload'
import { FEATURES } from '../app/registry'
import { useNotices } from '../bridge/notices'
import { useSettings } from '../bridge/settings'
import { useNavigation } from '../shell/navigation'
import { useCase } from '../solo/store'
import { followKeeping } from './keeping'
import { openLink } from './links'
import { soloBridge } from './solo-bridge'
import { tabCase } from './tab-memory'

const KEEP_CLOCK_MS = 5000

/** The solo game in a browser. No worker runs until it is started. */
export function soloGame() {
  const { bridge, askSession, listenToSession, wakeJobs } = soloBridge()
  /** Why nothing can be kept. */
  const trouble = ref<string | null>(null)
  const resume = () => askSession('resume', tabCase.read())

  async function open(link: string) {
    const navigation = useNavigation()
    navigation.go('case')
    await openLink(link)
    // The player may have asked for another case meanwhile.
    if (useCase().held || useCase().state.working === 'deal') return
    navigation.go('title')
    await resume()
  }

  /** Shows the link's case or, with none, where the tab was before. `settings` stand in for the stored ones. */
  async function start(link: string | null, settings?: Settings): Promise<Result<unknown>> {
    const notices = useNotices()
    bridge.listen('notice', notices.pass)
    listenToSession('in-hand', tabCase.write)
    listenToSession('trouble', (why: string | null) => (trouble.value = why))
    if (!link) await resume()
    const opening = askSession<SoloState>('open')
    if (link) wakeJobs()
    const state = await opening
    if (!state.ok) return state
    useSettings().adopt({ ...state.value, settings: settings ?? state.value.settings })
    state.value.notices.forEach(notices.pass)
    for (const start of FEATURES) start(state.value)
    followKeeping(trouble)
    // A phone ends a tab that is out of sight, and opens the same link again in another.
    document.addEventListener('visibilitychange', () => askSession(document.visibilityState))
    // Of two windows on one case, the other's saves would keep closing this one's hint.
    setInterval(() => document.hasFocus() && askSession('keep-clock'), KEEP_CLOCK_MS)
    if (link) void open(link)
    else await returnAfterReload()
    return DONE
  }

  return { bridge, trouble, start }
}
