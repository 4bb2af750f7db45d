<script setup lang="ts">
import type { Sign } from '@shared/games/cold/forms/forms'
import type { ClueGroup } from './board'
import ClueIcon from './ClueIcon.vue'
import { partsOf } from './signs'

defineProps<{
  group: Pick<ClueGroup, 'letter' | 'tone' | 'status'>
  sign: Sign
  cop?: 'cop' | 'honest' | 'bought' | null
}>()
</script>

<template>
  <span class="clue-sign" :class="[group.status, cop]" :style="{ '--tone': group.tone }" aria-hidden="true">
    <b v-if="group.letter">{{ group.letter }}<ClueIcon v-if="cop" :icon="cop" /></b>
    <span class="says">
      <template v-for="(part, i) in partsOf(sign)" :key="i">
        <span v-if="typeof part === 'string'">{{ part }}</span>
        <ClueIcon v-else :icon="part.icon" />
      </template>
    </span>
  </span>
</template>

<style scoped>
.clue-sign {
  display: inline-flex;
  flex: none;
  height: 1.5em;
  overflow: hidden;
  border: 1.5px solid var(--tone);
  border-radius: 0.3em;
  background: #0d0f12;
  box-shadow: 0 0 0 1.5px #0a0b0d;
  color: #fff;
  font-family: var(--font-label);
  font-weight: 500;
  line-height: 1;
  white-space: nowrap;
}

b,
.says {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.2em;
}

b {
  gap: 0.1em;
  padding: 0 0.25em 0 0.15em;
  background: var(--tone);
  color: #0a0b0d;
  font-weight: 600;
}

.says {
  padding: 0 0.3em;
}

.says svg {
  font-size: 1.1em;
}

.contradicted {
  border-style: dashed;
  border-color: #fff;
  background: #b3242a;
}

.bought .says::after {
  content: '';
  position: absolute;
  inset: calc(50% - 1px) 0 auto;
  border-top: 2px solid #ff5a5f;
  rotate: -12deg;
}
</style>
