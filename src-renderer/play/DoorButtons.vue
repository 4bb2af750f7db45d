<script setup lang="ts">
import type { Room } from '@shared/cave/cave'
import { typing } from '../shell/focus'
import { keyName, shortcutsOf } from '../shell/key-names'
import type { Door } from './moves'

defineProps<{ doors: readonly Door[]; aiming?: boolean; disabled?: boolean; selects?: boolean }>()
defineEmits<{ pick: [room: Room, event: MouseEvent]; mark: [room: Room] }>()
</script>

<template>
  <div class="fact exits" :class="{ aiming }">
    <h2 class="label">{{ aiming ? 'Aim through' : 'Exits' }}</h2>
    <div class="doors">
      <button
        v-for="({ room, name, commands }, place) in doors"
        :key="place"
        :aria-label="`${aiming ? 'Aim at' : selects ? 'Select' : 'Walk to'} ${room}${name ? `, ${name}` : ''}`"
        :aria-keyshortcuts="commands.map((command) => shortcutsOf(command)).join(' ')"
        :disabled
        @click="$emit('pick', room, $event)"
        @contextmenu.prevent="$emit('mark', room)"
      >
        <b>{{ `${room} ` }}</b>
        <small
          aria-hidden="true"
          :data-key="disabled || typing ? '' : keyName(commands[0])"
          :data-also="name?.[0] ?? (disabled ? '' : keyName(commands[1]))"
        />
      </button>
    </div>
  </div>
</template>

<style scoped>
.exits {
  --door: var(--lamp);
  flex: none;
}

.aiming {
  --door: var(--danger-text);
}

.doors {
  display: flex;
  flex: 1;
  gap: 0.3rem;
}

button {
  display: grid;
  place-content: center;
  width: clamp(2.4rem, 8cqi, 3.25rem);
  padding-top: 0.3rem;
  border: 1px solid var(--edge);
  border-bottom: 2px solid var(--door);
  border-radius: 1.6rem 1.6rem 0 0;
  background: var(--night);
}

button:enabled:hover:not(.phone *) {
  border-color: var(--door);
  color: var(--door);
}

button:disabled {
  --door: var(--muted);
  border-color: var(--line);
  color: var(--muted);
}

b {
  font: 500 1.4rem/1.15 var(--font-label);
}

small {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.15rem;
  height: 1rem;
  overflow: hidden;
  white-space: nowrap;
}

small::before {
  content: attr(data-key);
  color: var(--door);
  font: 700 0.9375rem/1 var(--font-label);
}

small::after {
  content: attr(data-also);
  color: var(--muted);
  font: 400 0.6875rem/1 var(--font-label);
  text-transform: uppercase;
}

.phone .exits {
  flex: 1;
}

.phone h2,
.phone small {
  display: none;
}

.phone button {
  flex: 1;
  height: 3.4rem;
}
</style>
