<script setup lang="ts">
import { TECHNIQUES, type Technique } from '@shared/games/cold/techniques'
import { computed } from 'vue'
import ClueSign from '../ClueSign.vue'
import { tonesFor } from '../tones'
import RoomToken from './RoomToken.vue'

const { technique } = defineProps<{ technique: Technique }>()

const sketch = computed(() => TECHNIQUES[technique].sketch)
const tones = computed(() => tonesFor(sketch.value.clues.map(() => [])))
</script>

<!-- A row of rooms, under the clues that span them. The one that they settle is ringed. -->
<template>
  <span class="technique-picture" :style="{ '--rooms': sketch.rooms }" aria-hidden="true">
    <span
      v-for="({ from, to, sign }, i) in sketch.clues.toReversed()"
      :key="i"
      class="span"
      :style="{ gridColumn: `${from} / ${to + 1}`, color: tones[i] }"
    >
      <ClueSign :group="{ letter: null, tone: tones[i]!, status: 'open' }" :sign />
    </span>
    <RoomToken
      v-for="room in sketch.rooms"
      :key="room"
      class="token"
      :class="{ settled: room === sketch.so.room }"
      :style="{ gridColumn: room }"
      :kind="room === sketch.so.room ? sketch.so.kind : null"
      :crossed="room === sketch.so.room && !sketch.so.holds"
    />
  </span>
</template>

<style scoped>
.technique-picture {
  display: grid;
  flex: none;
  grid-template-columns: repeat(var(--rooms), minmax(0, 1fr));
  grid-auto-flow: dense;
  gap: 2px;
  width: 126px;
  padding: 4px 4px 6px;
  border-radius: 3px;
  background: #0a0b0d;
  font-size: 12px;
}

/* A bracket over its rooms. */
.span {
  position: relative;
  display: flex;
  justify-content: center;
}

.span::before {
  content: '';
  position: absolute;
  inset: 8px 3px 0;
  border: 2px solid;
  border-bottom: 0;
}

.span > * {
  position: relative;
}

.token {
  grid-row: 3;
  justify-self: center;
  margin-top: 2px;
}

.settled {
  outline: 2px dotted #fff;
  outline-offset: 1px;
}
</style>
