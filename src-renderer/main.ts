import './app/no-eval'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './app/App.vue'
import { startInvitations } from './app/invite/start'
import { startLan } from './app/lobby/start'
import WindowRoster from './app/WindowRoster.vue'
import { ask, listen } from './bridge/bridge'
import { runCommand } from './shell/commands'
import { FEATURES } from './app/registry'
import { useNavigation } from './shell/navigation'
import { useNotices } from './bridge/notices'
import { useSettings } from './bridge/settings'
import './ui/styles'

const app = createApp(App, { roster: WindowRoster }).use(createPinia())
const notices = useNotices()
listen('notice', notices.pass)
listen('menu', runCommand)
listen('closing', async (question) => (await useNavigation().confirm(question)) && ask('app:quit'))

// Without its fonts the page would be laid out twice, the first time in stand-ins that are slow to find.
const fonts = Promise.allSettled([...document.fonts].map((font) => font.load()))
const state = await ask('app:state')
if (state.ok) {
  useSettings().adopt(state.value)
  state.value.notices.forEach(notices.pass)
  for (const start of [...FEATURES, startLan, startInvitations]) start(state.value)
  await fonts
  app.mount('#app')
} else {
  document.body.textContent = state.message
}
