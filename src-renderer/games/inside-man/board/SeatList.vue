<script setup lang="ts">
import { ruledOut } from '@shared/games/inside-man/story/cast'
import { computed } from 'vue'
import type { SeatShown, Show } from '../show'
import SeatFace from './SeatFace.vue'
import TallyMarks from './TallyMarks.vue'

const { show } = defineProps<{ show: Show }>()

const NIGHTS = ['Night 1', 'Night 2', 'Night 3']
const lit = computed(() => show.rooms.map(({ room }) => room))

function factOf({ tip, named, chosen, absence }: SeatShown): string {
  if (tip) return ruledOut(lit.value, tip.rooms)
  if (named !== null) return `names ${show.cast.names[named]}`
  if (show.step !== 'tips' && show.step !== 'accuse') return ''
  return chosen ? 'has chosen' : absence ? '' : '…'
}

function remarkOf({ lie, reason, tip, absence }: SeatShown): string | null {
  if (lie) return `A lie. The real tip: ${ruledOut(lit.value, lie.truth).toLowerCase()}.`
  return reason ?? absence ?? tip?.text ?? null
}
</script>

<template>
  <ul class="seat-list" aria-label="The players">
    <li
      v-for="shown in show.seats"
      :key="shown.seat"
      :class="{ lamp: show.beat.seats.includes(shown.seat), lied: shown.lie }"
    >
      <SeatFace :seat="shown.seat" :lit="show.beat.seats.includes(shown.seat)" :bought="shown.bought" />
      <div class="about">
        <p class="top">
          <bdi class="name ellipsis" dir="ltr">{{ shown.name }}</bdi>
          <TallyMarks :marks="shown.record" :names="NIGHTS" :words="['good tip', 'wrong tip']" />
          <span class="fact ellipsis" :class="{ waiting: !shown.tip && shown.named === null }">{{
            factOf(shown)
          }}</span>
        </p>
        <p v-if="remarkOf(shown)" class="remark" :class="{ reason: shown.reason }">{{ remarkOf(shown) }}</p>
      </div>
      <p v-if="show.rooms.length > 0 && show.step !== 'tips'" class="vote" :class="{ cast: shown.vote }">
        <template v-if="shown.vote"><small>raid</small> {{ shown.vote }}</template>
      </p>
    </li>
  </ul>
</template>

<style scoped>
.seat-list {
  --face: 2.9em;
  display: flex;
  flex-direction: column;
  justify-content: safe center;
  gap: 0.25em;
  min-height: 0;
  container-type: inline-size;
}

li {
  display: flex;
  flex: 1 1 0;
  align-items: center;
  gap: 0.6em;
  max-height: 6em;
  padding: 0.1em 0.5em;
  border: 1px solid var(--line);
  border-left: 0.25em solid var(--line);
  background: #0f1114e6;
}

.lamp {
  border-color: var(--lamp);
  background: #2a2112f2;
}

.about {
  flex: 1;
  min-width: 0;
}

.top {
  display: flex;
  align-items: center;
  gap: 0.4em;
  font: 400 1.4em/1.2 var(--font-label);
}

.top .tally-marks {
  font-size: 0.75em;
}

.name {
  flex: 0 1 auto;
}

.fact {
  flex: none;
  max-width: 55%;
  margin-left: auto;
  color: var(--lamp);
}

.waiting {
  color: var(--muted);
  font-size: 0.8em;
}

.phone .top {
  gap: 0.3em;
  font-size: 1.2em;
}

.phone .fact {
  font-size: 0.9em;
}

.remark {
  display: -webkit-box;
  overflow: hidden;
  color: var(--muted);
  font: max(0.9em, 12px) / 1.12 var(--font-story);
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  padding-top: 0.15em;
}

/* A tip ends in what matters, and a small table in the window has room for all of it. */
.party-screen .seat-list:not(.phone *, :has(li:nth-child(6))) li {
  flex: 0 0 auto;
  min-height: 5em;
  max-height: none;
}

.party-screen .seat-list:not(.phone *, :has(li:nth-child(6))) .remark {
  -webkit-line-clamp: none;
}

.phone .seat-list:not(.in-full) li:not(.lied) .remark:not(.reason) {
  display: none;
}

.reason {
  color: var(--text);
}

.lied .remark {
  color: var(--danger-text);
}

.lied .fact {
  color: var(--danger-text);
  text-decoration: line-through;
}

.vote {
  display: grid;
  flex: none;
  place-content: center;
  width: 1.75em;
  height: 1.75em;
  border: 1px dashed var(--edge);
  font: 500 1.55em/1 var(--font-label);
  text-align: center;
}

.vote.cast {
  border: 0;
  background: var(--paper);
  color: #0a0b0d;
}

small {
  font-size: max(0.42em, 12px);
  text-transform: uppercase;
}

/* In a small window the name and the tip come first. The rail has the count of wrong tips. */
@container (width < 25em) {
  li:not(.phone *) {
    --face: 2.2em;
    gap: 0.4em;
    padding-inline: 0.3em;
  }

  .top:not(.phone *) {
    font-size: 1.15em;
  }

  .top:not(.phone *, :has(.waiting)) .tally-marks {
    display: none;
  }
}
</style>
