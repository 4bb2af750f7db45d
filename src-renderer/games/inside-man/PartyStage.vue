<script setup lang="ts">
import { SCREEN_TIMES } from '@shared/guests/table-on-screen'
import { isSettled } from '@shared/lan/terms'
import { watchDebounced } from '@vueuse/core'
import HostLine from './board/HostLine.vue'
import ObituaryPage from './board/ObituaryPage.vue'
import PartyBoard from './board/PartyBoard.vue'
import SeatList from './board/SeatList.vue'
import ShowHeader from './board/ShowHeader.vue'
import { useLiveShow, useShowSounds } from './live-show'
import { keepScreenOn } from './screen-on'

const emit = defineEmits<{ done: [] }>()

const live = useLiveShow()
const { show, secondsLeft } = live
useShowSounds(live)
keepScreenOn()
// A verdict has had its time by now. A match that was called off has yet to say so.
watchDebounced(
  () => live.done.value && isSettled(live.match.value.result),
  (over) => over && emit('done'),
  { debounce: () => (live.party.value.ending ? 0 : SCREEN_TIMES.end), immediate: true },
)
</script>

<template>
  <div
    class="party-stage"
    :class="{ 'in-colour': show.colour, small: show.seats.length <= 5 }"
    :data-step="show.step"
  >
    <ShowHeader :show :seconds-left />
    <PartyBoard :show />
    <ObituaryPage v-if="show.beat.act === 'obituaries'" :show />
    <SeatList :show />
    <HostLine :show />
  </div>
</template>

<style scoped>
.party-stage {
  --notice: 1.22em;
  position: relative;
  display: grid;
  grid-template: 'board header' auto 'board beside' minmax(0, 1fr) 'line line' 7.6em / minmax(0, 1fr) 31em;
  gap: 0.5em 0.9em;
  width: 100%;
  height: 100%;
  padding: 0.7em 0.9em 0.3em;
  overflow: hidden;
  font-size: min(100vh / 45, 100vw / 80);
  isolation: isolate;
}

.small {
  --notice: 1.65em;
}

.small .seat-list {
  font-size: 1.15em;
}

.show-header {
  grid-area: header;
  font-size: 0.92em;
}

.party-board {
  grid-area: board;
}

.obituary-page {
  z-index: 1;
  grid-area: board;
  margin: 0.8em 2em;
  rotate: -0.7deg;
  animation: appear 0.5s;
}

.seat-list {
  grid-area: beside;
}

.host-line {
  grid-area: line;
}
</style>
