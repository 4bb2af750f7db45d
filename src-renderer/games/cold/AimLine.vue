<script setup lang="ts">
import type { Room } from '@shared/cave/cave'
import type { Board } from './board'
import { doubtsAbout } from './shot'

defineProps<{ board: Board; path: readonly Room[] | null }>()
</script>

<template>
  <p class="aim-line" :class="{ drawn: path }" role="status" aria-label="Aim">
    <template v-if="path">
      <strong>One round</strong>
      <b v-for="(room, leg) in path" :key="leg">{{ room }}</b>
      <span v-if="path.length === 0" class="ellipsis">Pick the room that he is in</span>
      <span v-else class="trouble ellipsis">{{ doubtsAbout(board, path) }}</span>
    </template>
  </p>
</template>

<style scoped>
.aim-line {
  display: flex;
  align-items: center;
  gap: 0.3rem;
  min-width: 0;
  font: 400 0.875rem/1.3 var(--font-label);
}

.drawn {
  position: absolute;
  inset: 0;
  z-index: 1;
  background: var(--night);
}

strong {
  flex: none;
  padding: 0.25rem 1.1rem 0.25rem 0.6rem;
  background: var(--danger);
  clip-path: polygon(0 0, calc(100% - 0.7rem) 0, 100% 50%, calc(100% - 0.7rem) 100%, 0 100%);
  color: var(--night);
  font-weight: 500;
  letter-spacing: 0.12em;
  text-transform: uppercase;
}

b {
  flex: none;
  min-width: 1.5rem;
  border: 1px solid var(--text);
  font-weight: 500;
  text-align: center;
}

b:last-of-type {
  margin-right: 0.3rem;
  border-color: var(--danger);
  border-radius: 1rem;
}

.phone .drawn {
  position: static;
  flex-wrap: wrap;
  align-content: center;
  gap: 0.1rem 0.2rem;
  overflow: hidden;
  line-height: 1.15;
}

.phone strong {
  display: none;
}

.phone .trouble {
  flex-basis: 100%;
  font-size: 0.8125rem;
}
</style>
