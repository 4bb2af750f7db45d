<script setup lang="ts">
import { obituariesOf } from '@shared/games/inside-man/story/verdict'
import { computed } from 'vue'
import type { Show } from '../show'

const { show } = defineProps<{ show: Show }>()
const notices = computed(() => obituariesOf(show.cast, show.nights, show.ending!))
</script>

<template>
  <section class="obituary-page paper" aria-label="Obituaries" tabindex="0">
    <h2 class="title">Obituaries</h2>
    <ul>
      <li v-for="(notice, seat) in notices" :key="seat" :style="{ '--place': seat }">
        <b :class="{ trouble: show.seats[seat]!.bought }"><bdi dir="ltr">{{ show.cast.names[seat] }}</bdi></b>
        {{ notice }}
      </li>
    </ul>
  </section>
</template>

<style scoped>
.obituary-page {
  display: flex;
  flex-direction: column;
  min-height: 0;
  padding: 0.5em 1em;
  overflow-y: auto;
  border: 0.35em double var(--ink);
  background: #d3d0c7;
  box-shadow: none;
}

h2 {
  font-size: 1.6em;
  letter-spacing: 0.12em;
  text-align: center;
}

ul {
  display: grid;
  flex: 1;
}

li {
  align-content: center;
  padding: 0.2em 0;
  border-top: 1px solid var(--edge);
  font-size: var(--notice, 1em);
  line-height: 1.12;
  overflow-wrap: anywhere;
  animation: appear 0.5s calc(var(--place) * 0.25s) backwards;
}

b {
  font: 500 1.05em/1 var(--font-label);
  letter-spacing: 0.05em;
  text-transform: uppercase;
}
</style>
