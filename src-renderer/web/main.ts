import '../app/no-eval'
import { until, useMediaQuery, promiseTimeout } from '@vueuse/core'
import { createPinia, setActivePinia } from 'pinia'
import { createApp, watchEffect, type Component } from 'vue'
import App from '../app/App.vue'
import { useNotices } from '../bridge/notices'
import { useBrowserBack } from '../shell/browser-back'
import { face } from '../shell/face'
import { useNavigation } from '../shell/navigation'
import { useCase } from '../solo/store'
import { sendLongPresses } from '../ui/long-press'
import '../ui/styles'
import '../ui/styles/phone.css'
import { addressOnShow, followLinks, takeLink } from './links'
import './loading.css'
import { NOT_FETCHED } from './not-fetched'
import { soloGame } from './solo-game'
import { keepOffline } from './updates'

/** The first screen has the line to itself for this long, before the rest of the page is fetched to be kept. */
const FIRST_SCREEN_MS = 3000

const root = document.documentElement
const pinia = setActivePinia(createPinia())
const small = useMediaQuery('(max-width: 53.99rem), (max-height: 31.99rem), (pointer: coarse)')
Object.assign(face, { browser: true, lan: 'hosted' in root.dataset })
watchEffect(() => root.classList.toggle('phone', face.phone))
sendLongPresses(window)
// A browser remembers that a file failed to load, so nothing but a reload brings it. The tables reload by themselves.
addEventListener('vite:preloadError', () => face.guest || useNotices().warn(NOT_FETCHED))

const solo = soloGame()
const mount = (component: Component) => createApp(component).use(pinia).mount('#app')
const giveUp = (why: string) => void (document.querySelector('.loading')!.textContent = why)

async function startHosted() {
  const { startGuest } = await import('../guest/start')
  // Whatever else follows a # here is a guest's key.
  const link = /^(#WN-|$)/.test(location.hash) ? takeLink() : null
  mount(await startGuest({ small, solo, link }))
}

async function startAlone() {
  watchEffect(() => (face.phone = small.value))
  window.noir = solo.bridge
  const started = await solo.start(takeLink())
  if (!started.ok) return giveUp(`The game cannot start. ${started.message}`)
  followLinks()
  useBrowserBack(addressOnShow)
  mount(App)

  const [navigation, inHand] = [useNavigation(), useCase()]
  const dealing = () => inHand.state.working === 'deal'
  const playing = () => inHand.state.working || (inHand.held && !inHand.held.over)
  await promiseTimeout(FIRST_SCREEN_MS)
  if (dealing())
    await until(dealing)
      .toBe(false)
      .then(() => promiseTimeout(FIRST_SCREEN_MS))
  // Without a secure context the page simply needs its server.
  if ('serviceWorker' in navigator)
    keepOffline(() => navigation.depth === 0 && !playing() && !solo.trouble.value)
}

void (face.lan ? startHosted() : startAlone())
