import { ref, shallowRef, watchEffect } from 'vue'
import { useNotices } from '../bridge/notices'

/**
 * Has the page kept for use offline. A newer version is fetched in the background, and takes over when `atRest`.
 * Another tab may let it in sooner, and this one then goes on with its own files until it is at rest too.
 */
export function keepOffline(atRest: () => boolean): void {
  const { serviceWorker } = navigator
  const waiting = shallowRef<ServiceWorker | null>(null)
  const outdated = ref(false)
  let hasVersion = false

  // It registers every time, since a browser drops a registration whose first fetch was cut short.
  async function check() {
    const registration = await serviceWorker.register('./sw.js')
    hasVersion ||= registration.active !== null
    function follow() {
      waiting.value = registration.waiting
      if (registration.installing) registration.installing.onstatechange = follow
    }
    registration.onupdatefound = follow
    follow()
    await registration.update()
  }
  // Offline, or in a private window, the page goes on as it is.
  const tryCheck = () => check().catch(() => {})
  void tryCheck()
  // A page on the home screen may go for weeks without being loaded again.
  document.addEventListener('visibilitychange', () => document.hidden || tryCheck())
  addEventListener('online', tryCheck)

  serviceWorker.addEventListener('controllerchange', () => {
    outdated.value = hasVersion
    hasVersion = true
  })
  watchEffect(() => {
    if (!atRest()) return
    if (outdated.value) location.reload()
    else waiting.value?.postMessage('take over')
  })
}

/** For a player who has asked for it, whatever is unfinished. */
export async function loadNewest(): Promise<void> {
  useNotices().tell('Fetching the newest version…')
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => null)
  await registration?.update().catch(() => {})
  const coming = registration?.installing ?? registration?.waiting
  while (coming && coming.state !== 'activated' && coming.state !== 'redundant') {
    if (coming.state === 'installed') coming.postMessage('take over')
    await new Promise((changed) => coming.addEventListener('statechange', changed, { once: true }))
  }
  location.reload()
}
