<script setup lang="ts">
import { defineAsyncComponent, onMounted } from 'vue'
import { useSettings } from '../../bridge/settings'
import { entrances } from '../../shell/entrances'
import { face } from '../../shell/face'
import FirstQuestions from './FirstQuestions.vue'
import TitleBackdrop from './TitleBackdrop.vue'
import TitleMenu from './TitleMenu.vue'

const TitleSolid = defineAsyncComponent(() => import('./TitleSolid.vue'))

const settings = useSettings()
onMounted(() => entrances.value.forEach(({ refresh }) => refresh?.()))
</script>

<template>
  <div class="title-screen">
    <TitleBackdrop class="backdrop" />
    <div class="front">
      <div class="card">
        <h1 class="title">Wumpus <span>Noir</span></h1>
        <p class="tagline">Twenty warehouses. Five rounds. One honest cop.</p>
      </div>
      <TitleMenu v-if="settings.values.introduced || face.browser" />
      <FirstQuestions v-else />
      <p v-if="!face.lan" class="elsewhere muted">Playing together is in the desktop game.</p>
    </div>
    <TitleSolid class="solid" />
  </div>
</template>

<style scoped>
.title-screen {
  display: grid;
  grid-template: minmax(0, 1fr) / clamp(22.5rem, 33vw, 36rem) minmax(0, 1fr);
  height: 100%;
  padding-left: clamp(1rem, 7vw - 2.5rem, 7rem);
}

.front {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  gap: clamp(0.6rem, 5vh - 1.2rem, 2.5rem);
  padding-block: 0.6rem;
}

.solid {
  margin: 4vh min(-2vw, 16vw - 14.4rem) 12vh 0;
}

.backdrop {
  position: fixed;
  inset: 0;
  z-index: -1;
  width: 100%;
  height: 100%;
}

.card {
  padding-left: 0.55rem;
  animation: appear 0.9s;
}

h1 {
  display: grid;
  margin: 0.08em 0 0.12em;
  font-size: clamp(3rem, min(6.4vw, 11vh), 7.2rem);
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
  font: clamp(0.8125rem, 1.22vw, 1.3rem) var(--font-story);
}

.elsewhere {
  padding-left: 0.55rem;
  font: 400 0.75rem/1.3 var(--font-label);
  letter-spacing: 0.05em;
}

@media (width < 54rem), (height < 32rem) {
  .title-screen {
    grid-template-columns: minmax(0, 32rem);
    padding-inline: 1rem;
  }

  .backdrop {
    opacity: 0.3;
  }

  .solid {
    display: none;
  }
}

/* The name, then the solid in all the room that is left, then the menu under the thumb. */
.phone .title-screen {
  grid-template: 'card' auto 'solid' minmax(0, 1fr) 'menu' auto 'elsewhere' auto / minmax(0, 34rem);
  justify-content: center;
  padding: clamp(0.5rem, 5dvh - 1.2rem, 3rem) 0.6rem clamp(0rem, 5dvh - 1.8rem, 3rem);
}

.phone .front {
  display: contents;
}

.phone .card {
  grid-area: card;
  padding: 0;
  text-align: center;
}

.phone h1 {
  display: flex;
  justify-content: center;
  gap: 0.3em;
  margin: 0 0 0.1em;
  font-size: min(10.4vw, 4.2rem);
}

.phone h1 span::after {
  display: none;
}

.phone .tagline {
  font-size: clamp(0.75rem, 2.4vmin, 1.2rem);
  text-wrap: balance;
}

.phone nav {
  grid-area: menu;
}

.phone .elsewhere {
  grid-area: elsewhere;
  padding: 0 0 0.25rem;
  text-align: center;
}

.phone .solid {
  display: block;
  grid-area: solid;
  margin: 0;
}

.phone .backdrop {
  height: 62%;
  opacity: 0.55;
  mask: linear-gradient(#000 70%, transparent);
}

@media (orientation: landscape) {
  .phone .title-screen {
    grid-template: 'card menu' auto 'solid menu' minmax(0, 1fr) 'elsewhere menu' auto / minmax(0, 1fr) clamp(
        22.25rem,
        44vw,
        30rem
      );
    column-gap: 0.6rem;
    padding-block: clamp(0.25rem, 8dvh - 1.3rem, 3rem);
  }

  .phone h1 {
    font-size: min(4.4vw, 4.2rem);
  }

  .phone nav {
    align-self: center;
    max-height: 100%;
    overflow-y: auto;
  }

  .phone .backdrop {
    width: 62%;
    height: 100%;
    mask: linear-gradient(90deg, #000 65%, transparent);
  }
}
</style>
