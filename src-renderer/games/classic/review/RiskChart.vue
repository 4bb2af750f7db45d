<script setup lang="ts">
import type { DebriefTurn } from '@shared/games/classic/detective/findings'
import { percent } from '@shared/words/percent'
import { computed } from 'vue'
import { deedText } from './wording'
import TurningSign from './TurningSign.vue'

const { turns } = defineProps<{ turns: readonly DebriefTurn[] }>()
const chosen = defineModel<number>({ required: true })

const MOST_COLUMNS = 40
const MOST_LABELS = 12
const SCALES = [0.1, 0.2, 0.5, 1]

/** In a long case a column stands for several turns, and shows the one that mattered most. */
const span = computed(() => Math.ceil(turns.length / MOST_COLUMNS))
const weightOf = ({ risk, turningPoint }: DebriefTurn) => risk + (turningPoint ? 1 : 0)
const columns = computed(() =>
  Array.from({ length: Math.ceil(turns.length / span.value) }, (_, column) =>
    turns
      .slice(column * span.value, (column + 1) * span.value)
      .reduce((most, turn) => (weightOf(turn) > weightOf(most) ? turn : most)),
  ),
)
const labelEvery = computed(() => Math.ceil(columns.value.length / (turns.length > 99 ? 5 : MOST_LABELS)))
const top = computed(
  () =>
    SCALES.find((scale) => columns.value.every((turn) => Math.max(turn.risk, turn.advisedRisk) <= scale)) ??
    1,
)
const height = (risk: number) => `${(100 * risk) / top.value}%`

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  Home: -Infinity,
  End: Infinity,
}

function step(event: KeyboardEvent) {
  const by = STEPS[event.key]
  if (!by) return
  event.preventDefault()
  chosen.value = Math.max(0, Math.min(turns.length - 1, chosen.value + by))
}

/** A column may be narrower than a finger, which can slide to the one that it meant. */
function slide({ buttons, x, currentTarget }: PointerEvent) {
  if (!buttons) return
  const drawn = [...(currentTarget as Element).children]
  const under = drawn.findLastIndex((column) => column.getBoundingClientRect().left <= x)
  chosen.value = columns.value[Math.max(0, under)]!.turn
}
</script>

<template>
  <div
    class="risk-chart"
    role="slider"
    tabindex="0"
    aria-label="Risk at each turn"
    aria-valuemin="1"
    :aria-valuemax="turns.length"
    :aria-valuenow="chosen + 1"
    :aria-valuetext="`Turn ${chosen + 1}: ${deedText(turns[chosen]!.action)}, risk ${percent(turns[chosen]!.risk)}`"
    @keydown="step"
  >
    <div class="scale label">
      <span v-for="share in [1, 0.5, 0]" :key="share">{{ percent(top * share) }}</span>
    </div>
    <div class="plot" @pointermove="slide">
      <div
        v-for="(turn, column) in columns"
        :key="turn.turn"
        class="column"
        :class="[turn.turningPoint, { chosen: Math.floor(chosen / span) === column }]"
        @click="chosen = turn.turn"
      >
        <div class="bar" :style="{ height: height(turn.risk) }">
          <TurningSign v-if="turn.turningPoint" :point="turn.turningPoint" class="sign" />
        </div>
        <div v-if="turn.advisedRisk > 0" class="advised" :style="{ bottom: height(turn.advisedRisk) }" />
        <span v-if="column % labelEvery === 0" class="number label">{{ column * span + 1 }}</span>
      </div>
    </div>
  </div>
</template>

<style scoped>
.risk-chart {
  display: flex;
  gap: 0.5rem;
  min-height: clamp(11rem, 42vh, 26rem);
  padding: 1.75rem 0.5rem 1.5rem 0.25rem;
  outline-offset: -1px;
}

.scale {
  display: flex;
  flex-direction: column;
  justify-content: space-between;
  margin: -0.5rem 0;
  letter-spacing: 0.04em;
  text-align: right;
}

.plot {
  display: flex;
  flex: 1;
  min-width: 0;
  border-top: 1px solid var(--line);
  border-bottom: 1px solid var(--edge);
  background: linear-gradient(var(--line), var(--line)) 0 50% / 100% 1px no-repeat;
  touch-action: pan-y;
}

.column {
  --tone: var(--edge);
  position: relative;
  display: flex;
  flex: 0 1 6rem;
  align-items: end;
  justify-content: center;
  min-width: 0;
  cursor: pointer;
}

.column:hover:not(.phone *),
.chosen {
  background: linear-gradient(#f0b65405, #f0b6542b);
}

.chosen {
  box-shadow: 0 3px var(--accent);
}

.forced-gamble {
  --tone: var(--lamp);
}

.needless-risk {
  --tone: var(--danger);
}

.bar {
  position: relative;
  width: 62%;
  min-height: 3px;
  background: linear-gradient(var(--tone), color-mix(in srgb, var(--tone) 55%, transparent));
}

.sign,
.number {
  position: absolute;
  left: 50%;
  translate: -50%;
}

.sign {
  bottom: calc(100% + 0.3rem);
}

.number {
  top: calc(100% + 0.35rem);
  letter-spacing: 0;
}

.advised {
  position: absolute;
  width: 90%;
  border-top: 2px dashed var(--text);
}
</style>
