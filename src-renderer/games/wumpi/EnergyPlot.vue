<script setup lang="ts">
import type { Kill, Lane } from './lanes'

const { lanes } = defineProps<{ lanes: readonly Lane[]; kills: readonly Kill[]; ownId: string }>()

/** The share of a lane's height that the most energy fills. */
const FILL = 0.85

const outline = ({ points, end }: Lane, place: number) =>
  [[0, 0] as const, ...points, [end, 0] as const]
    .map(([time, energy]) => `${time},${place + 1 - FILL * energy}`)
    .join(' ')
const at = (time: number, place: number) => ({
  left: `${100 * time}%`,
  top: `${(100 * (place + 1)) / lanes.length}%`,
})
</script>

<template>
  <div class="plot" aria-hidden="true">
    <svg :viewBox="`0 0 1 ${lanes.length}`" preserveAspectRatio="none">
      <g v-for="(lane, place) in lanes" :key="lane.player.id" :class="{ own: lane.player.id === ownId }">
        <line class="floor" x2="1" :y1="place + 1" :y2="place + 1" />
        <polygon :points="outline(lane, place)" />
      </g>
      <line
        v-for="{ time, victim, killer } in kills"
        :key="`${victim} ${killer}`"
        class="kill"
        :x1="time"
        :x2="time"
        :y1="victim + 1"
        :y2="killer + 1"
      />
    </svg>
    <i
      v-for="{ time, victim, killer } in kills"
      :key="`${victim} ${killer}`"
      class="killer"
      :style="at(time, killer)"
    />
    <template v-for="(lane, place) in lanes" :key="lane.player.id">
      <i v-if="lane.player.cause" class="grave" :style="at(lane.end, place)" />
    </template>
  </div>
</template>

<style scoped>
.plot {
  position: relative;
}

.plot svg {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;
}

g {
  color: var(--muted);
}

.own {
  color: var(--lamp);
}

polygon,
line {
  vector-effect: non-scaling-stroke;
}

polygon {
  fill: currentColor;
  fill-opacity: 0.3;
  stroke: currentColor;
  stroke-width: 1.25;
}

.floor {
  stroke: var(--line);
}

.kill {
  stroke: var(--danger-text);
  stroke-dasharray: 3 2;
  stroke-width: 1.5;
}

i {
  position: absolute;
  background: var(--danger-text);
  translate: -50% -50%;
}

.killer {
  width: 0.55rem;
  height: 0.55rem;
  border-radius: 50%;
}

.grave {
  width: 0.7rem;
  height: 0.7rem;
  clip-path: polygon(
    20% 0,
    50% 30%,
    80% 0,
    100% 20%,
    70% 50%,
    100% 80%,
    80% 100%,
    50% 70%,
    20% 100%,
    0 80%,
    30% 50%,
    0 20%
  );
}
</style>
