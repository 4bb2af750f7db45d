import '../app/no-eval'
import { GUEST_TIMES } from '@shared/guests/limits'
import { readLink } from '@shared/guests/pass'
import { promiseTimeout, until, useMediaQuery } from '@vueuse/core'
import { createPinia } from 'pinia'
import { createApp, watchEffect } from 'vue'
import { face } from '../shell/face'
import { sendLongPresses } from '../ui/long-press'
import '../ui/styles'
import GuestApp from './GuestApp.vue'
import { tabTicket } from './memory'
import './phone.css'
import { useVisit } from './visit'

const app = createApp(GuestApp).use(createPinia())
const visit = useVisit()

face.guest = true
const small = useMediaQuery('(max-width: 53.99rem), (max-height: 31.99rem), (pointer: coarse)')
watchEffect(() => {
  face.phone = small.value && !visit.isScreen
  document.documentElement.classList.toggle('phone', face.phone)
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
sendLongPresses(window)
visit.start()
app.mount('#app')
