<script setup lang="ts">
import { nameIn, seriesText } from '@shared/lan/story/facts'
import { useEventListener, useFullscreen, useIdle } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import InvitationCard from '../app/invite/InvitationCard.vue'
import { useScreens } from '../app/lobby/screens'
import SeatCard from '../app/lobby/SeatCard.vue'
import { seatedAt, waitingText } from '../match/readiness'
import { useLan } from '../match/store'
import CitySky from '../scene/weather/CitySky.vue'
import SoundButton from '../shell/SoundButton.vue'
import { useVisit } from './visit'

const MOST_NAMED = 24
const TOOLS_SHOWN_MS = 3000

const lan = useLan()
const visit = useVisit()
const screens = useScreens(() => lan.match?.game)
/** The match whose stage has nothing more to show. */
const done = ref<string | null>(null)
const show = computed(() => screens.value && lan.match?.id && lan.match.id !== done.value)
// A match that was given up goes on if its players come back.
watch(
  () => lan.running,
  (running) => running && (done.value = null),
)
const fullscreen = useFullscreen()
const { idle } = useIdle(TOOLS_SHOWN_MS)
/** A browser is silent until it has been touched. */
const touched = ref(navigator.userActivation.hasBeenActive)
useEventListener('click', () => (touched.value = true))

const match = computed(() => lan.match)
const others = computed(() =>
  lan.view.roster.filter(({ bot, table }) => !bot && table !== match.value?.table).slice(0, MOST_NAMED),
)
</script>

<template>
  <main class="big-screen" :class="{ waiting: !show }" @dblclick="fullscreen.toggle">
    <component :is="screens!.Stage" v-if="show" :key="match!.id!" @done="done = match!.id">
      <template #invitation><InvitationCard :invitation="visit.invitation!" /></template>
    </component>
    <CitySky v-if="!show" class="sky" palette="noir" aria-hidden="true" />
    <section v-if="!show" class="table" :class="{ teaching: screens?.Lesson }" aria-label="The table">
      <h1 class="title logo">Wumpus <span>Noir</span></h1>
      <template v-if="match">
        <p class="words">{{ match.title }}. {{ seriesText(match) }} {{ waitingText(lan.view) }}</p>
        <component :is="screens.Lesson" v-if="screens?.Lesson" />
        <ul class="seats" aria-label="Seats">
          <SeatCard v-for="player in seatedAt(lan.view)" :key="player.id" :player />
        </ul>
      </template>
      <p v-else class="words">Scan the code, give a name, and open a table.</p>
      <ul v-if="others.length > 0" class="others" aria-label="Also here">
        <li v-for="{ id, label } in others" :key="id" class="ellipsis">
          <bdi dir="ltr">{{ nameIn(label) }}</bdi>
        </li>
      </ul>
    </section>
    <div v-if="!show" class="beside">
      <InvitationCard :invitation="visit.invitation!" />
    </div>
    <div class="tools" :class="{ idle: idle && (touched || show) }" @dblclick.stop>
      <button v-if="!touched" class="btn small primary">Click for sound</button>
      <SoundButton v-else />
      <button v-if="fullscreen.isSupported.value" class="btn small" @click="fullscreen.toggle">
        {{ fullscreen.isFullscreen.value ? 'Leave full screen' : 'Full screen' }}
      </button>
    </div>
  </main>
</template>

<style>
html.projected {
  font-size: min(2.4vh, 1.35vw);
}
</style>

<style scoped>
.big-screen {
  position: relative;
  height: 100%;
  overflow: hidden;
  isolation: isolate;
}

.waiting {
  display: grid;
  grid-template: 'stage beside' minmax(0, 1fr) / minmax(0, 1fr) 25rem;
  padding: 1.5rem 2.5rem;
  column-gap: 2rem;
}

.tools {
  position: absolute;
  bottom: 1rem;
  left: 1rem;
  z-index: 10;
  display: flex;
  align-items: center;
  gap: 0.5rem;
}

.tools.idle:not(:has(:focus-visible)) {
  opacity: 0;
}

.sky {
  position: absolute;
  z-index: -1;
  width: 100%;
  height: 100%;
}

.table {
  display: grid;
  grid-area: stage;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  gap: 1rem;
  text-align: center;
}

.logo {
  font-size: 4rem;
}

.logo span {
  color: var(--lamp);
}

.words {
  font: 1.3rem/1.3 var(--font-story);
}

.seats,
.others {
  --mug: 5.5rem;
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.8rem;
}

.seats > li {
  width: 9.5rem;
}

/* A lesson leaves room for one row of seats. */
.teaching .seats {
  --mug: 3.6rem;
  flex-wrap: nowrap;
  gap: 0.3rem;
}

.teaching .seats > li {
  flex: 0 1 8rem;
  min-width: 0;
}

.others {
  gap: 0.4rem;
  font: 400 1rem/1.5 var(--font-label);
}

.others li {
  max-width: 9rem;
  padding: 0 0.6rem;
  border: 1px solid var(--line);
  background: var(--night);
}

.beside {
  display: flex;
  flex-direction: column;
  grid-area: beside;
  justify-content: space-between;
  gap: 0.6rem;
  min-height: 0;
}

.beside .invitation {
  flex: none;
  align-self: center;
  font-size: 0.8rem;
}

.waiting .beside {
  justify-content: center;
}

.waiting .invitation {
  box-sizing: content-box;
  padding: 0.8rem;
  border: 1px solid var(--line);
  background: var(--night);
  font-size: 1.45rem;
}
</style>
