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
    <slot name="aim">
      <button class="btn" :disabled="!canAim" @click="$emit('aim')">
        <NoirIcon name="sight" />Aim at {{ room }}
      </button>
    </slot>
    <slot name="walk">
      <button
        class="btn"
        :class="{ primary: walk === 'safe' }"
        :disabled="walk === 'barred'"
        @click="$emit('walk')"
      >
        Walk to {{ room }}
      </button>
    </slot>
  </div>
</template>

<style scoped>
.room-bar {
  display: grid;
  grid-template: 44px 44px / minmax(min-content, 1fr) minmax(0, 29%);
  gap: 4px 6px;
  height: 100%;
}

.marks {
  display: grid;
  grid-auto-columns: minmax(44px, 1fr);
  grid-auto-flow: column;
  grid-row: 1 / 3;
  grid-template-rows: 44px 44px;
  gap: 4px 1px;
}

.room-bar > :deep(.btn) {
  gap: 0.25em;
  padding: 0;
  letter-spacing: 0.03em;
  white-space: nowrap;
}

.room-bar :deep(.btn:enabled:active) {
  box-shadow: inset 0 0 0 22px #fff3;
}

@media (orientation: landscape) and (width < 56rem) {
  svg {
    display: none;
  }
}
</style>
