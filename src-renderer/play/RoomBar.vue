<script setup lang="ts">
import type { Room } from '@shared/cave/cave'
import NoirIcon from '../ui/NoirIcon.vue'

defineProps<{
  room: Room
  /** A walk that is `safe` is the thing to do, and looks it. */
  walk: 'safe' | 'open' | 'barred'
  canAim: boolean
}>()
defineEmits<{ walk: []; aim: [] }>()
</script>

<!-- What can be done with the room that a tap has selected. Its marks go in the slot, column by column. -->
<template>
  <div class="room-bar" role="group" :aria-label="`Selected: room ${room}`">
    <div class="marks"><slot /></div>
    <button class="btn" :disabled="!canAim" @click="$emit('aim')">
      <NoirIcon name="sight" />Aim at {{ room }}
    </button>
    <button
      class="btn"
      :class="{ primary: walk === 'safe' }"
      :disabled="walk === 'barred'"
      @click="$emit('walk')"
    >
      Walk to {{ room }}
    </button>
  </div>
</template>

<style scoped>
.room-bar {
  display: grid;
  grid-template: 1fr 1fr / minmax(min-content, 1fr) minmax(0, 29%);
  gap: 4px 6px;
  height: 100%;
}

.marks {
  display: grid;
  grid-auto-columns: minmax(44px, 1fr);
  grid-auto-flow: column;
  grid-row: 1 / 3;
  grid-template-rows: 1fr 1fr;
  gap: 4px 1px;
}

.btn {
  gap: 0.25em;
  padding: 0;
  letter-spacing: 0.03em;
  white-space: nowrap;
}

@media (orientation: landscape) and (width < 56rem) {
  svg {
    display: none;
  }
}
</style>
