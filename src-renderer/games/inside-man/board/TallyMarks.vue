<script setup lang="ts">
/** One box for each of `names`: a tick, a cross, or empty if it is yet to come. */
const { marks, names, words } = defineProps<{
  marks: readonly boolean[]
  names: readonly string[]
  words: readonly [good: string, bad: string]
}>()

const said = () =>
  marks.map((good, place) => `${names[place]}: ${words[good ? 0 : 1]}`).join('. ') || 'Nothing yet'
</script>

<template>
  <span class="tally-marks" role="img" :aria-label="said()">
    <svg
      v-for="(name, place) in names"
      :key="name"
      viewBox="0 0 20 20"
      :class="{ good: marks[place], bad: marks[place] === false }"
    >
      <rect x="1" y="1" width="18" height="18" rx="2" />
      <path v-if="place < marks.length" :d="marks[place] ? 'M5 10.5l3.5 4L15 5.5' : 'M5.5 5.5l9 9m0-9-9 9'" />
    </svg>
  </span>
</template>

<style scoped>
.tally-marks {
  display: inline-flex;
  flex: none;
  gap: 0.12em;
}

svg {
  width: 1em;
  fill: none;
  stroke: var(--edge);
  stroke-linecap: round;
}

path {
  stroke: var(--tick, var(--text));
  stroke-width: 2.6;
}

.good rect {
  fill: var(--ticked, none);
}

.bad {
  fill: var(--danger);
  stroke: var(--danger);
}

.bad path {
  stroke: #0a0b0d;
}
</style>
