<script setup lang="ts">
import FirstQuestions from './FirstQuestions.vue'
import TitleBackdrop from './TitleBackdrop.vue'
import TitleMenu from './TitleMenu.vue'
import { useSettings } from '../../bridge/settings'

const settings = useSettings()
</script>

<template>
  <div class="title-screen">
    <TitleBackdrop class="backdrop" />
    <div class="card">
      <p class="label">A Detective Hunter picture</p>
      <h1 class="title">Wumpus <span>Noir</span></h1>
      <p class="tagline">Twenty warehouses. Five rounds. One honest cop.</p>
    </div>
    <TitleMenu v-if="settings.values.introduced" />
    <FirstQuestions v-else />
  </div>
</template>

<style scoped>
.title-screen {
  display: grid;
  align-content: center;
  justify-items: start;
  gap: clamp(0.75rem, 3.5vh, 2.5rem);
  height: 100%;
  padding: 1rem clamp(1rem, 6vw, 8rem);
}

.backdrop {
  position: fixed;
  inset: 0;
  z-index: -1;
  width: 100%;
  height: 100%;
}

.card {
  animation: appear 0.9s;
}

.label {
  letter-spacing: 0.42em;
}

h1 {
  display: grid;
  margin: 0.08em 0 0.12em;
  font-size: clamp(3rem, min(8vw, 13.5vh), 9rem);
  line-height: 0.98;
  text-shadow: 0.04em 0.05em #000;
  text-transform: uppercase;
}

h1 span {
  display: flex;
  align-items: center;
  gap: 0.2em;
  color: var(--lamp);
}

h1 span::after {
  content: '';
  flex: 1;
  height: 0.3em;
  background: repeating-linear-gradient(currentColor 0 0.025em, transparent 0.025em 0.1em);
  clip-path: polygon(0 0, 100% 0, 88% 100%, 0 100%);
}

.tagline {
  font: clamp(0.8125rem, 1.35vw, 1.2rem) var(--font-story);
}

@media (width < 54rem), (height < 32rem) {
  .backdrop {
    opacity: 0.3;
  }
}
</style>
