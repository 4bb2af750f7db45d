<script setup lang="ts">
import type { WumpiView } from '@shared/games/wumpi/view'
import { nameOf } from '@shared/lan/story/facts'
import { counted, clockText } from '@shared/base/text'
import { computed } from 'vue'
import { lanesOf } from './lanes'
import { useLan, useMatch } from '../../match/store'
import EnergyPlot from './EnergyPlot.vue'
import MugShot from '../../match/MugShot.vue'

const lan = useLan()
const match = useMatch<WumpiView>()
const chart = computed(() => lanesOf(match.value))

const record = (born: number, peak: number, endMs: number) =>
  `Began with ${born}, held ${peak} at most, and lasted ${clockText(endMs)}.`
</script>

<template>
  <div
    class="energy-chart"
    role="group"
    aria-label="Energy over time"
    :class="{ crowded: chart.lanes.length > 5 }"
  >
    <h2 class="label">Energy, and kills</h2>
    <p class="axis label" aria-hidden="true">
      <span>0:00</span><span>peak {{ chart.most }}</span><span>{{ clockText(chart.lengthMs) }}</span>
    </p>
    <ol>
      <li
        v-for="{ player, born, peak, endMs } in chart.lanes"
        :key="player.id"
        :title="`${player.label}: ${player.fate}. ${record(born, peak, endMs)}`"
      >
        <MugShot :species="player.species" :lit="player.id === lan.view.id" />
        <p class="name ellipsis">
          <bdi dir="ltr">{{ nameOf(player.id, match) }}</bdi>
          <span v-if="player.score > 0" class="score"> · {{ counted(player.score, 'win') }}</span>
        </p>
        <p class="fate ellipsis" :class="player.alive ? 'won' : 'muted'">{{ player.fate }}</p>
        <p class="sr-only">
          {{ record(born, peak, endMs) }}
        </p>
      </li>
    </ol>
    <EnergyPlot :lanes="chart.lanes" :kills="chart.kills" :own-id="lan.view.id" />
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

.phone .fact.energy-chart.energy-chart {
  --lane: 1.75rem;
  grid-template-columns: 9rem minmax(0, 1fr);
}
</style>
