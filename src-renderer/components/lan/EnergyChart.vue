<script setup lang="ts">
import { clockText, fateText, nameOf } from '@shared/narrative/match/facts'
import { counted } from '@shared/text'
import { computed } from 'vue'
import { lanesOf, type Lane } from '../../lan/lanes'
import { useLan } from '../../stores/lan'
import MugShot from './MugShot.vue'

/** The share of a lane's height that the most energy fills. */
const FILL = 0.85

const lan = useLan()
const match = computed(() => lan.match!)
const chart = computed(() => lanesOf(match.value))
const count = computed(() => chart.value.lanes.length)

const outline = ({ points, end }: Lane, place: number) =>
  [[0, 0] as const, ...points, [end, 0] as const]
    .map(([time, energy]) => `${time},${place + 1 - FILL * energy}`)
    .join(' ')
const record = (born: number, peak: number, endMs: number) =>
  `Began with ${born}, held ${peak} at most, and lasted ${clockText(endMs)}.`
const at = (time: number, place: number) => ({
  left: `${100 * time}%`,
  top: `${(100 * (place + 1)) / count.value}%`,
})
</script>

<template>
  <div class="energy-chart" role="group" aria-label="Energy over time" :class="{ crowded: count > 5 }">
    <h2 class="label">Energy, and kills</h2>
    <p class="axis label" aria-hidden="true">
      <span>0:00</span><span>peak {{ chart.most }}</span
      ><span>{{ clockText(chart.lengthMs) }}</span>
    </p>
    <ol>
      <li
        v-for="{ player, born, peak, endMs } in chart.lanes"
        :key="player.id"
        :title="`${player.label}: ${fateText(player, match)}. ${record(born, peak, endMs)}`"
      >
        <MugShot :species="player.species" :lit="player.id === lan.view.id" />
        <p class="name ellipsis">
          <bdi dir="ltr">{{ nameOf(player.id, match) }}</bdi>
          <span v-if="player.score > 0" class="score"> · {{ counted(player.score, 'win') }}</span>
        </p>
        <p class="fate ellipsis" :class="player.alive ? 'won' : 'muted'">{{ fateText(player, match) }}</p>
        <p class="sr-only">
          {{ record(born, peak, endMs) }}
        </p>
      </li>
    </ol>
    <div class="plot" aria-hidden="true">
      <svg :viewBox="`0 0 1 ${count}`" preserveAspectRatio="none">
        <g
          v-for="(lane, place) in chart.lanes"
          :key="lane.player.id"
          :class="{ own: lane.player.id === lan.view.id }"
        >
          <line class="floor" x2="1" :y1="place + 1" :y2="place + 1" />
          <polygon :points="outline(lane, place)" />
        </g>
        <line
          v-for="{ time, victim, killer } in chart.kills"
          :key="`${victim} ${killer}`"
          class="kill"
          :x1="time"
          :x2="time"
          :y1="victim + 1"
          :y2="killer + 1"
        />
      </svg>
      <i
        v-for="{ time, victim, killer } in chart.kills"
        :key="`${victim} ${killer}`"
        class="killer"
        :style="at(time, killer)"
      />
      <template v-for="(lane, place) in chart.lanes" :key="lane.player.id">
        <i v-if="lane.player.cause" class="grave" :style="at(lane.end, place)" />
      </template>
    </div>
  </div>
</template>

<style scoped>
.fact.energy-chart.energy-chart {
  --lane: clamp(2rem, 5.6vh, 3.25rem);
  --mug: calc(var(--lane) - 0.35rem);
  display: grid;
  grid-template-columns: clamp(10rem, 34%, 15rem) minmax(0, 1fr);
  gap: 0.1rem 0.6rem;
  padding-bottom: 0.7rem;
}

.fact.energy-chart.crowded {
  --lane: 1.75rem;
}

.axis {
  display: flex;
  justify-content: space-between;
  letter-spacing: 0.06em;
}

li {
  position: relative;
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-content: end;
  column-gap: 0.45rem;
  height: var(--lane);
}

li svg {
  grid-row: span 2;
  align-self: center;
}

.name {
  align-self: end;
  font: 400 0.8125rem/1.15 var(--font-label);
  letter-spacing: 0.03em;
}

.fate {
  font-size: 0.75rem;
  line-height: 1.05;
}

.score,
.won {
  color: var(--lamp);
}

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
