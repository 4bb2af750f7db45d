import { GUEST_TIMES } from '@shared/guests/limits'
import { readLink } from '@shared/guests/pass'
import { promiseTimeout, until } from '@vueuse/core'
import { watchEffect, type Component, type Ref } from 'vue'
import { face } from '../shell/face'
import GuestApp from './GuestApp.vue'
import { tabTicket } from './memory'
import { useVisit } from './visit'

/** Starts the page as a host serves it, and gives its root. */
export function startGuest(small: Ref<boolean>): Component {
  const visit = useVisit()
  face.guest = true
  watchEffect(() => {
    face.phone = small.value && !visit.isScreen
    document.documentElement.classList.toggle('projected', visit.isScreen)
  })

  // A new link differs only after the #, which loads nothing by itself.
  addEventListener('hashchange', () => {
    // This tab may be asked to turn from a guest into a big screen, or back.
    if (readLink(location.hash).forScreen !== visit.isScreen) tabTicket.value = ''
    location.reload()
  })
  // A browser remembers that a game's screens failed to load, as they do while the Wi-Fi is down.
  addEventListener('vite:preloadError', async () => {
    await promiseTimeout(GUEST_TIMES.pageSilence + 2 * GUEST_TIMES.pulse)
    await until(() => visit.stage).toBe('in')
    location.reload()
  })
  visit.start()
  return GuestApp
}
