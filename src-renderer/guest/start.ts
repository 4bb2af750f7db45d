import { GUEST_TIMES } from '@shared/guests/limits'
import { readLink } from '@shared/guests/pass'
import type { Result } from '@shared/base/result'
import type { Bridge } from '@shared/ipc'
import type { Settings } from '@shared/settings'
import { promiseTimeout, until } from '@vueuse/core'
import { watch, watchEffect, type Component, type Ref } from 'vue'
import { useNotices } from '../bridge/notices'
import { useSettings } from '../bridge/settings'
import { trailBeforeReload } from '../shell/browser-back'
import { onCommand } from '../shell/commands'
import { face } from '../shell/face'
import { useNavigation } from '../shell/navigation'
import { playAlone } from '../match/play-alone'
import { useLan } from '../match/store'
import { useBackup } from '../solo/backup'
import GuestApp from './GuestApp.vue'
import { browserMemory, tabTicket } from './memory'
import { useVisit } from './visit'
import { chosenSettings, guestBridge } from './guest-bridge'

interface Parts {
  small: Ref<boolean>
  solo: { bridge: Bridge; start(link: string | null, settings: Settings): Promise<Result<unknown>> }
  /** The link to a case, if the page was opened by one. */
  link: string | null
}

/** Starts the page as a host serves it, and gives its root. The solo game is started once a guest asks for it. */
export async function startGuest({ small, solo, link }: Parts): Promise<Component> {
  const visit = useVisit()
  const navigation = useNavigation()
  let soloStarted: Promise<Result<unknown>> | undefined
  window.noir = guestBridge(visit, solo.bridge, () => soloStarted !== undefined)
  visit.start()
  watchEffect(() => {
    face.guest = ['lan', 'match-replay'].includes(navigation.screen.name)
    face.phone = small.value && !visit.isScreen
    document.documentElement.classList.toggle('projected', visit.isScreen)
  })
  onCommand('tables', () => navigation.go('lan'))

  const atStake = () => visit.stage === 'in' && useLan().atStake
  watch(atStake, (now) => now && navigation.go('lan'))

  async function startSolo(link: string | null) {
    // They belong in a backup.
    if (!soloStarted) void solo.bridge.ask('settings:change', chosenSettings())
    const started = await (soloStarted ??= solo.start(link, useSettings().values))
    if (!started.ok) {
      soloStarted = undefined
      useNotices().warn(started.message)
    }
    // A match may have begun while the game was being fetched.
    const free = started.ok && !atStake()
    if (!free) navigation.go('lan')
    return free
  }
  watch(
    () => useBackup().restores,
    () => Object.assign(browserMemory.value.settings, useSettings().values),
  )
  playAlone.value = async () => (await startSolo(null)) && navigation.go('title')

  // A new link differs only after the #, which loads nothing by itself.
  addEventListener('hashchange', () => {
    // This tab may be asked to turn from a guest into a big screen, or back.
    if (readLink(location.hash).forScreen !== visit.isScreen) tabTicket.value = ''
    // An entry with a state is taken for one of the page's own, and its link would not be opened.
    history.replaceState(null, '')
    location.reload()
  })
  // A browser remembers that a game's screens failed to load, as they do while the Wi-Fi is down.
  addEventListener('vite:preloadError', async () => {
    await promiseTimeout(GUEST_TIMES.pageSilence + 2 * GUEST_TIMES.pulse)
    await until(() => visit.stage).toBe('in')
    location.reload()
  })
  if (link || trailBeforeReload().includes('title')) {
    navigation.go('title')
    await startSolo(link)
  }
  return GuestApp
}
