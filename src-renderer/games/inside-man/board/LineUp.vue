<script setup lang="ts">
import { foundHim } from '@shared/games/inside-man/rules'
import { computed } from 'vue'
import type { Show } from '../show'
import SeatFace from './SeatFace.vue'

const { show } = defineProps<{ show: Show }>()

const suspects = computed(() =>
  show.seats.map((shown) => ({
    ...shown,
    accusers: show.seats.filter(({ named }) => named === shown.seat),
    wrong: shown.record.flatMap((good, night) =>
      good ? [] : { night: night + 1, costly: !foundHim(show.nights[night]!) },
    ),
  })),
)
</script>

<!-- Everybody against the wall, with what is known against each. -->
<template>
  <ul class="line-up" :class="{ crowded: suspects.length > 4 }" aria-label="The line-up">
    <li
      v-for="{ seat, name, bought, accusers, wrong } in suspects"
      :key="seat"
      :class="{ lamp: show.beat.seats.includes(seat) }"
    >
      <SeatFace :seat :lit="show.beat.seats.includes(seat)" :bought />
      <span v-if="bought" class="stamp">Bought</span>
      <bdi class="name ellipsis" dir="ltr">{{ name }}</bdi>
      <p v-if="show.ending" class="accusers" role="img" :aria-label="`Named by ${accusers.length}`">
        <SeatFace
          v-for="accuser in accusers"
          :key="accuser.seat"
          :seat="accuser.seat"
          :style="{ '--place': accuser.seat }"
        />
      </p>
      <template v-else>
        <p v-for="{ night, costly } in wrong" :key="night" class="charge">
          {{ costly ? 'Spoilt' : 'Wrong' }} night {{ night }}
        </p>
        <p v-if="wrong.length === 0" class="charge clean">Never wrong</p>
      </template>
    </li>
  </ul>
</template>

<style scoped>
.line-up {
  --face: 9em;
  display: flex;
  flex-wrap: wrap;
  align-content: safe center;
  justify-content: center;
  gap: 0.6em 0;
  background: repeating-linear-gradient(#0a0b0dd9 0 3.9em, #33373fd9 0 4em);
  font-family: var(--font-label);
}

.crowded {
  --face: 6.6em;
}

li {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  width: 24%;
  min-height: calc(var(--face) + 7em);
  padding-top: 0.6em;
}

.lamp {
  background: radial-gradient(closest-side, #f0b65459, #f0b65400);
}

.name {
  max-width: 100%;
  font-size: 1.9em;
  line-height: 1.3;
}

.charge {
  color: var(--danger-text);
  font-size: 1.15em;
  line-height: 1.2;
}

.clean {
  color: var(--muted);
}

.accusers {
  --face: 2.3em;
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.15em;
}

.accusers > * {
  animation: slam 0.3s calc(var(--place) * 0.35s) backwards;
}

.stamp {
  position: absolute;
  background: #0a0b0d;
  font-size: 1.7em;
  top: 32%;
  rotate: -12deg;
  animation: slam 0.35s;
}

@keyframes slam {
  from {
    opacity: 0;
    scale: 3;
  }
}
</style>
