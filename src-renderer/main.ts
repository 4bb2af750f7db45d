import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import { ask, listen } from './bridge'
import { runCommand } from './commands'
import { FEATURES } from './registry'
import { useNotices } from './stores/notices'
import { useSettings } from './stores/settings'
import './styles'

const app = createApp(App).use(createPinia())
const notices = useNotices()
listen('notice', notices.warn)
listen('menu', runCommand)

const state = await ask('app:state')
if (state.ok) {
  useSettings().adopt(state.value)
  state.value.notices.forEach(notices.warn)
  for (const start of FEATURES) start(state.value)
  app.mount('#app')
} else {
  document.body.textContent = state.message
}
