import { useDocumentVisibility, whenever } from '@vueuse/core'
import { ref, shallowRef, watchEffect } from 'vue'
import { useNotices } from '../bridge/notices'

/**
 * Has the page kept for use offline. A newer version is fetched in the background, and takes over when `atRest`.
 * Another tab may let it in sooner, and this one then goes on with its own files until it is at rest too.
 */
export async function keepOffline(atRest: () => boolean): Promise<void> {
  const { serviceWorker } = navigator
  const registration = await serviceWorker.register('./sw.js')
  const waiting = shallowRef(registration.waiting)
  const outdated = ref(false)
  let hasVersion = registration.active !== null

  const follow = () =>
    registration.installing?.addEventListener('statechange', () => (waiting.value = registration.waiting))
  follow()
  registration.addEventListener('updatefound', follow)
  serviceWorker.addEventListener('controllerchange', () => {
    outdated.value = hasVersion
    hasVersion = true
  })
  watchEffect(() => {
    if (!atRest()) return
    if (outdated.value) location.reload()
    else waiting.value?.postMessage('take over')
  })

  // A page on the home screen may go for weeks without being loaded again.
  const visibility = useDocumentVisibility()
  whenever(
    () => visibility.value === 'visible',
    () => registration.update().catch(() => {}),
  )
}

/** For a player who has asked for it, whatever is unfinished. */
export async function loadNewest(): Promise<void> {
  useNotices().tell('Fetching the newest version…')
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => null)
  await registration?.update().catch(() => {})
  const coming = registration?.installing ?? registration?.waiting
  while (coming && coming.state !== 'activated' && coming.state !== 'redundant') {
    if (coming.state === 'installed') coming.postMessage('take over')
    await new Promise((changed) => (coming.onstatechange = changed))
  }
  location.reload()
}
