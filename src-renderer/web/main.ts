import '../app/no-eval'
import type { SoloState } from '@shared/solo-ipc'
import { useMediaQuery } from '@vueuse/core'
import { createPinia, setActivePinia } from 'pinia'
import { createApp, h, watchEffect, type Component } from 'vue'
import { returnAfterReload } from '../app/after-reload'
import App from '../app/App.vue'
import { FEATURES } from '../app/registry'
import { listen } from '../bridge/bridge'
import { useNotices } from '../bridge/notices'
import { useSettings } from '../bridge/settings'
import { useBrowserBack } from '../shell/browser-back'
import { face } from '../shell/face'
import { useCase } from '../solo/store'
import { sendLongPresses } from '../ui/long-press'
import '../ui/styles'
import '../guest/phone.css'
import { soloBridge } from './solo-bridge'

const root = document.documentElement
const pinia = setActivePinia(createPinia())
const small = useMediaQuery('(max-width: 53.99rem), (max-height: 31.99rem), (pointer: coarse)')
Object.assign(face, { browser: true, lan: 'hosted' in root.dataset })
watchEffect(() => root.classList.toggle('phone', face.phone))
sendLongPresses(window)

async function startSolo(): Promise<Component> {
  watchEffect(() => (face.phone = small.value))
  const { bridge, askSession } = soloBridge()
  window.noir = bridge
  const notices = useNotices()
  listen('notice', notices.pass)
  const link = location.hash.slice(1)
  const state = await askSession<SoloState>('open', link)
  if (!state.ok) return () => h('p', state.message)
  useSettings().adopt(state.value)
  state.value.notices.forEach(notices.pass)
  for (const start of FEATURES) start(state.value)
  history.replaceState(history.state, '', location.pathname + location.search)
  if (link) void useCase().open('case:new', { case: link })
  else returnAfterReload()
  useBrowserBack()
  return App
}

const Root = face.lan ? import('../guest/start').then(({ startGuest }) => startGuest(small)) : startSolo()
void Root.then((component) => createApp(component).use(pinia).mount('#app'))
