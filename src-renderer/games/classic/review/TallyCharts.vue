<script setup lang="ts">
import type { Tally } from '@shared/games/classic/statistics'
import { percent } from '@shared/words/percent'
import { OUTCOME_NAMES } from '@shared/games/classic/story/facts'
import { OUTCOMES } from '@shared/games/classic/terms'
import { counted, numberText } from '@shared/base/text'
import { computed } from 'vue'
import FigureRow from '../../../ui/FigureRow.vue'

const { tally } = defineProps<{ tally: Tally }>()

const rate = computed(() => tally.outcomes.won / tally.played)
const longest = computed(() => tally.winTurns.length - 1)
const lengths = computed(() =>
  tally.winTurns.slice(1).map((wins, index) => {
    const turns = index + 1
    return {
      turns,
      wins,
      text: `${counted(wins, 'win')} in ${counted(turns, 'turn')}${turns === longest.value ? ' or more' : ''}`,
    }
  }),
)
const commonest = computed(() => Math.max(...tally.winTurns))
const lengthsText = computed(() =>
  lengths.value.flatMap(({ wins, text }) => (wins > 0 ? [text] : [])).join(', '),
)
</script>

<template>
  <section class="record" aria-label="Record">
    <div class="dial">
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="18" />
        <circle class="won" cx="20" cy="20" r="18" pathLength="1" :stroke-dasharray="`${rate} 1`" />
      </svg>
      <p><b>{{ percent(rate) }}</b> <span class="label">won</span></p>
    </div>
    <FigureRow
      :figures="{
        Played: tally.played,
        Streak: tally.streak,
        'Best streak': tally.bestStreak,
        'Median turns to win': tally.medianWinTurns ?? '–',
      }"
    />
  </section>
  <section aria-labelledby="endings">
    <h2 id="endings" class="label">How they ended</h2>
    <ul class="endings">
      <li v-for="outcome in OUTCOMES" :key="outcome">
        <span>{{ OUTCOME_NAMES[outcome] }}</span>
        <span class="track"
          ><i :class="outcome" :style="{ width: `${(100 * tally.outcomes[outcome]) / tally.played}%` }"
        /></span>
        <b>{{ numberText(tally.outcomes[outcome]) }}</b>
      </li>
    </ul>
  </section>
  <section aria-labelledby="lengths">
    <h2 id="lengths" class="label">
      Wins, by turns taken{{ commonest > 0 ? ` · tallest ${numberText(commonest)}` : '' }}
    </h2>
    <p v-if="commonest === 0" class="muted">No wins yet.</p>
    <div v-else class="lengths" role="img" :aria-label="lengthsText">
      <div v-for="{ turns, wins, text } in lengths" :key="turns" :title="text">
        <i :style="{ height: `${(100 * wins) / commonest}%` }" />
        <span v-if="turns === 1 || turns % 5 === 0" class="label"
          >{{ turns }}{{ turns === longest ? '+' : '' }}</span
        >
      </div>
    </div>
  </section>
</template>

<style scoped>
.record {
  --figure-size: clamp(1.5rem, 3vw, 2.5rem);
  display: flex;
  grid-column: 1 / -1;
  align-items: center;
  gap: 1.5rem;
}

.dial {
  display: grid;
  flex: none;
  place-items: center;
  width: 6.5rem;
  text-align: center;
}

.dial > * {
  grid-area: 1 / 1;
}

.dial svg {
  rotate: -90deg;
  fill: none;
  stroke: var(--line);
  stroke-width: 3;
}

.dial b {
  display: block;
  color: var(--accent);
  font: 500 1.75rem/1 var(--font-label);
}

circle.won {
  stroke: var(--accent);
}

h2 {
  margin-bottom: 0.6rem;
}

.endings {
  display: grid;
  grid-template-columns: auto minmax(2rem, 1fr) auto;
  gap: 0.3rem 0.6rem;
  font-size: 0.875rem;
}

.endings li {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
}

.endings b {
  text-align: right;
}

.track {
  height: 0.7rem;
  background: var(--raised);
}

i {
  display: block;
  height: 100%;
  background: var(--danger);
}

i.won,
.lengths i {
  background: var(--accent);
}

.lengths {
  display: flex;
  gap: 2px;
  height: 6rem;
  margin: 0 0.3rem 1.2rem;
  border-bottom: 1px solid var(--edge);
}

.lengths div {
  position: relative;
  display: grid;
  flex: 1;
  align-items: end;
}

.lengths span {
  position: absolute;
  top: calc(100% + 0.2rem);
  left: 50%;
  letter-spacing: 0;
  translate: -50%;
  white-space: nowrap;
}
</style>
