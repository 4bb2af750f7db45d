<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import App from '../app/App.vue'
import { face } from '../shell/face'
import { useSettings } from '../bridge/settings'
import { useBrowserBack } from '../shell/browser-back'
import GuestFrame from './GuestFrame.vue'
import JoinScreen from './JoinScreen.vue'
import { useVisit } from './visit'

const BigScreen = defineAsyncComponent(() => import('./BigScreen.vue'))

const visit = useVisit()
const settings = useSettings()
useBrowserBack()
</script>

<template>
  <div class="guest-app" :class="{ still: settings.reducedMotion }" :data-stage="visit.stage">
    <App v-if="!face.guest" />
    <JoinScreen v-else-if="visit.stage !== 'in' && visit.stage !== 'redialling'" />
    <BigScreen v-else-if="visit.isScreen" />
    <GuestFrame v-else />
    <p v-if="visit.stage === 'redialling' && face.guest" class="redialling" role="alert">
      {{ visit.outage }} Calling again…
    </p>
  </div>
</template>

<style scoped>
.guest-app {
  height: 100%;
}

.redialling {
  position: fixed;
  inset: 0 0 auto;
  z-index: 20;
  align-content: center;
  min-height: 2.75rem;
  padding: 0.3rem 0.6rem;
  background: var(--danger);
  color: var(--night);
  font: 500 1rem/1.2 var(--font-label);
  text-align: center;
}
</style>
