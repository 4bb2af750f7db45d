import '../app/no-eval'
import { useMediaQuery } from '@vueuse/core'
import { createPinia } from 'pinia'
import { createApp, watchEffect } from 'vue'
import { face } from '../shell/face'
import '../ui/styles'
import GuestApp from './GuestApp.vue'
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
addEventListener('hashchange', () => location.reload())
visit.start()
app.mount('#app')
